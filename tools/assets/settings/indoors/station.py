"""A country station's platform, with a train in the arch and the luggage waiting."""

import numpy as np

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.kit.palette import Color
from tools.assets.parts import box, cord, decal, plaque
from tools.assets.settings import props
from tools.assets.settings.forms import (
    GLOW,
    arch,
    bead,
    frame,
    glowing,
    oblong,
    oval,
    post,
    ring,
    rod,
    striped,
)
from tools.assets.settings.indoors.room import Room, ledge, standing, view


def _engine() -> Mesh:
    """It comes towards the viewer."""
    cab = box((2.7, 3, 0.1), "#b8453f", (0, 0.9, 0), 0.04) + plaque(
        oval(1.55, 0.28, 0, 3.9), 0.12, "slate"
    )
    windows = decal(oval(0.27, 0.27, 0.9, 3.35), "butter", (0, 0, 0.07)).mirrored()
    boiler = (
        bead((1.1, 1.1, 0.2), "#d9574f", (0, 2.1, 0.1))
        + bead((0.82, 0.82, 0.2), "slate", (0, 2.1, 0.2))
        + ring(0.84, 0.05, "brass", (0, 2.1, 0.25))
    )
    funnel = (
        (post(0.24, 1.2, "slate", top=0.4) + post(0.46, 0.18, "brass", (0, 1.1, 0)))
        .scale(1, 1, 0.3)
        .move(0, 3.05, 0.15)
    )
    lamp = glowing(oval(0.26, 0.26, 0, 2.1), GLOW, (0, 0, 0.42)) + ring(
        0.28, 0.05, "brass", (0, 2.1, 0.4)
    )
    beam = (
        box((3, 0.42, 0.2), "#d9574f", (0, 0.7, 0.2))
        + bead((0.24, 0.24, 0.1), "steel_light", (1.05, 0.91, 0.35)).mirrored()
    )
    grille = kit.merge(
        rod((n * 0.3, 0.7, 0.2), (n * 0.4, 0.1, 0.2), 0.06, "slate") for n in range(-3, 4)
    )
    return cab + windows + boiler + funnel + lamp + beam + grille


def _archway() -> Mesh:
    outside = view(
        arch(4.4, 7.2),
        "#ffe9c2",
        "#9fd6f2",
        (oval(2.6, 1.9, -1.6, 1.6), "#b5d6a5"),
        (oval(2.4, 1.4, 1.9, 1.4), "#8fc784"),
        (oblong(5, 1, 0, 0.4), "#c9b59c"),
    )
    keystone = plaque([(-0.25, 7.05), (0.25, 7.05), (0.4, 7.8), (-0.4, 7.8)], 0.7, "wood_pale")
    return (
        outside
        + _engine().move(0, 0.1, 0.2)
        + frame(arch(5.2, 7.7, 0, -0.1), arch(4.4, 7.2), 0.5, "cream")
        + keystone
    )


def _timetable() -> Mesh:
    lines = []
    for row, length in enumerate((1.9, 1.3, 1.6)):
        y = 0.55 - row * 0.55
        lines += [
            decal(oblong(0.7, 0.2, -1.3, y), "yellow"),
            decal(oblong(length, 0.2, length / 2 - 0.7, y), "cream"),
            decal(oval(0.11, 0.11, 1.55, y), ("green", "green", "orange")[row]),
        ]
    return (
        plaque(oblong(3.9, 2), 0.2, "ink")
        + frame(oblong(4.3, 2.4, radius=0.2), oblong(3.9, 2), 0.35, "wood")
        + kit.merge(lines).move(z=0.11)
    )


def _clock() -> Mesh:
    marks = kit.merge(
        decal(oblong(0.12 if hour % 3 == 0 else 0.06, 0.26, 0, 1.12), "ink", (0, 0, 0.12)).rotate(
            z=hour * 30
        )
        for hour in range(12)
    )
    hands = rod((0, 0, 0.15), (-0.55, 0.4, 0.15), 0.07, "ink") + rod(
        (0, 0, 0.15), (0.85, 0.55, 0.15), 0.055, "ink"
    )
    return (
        plaque(oval(1.4, 1.4), 0.2, "white")
        + ring(1.48, 0.17, "navy", (0, 0, 0.1))
        + ring(1.33, 0.04, "brass", (0, 0, 0.15))
        + marks
        + hands
    )


def _case(width: float, height: float, color: Color) -> Mesh:
    strap = box((0.2, height + 0.04, 1.06), "bark", (width * 0.3, -0.02, 0), 0.03) + box(
        (0.3, 0.24, 0.1), "brass", (width * 0.3, height * 0.55, 0.53)
    )
    handle = cord(
        [(-0.3, height * 0.6, 0.55), (0, height * 0.42, 0.6), (0.3, height * 0.6, 0.55)],
        0.06,
        "bark",
    )
    label = decal(oval(0.18, 0.18, -width * 0.41, height * 0.35), "cream", (0, 0, 0.51))
    return box((width, height, 1), color, radius=0.14) + strap.mirrored() + handle + label


def _signal() -> Mesh:
    lights = glowing(oval(0.22, 0.22, 0, 5.85), "#8f4f55", (0, 0, 0.22)) + glowing(
        oval(0.22, 0.22, 0, 5.2), "#8ff5a5", (0, 0, 0.22)
    )
    return (
        post(0.1, 5, "white")
        + post(0.26, 0.9, "slate", top=0.14)
        + box((0.8, 1.5, 0.4), "slate", (0, 4.78, 0), 0.19)
        + lights
    )


def build() -> Room:
    steam = kit.merge(
        glowing(oval(r, r * 0.85, x, y), "white")
        for x, y, r in ((0, 0, 0.3), (0.25, 0.5, 0.45), (0.8, 0.95, 0.55), (0.1, 1.05, 0.4))
    )
    board = [(-0.25, 0.2), (-0.25, -0.6), (0, -0.85), (0.25, -0.6), (0.25, 0.2)]
    valance = kit.merge(
        decal(np.array(board) * (0.94, 1), "cream", (n * 0.5 + 0.25, 0, 0))
        + decal(oval(0.06, 0.06, n * 0.5 + 0.25, -0.52), "#3f7058", (0, 0, 0.02))
        for n in range(-8, 8)
    )
    luggage = standing(
        (_case(3.4, 1.6, "navy"), 1, (-0.8, 0)),
        (_case(2.9, 1.1, "#d9574f"), 1, (-1, 1.6)),
        (_case(2.5, 0.9, "wood_light"), 1, (-0.85, 2.7)),
    )
    hatbox = striped(post(0.55, 0.7, "white"), "pink", 16) + post(0.6, 0.18, "pink", (0, 0.65, 0))
    return Room(
        left=_archway() + _timetable().move(0, 9.7, 0.2),
        right=_clock().move(-0.3, 9.4, 0.2) + luggage + standing((_signal(), 1.1, (1.9, 0))),
        mantel=standing(
            (_case(2.2, 1, "#d9574f"), 0.9, (-1.3, 0)),
            (hatbox, 0.8, (-1.3, 0.9)),
            (_clock(), 0.5, (0.6, 0.83)),
            (props.lantern("red"), 1, (1.95, 0)),
        ),
        garland=valance + box((8.1, 0.2, 0.1), "#b8453f", (0, -0.2, 0.05)),
        floor=ledge("yellow", "#a9a5ab", 2),
        moving_left=[Node("Steam", steam, at=(0, 4.7, 0.15))],
        moving_right=[
            Node(
                "Hand",
                rod((0, -0.25, 0), (0, 1.1, 0), 0.025, "red") + bead(0.1, "red"),
                at=(-0.3, 9.4, 0.5),
            )
        ],
    )
