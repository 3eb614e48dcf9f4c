"""A tinsmith's shop, with copper pans, pipes and a fan."""

import numpy as np

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.kit.palette import Color
from tools.assets.parts import box, cord, decal, plaque
from tools.assets.settings import props
from tools.assets.settings.forms import (
    bead,
    gear,
    oblong,
    oval,
    post,
    ring,
    rod,
    star,
    turned,
)
from tools.assets.settings.indoors.room import SEAT, Room, ledge, shelf, standing, view

_COPPER = "#e8935c"


def _pipe(*corners: tuple[float, float]) -> Mesh:
    path = kit.rounded([(x, y, 0.35) for x, y in corners], 0.5, 3, closed=False)
    return kit.tube(path, 0.2, _COPPER, 8)


def _gauge() -> Mesh:
    ticks = kit.merge(
        decal(oblong(0.05, 0.14, 0, 0.5), "red" if turn < -60 else "slate", (0, 0, 0.12)).rotate(
            z=turn
        )
        for turn in range(-120, 121, 30)
    )
    return plaque(oval(0.72, 0.72), 0.2, "cream") + ring(0.74, 0.11, "brass", (0, 0, 0.1)) + ticks


def _anvil() -> Mesh:
    outline = [
        (-1, 0),
        (1, 0),
        (0.9, 0.3),
        (0.45, 0.5),
        (0.5, 1),
        (1.25, 1.2),
        (1.25, 1.65),
        (-2, 1.65),
        (-1.3, 1.15),
        (-0.5, 1),
        (-0.45, 0.5),
        (-0.9, 0.3),
    ]
    mallet = rod((-0.9, 1.8, 0), (0.6, 1.95, 0), 0.08, "wood_light") + box(
        (0.45, 0.7, 0.45), "brass", (0.7, 1.65, 0), 0.08
    )
    iron = plaque(kit.rounded(outline, 0.12, 2), 0.8, "slate") + box(
        (2.5, 0.12, 0.85), "steel", (0, 1.55, 0)
    )
    return (
        (iron + mallet).move(y=1.3)
        + post(1.15, 1.3, "wood_dark")
        + turned([(1.17, 0.3), (1.17, 0.5)], "steel_dark", segments=16)
    )


def _pan(radius: float, color: Color) -> Mesh:
    """It hangs from the origin."""
    middle = (0, -1.3 - radius, 0)
    dish = plaque(oval(radius, radius), 0.1, kit.mix(color, "bark", 0.2), middle) + ring(
        radius, 0.11, color, middle
    )
    return (
        dish
        + ring(radius * 0.55, 0.03, color, (0, middle[1], 0.05))
        + rod((0, -0.2, 0), (0, -1.3, 0), 0.09, "slate")
        + ring(0.14, 0.04, "steel")
    )


def _kettle() -> Mesh:
    body = turned([(0, 0), (0.7, 0), (0.76, 0.3), (0.55, 0.85), (0.2, 1), (0, 1.02)], _COPPER)
    spout = cord([(0.6, 0.3, 0), (0.95, 0.55, 0), (1.1, 0.95, 0)], (0.15, 0.08), _COPPER)
    return body + spout + ring(0.5, 0.05, "slate", (0, 1, 0)) + bead(0.11, "brass", (0, 1.08, 0))


def _fan() -> Mesh:
    blade = plaque(oval(0.42, 0.62, 0.12, 0.8), 0.06, "steel_light")
    return kit.merge(blade.rotate(z=turn) for turn in range(0, 360, 72)) + bead(
        (0.3, 0.3, 0.15), "brass"
    )


def build() -> Room:
    vent = view(oval(1.6, 1.6), "#ffe9b5", "#f7c98f") + ring(1.7, 0.2, "steel_dark", (0, 0, 0.2))
    valve = (
        ring(0.5, 0.09, "red")
        + kit.merge(
            rod((-0.5, 0, 0), (0.5, 0, 0), 0.05, "red").rotate(z=turn) for turn in (0, 60, 120)
        )
        + bead(0.14, "brass")
    )
    collars = kit.merge(
        post(0.28, 0.25, "brass", (x, y, 0.35))
        for x, y in ((-2.2, 7.5), (-2.2, 11), (2.1, 4), (2.1, 1))
    )
    left = [
        vent.move(0.4, 9.4),
        _pipe((-2.2, 22), (-2.2, 5.6), (2.1, 5.6), (2.1, -0.2)),
        collars,
        _gauge().move(-0.6, 5.7, 0.6),
        valve.move(1.1, 5.6, 0.7),
        standing((_anvil(), 1.05, (-0.2, 0))),
    ]
    stool = (
        box((2.5, 0.35, 1.3), "red", (0, 3.25, 0), 0.15)
        + rod((0.8, 3.3, 0), (1.2, 0, 0), 0.1, "steel").mirrored()
        + rod((-1, 1.3, 0), (1, 1.3, 0), 0.07, "steel")
    )
    right = [
        rod((-2.4, 10.9, 0.2), (2.4, 10.9, 0.2), 0.09, "brass"),
        _pan(0.9, _COPPER).move(-1.5, 10.8, 0.3),
        _pan(0.5, "steel_light").move(1.8, 10.8, 0.3),
        shelf(2.1, "steel", 1.7, 4.7),
        standing((stool, 1, (SEAT[0], 0)), (props.robot("red"), 0.8, (1.65, 4.7))),
    ]
    cutouts = [
        rod((0, 0, 0), (0, -0.5, 0), 0.015, "steel") + star(0.28, color, (0, -0.7, 0))
        for color in ("steel_light", "brass")
    ]
    pipe = (
        rod((-4, -0.25, 0), (4, -0.25, 0), 0.16, _COPPER)
        + box((0.3, 0.46, 0.46), "brass", (2, -0.48, 0)).mirrored()
    )
    hazard = kit.merge(
        decal(
            [(x, -1.6), (x + 0.5, -1.6), (x + 1.3, -0.3), (x + 0.8, -0.3)], "#d9b04f", (0, 0, 1.42)
        )
        for x in np.arange(-22, 22, 1.1)
    )
    return Room(
        left=kit.merge(left),
        right=kit.merge(right),
        mantel=standing(
            (_kettle(), 1, (-1.6, 0)),
            (props.robot("red"), 0.56, (0.4, 0)),
            (gear(0.55, "brass"), 1, (1.8, 0.55)),
        ),
        garland=pipe
        + kit.merge(cutouts[n % 2].move(x, -0.2) for n, x in enumerate((-3, -1, 1, 3))),
        floor=ledge("steel", "slate") + hazard,
        moving_left=[
            Node("Fan", _fan(), at=(0.4, 9.4, 0.25)),
            Node("Needle", rod((0, 0, 0), (0, 0.48, 0), 0.035, "ink"), at=(-0.6, 5.7, 0.8)),
        ],
        moving_right=[Node("Pan", _pan(0.68, "brass"), at=(0.3, 10.8, 0.5))],
    )
