"""Inside a clock tower, behind the dial, where the great wheels turn."""

import numpy as np

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.parts import box, decal, plaque
from tools.assets.settings import props
from tools.assets.settings.forms import (
    arch,
    bead,
    frame,
    gear,
    glowing,
    oblong,
    post,
    ring,
    rod,
    turned,
)
from tools.assets.settings.light import Lamp, Light
from tools.assets.settings.outdoors import landscape as land
from tools.assets.settings.outdoors.furniture import (
    boards,
    drawers,
    legs,
    mat,
)

_WALL = -8.0
_DIAL = (0, 3.6, _WALL + 0.2)
_COPPER = "#dd8f5c"


def _masonry() -> Mesh:
    random = np.random.default_rng(2)
    stones = [decal(oblong(70, 30, 0, 10), "#62587c")]
    for row in range(13):
        for column in range(-10, 11):
            outline = oblong(1.82, 0.82, column * 1.9 + row % 2 * 0.95, row * 0.9 + 0.45)
            stones.append(
                decal(outline, kit.mix("#857aa0", "#9a8aa6", random.uniform()), (0, 0, 0.04))
            )
    beam = box((0.7, 14, 0.6), "bark", (12.6, 0, 0.2)).mirrored() + box(
        (60, 0.5, 0.4), "bark", (0, 0, 0.1)
    )
    return (kit.merge(stones) + beam).move(z=_WALL)


def _dial() -> Mesh:
    glass = glowing(kit.circle(4.3, 48), "#b3a8cc") + glowing(
        kit.circle(2.9, 40), "#8f8fbd", (0, 0, 0.02)
    )
    marks = []
    for hour in range(12):
        strokes = (1, 2, 3)[hour % 3]
        bars = (
            decal(oblong(0.13, 0.8, (n - (strokes - 1) / 2) * 0.24, 3.6), "#877aa8", (0, 0, 0.05))
            for n in range(strokes)
        )
        marks.append(kit.merge(bars).rotate(z=30 * hour))
    return kit.merge([glass, *marks, ring(4.35, 0.24, "brass"), ring(2.9, 0.05, "#877aa8")]).move(
        *_DIAL
    )


def _window() -> Mesh:
    sky = glowing(arch(2.2, 4), "#ffd9b0").shade("sky", lambda x, y, z: y / 3.5)
    roofs = [
        (-1.1, 0),
        (1.1, 0),
        (1.1, 0.8),
        (0.7, 1.3),
        (0.3, 0.8),
        (0.1, 0.8),
        (-0.1, 2),
        (-0.3, 0.7),
        (-0.7, 1.1),
        (-1.1, 0.7),
    ]
    bars = box((0.08, 4, 0.08), "bark") + box((2.2, 0.08, 0.08), "bark", (0, 2.5, 0))
    surround = frame(arch(2.8, 4.55, 0, -0.25), arch(2.2, 4), 0.4, "#c7bcc9")
    return sky + glowing(roofs, "#c98f96", (0, 0, 0.02)) + bars.move(z=0.08) + surround


def _bell() -> Mesh:
    profile = [(0, 0.4), (1.1, 0.35), (1.15, 0.5), (0.8, 0.95), (0.68, 1.8), (0.4, 2.2), (0, 2.3)]
    stand = box((0.3, 3, 0.5), "bark", (1.45, 0, 0)).mirrored() + box(
        (3.5, 0.45, 0.6), "wood_dark", (0, 2.55, 0)
    )
    return turned(profile, "brass", (0, 0.25, 0), 18) + stand + bead(0.2, "slate", (0, 0.45, 0.3))


def _instruments() -> Mesh:
    glass = turned([(0.24, 0.08), (0.27, 0.3), (0.05, 0.52), (0.27, 0.74), (0.24, 0.96)], "#cfe6f0")
    ends = post(0.37, 0.09, "brass") + post(0.37, 0.09, "brass", (0, 0.95, 0))
    hourglass = (
        glass.paint("peach", lambda x, y, z: y < 0.3)
        + ends
        + rod((0.32, 0, 0), (0.32, 1, 0), 0.025, "brass").around(3)
    )
    cog = gear(0.36, "brass", 0.08).rotate(x=-90).move(y=0.05)
    return (
        hourglass.move(-3.5, 0, -1.7)
        + cog.move(-3.6, 0, 0.8)
        + cog.scale(0.7).paint(_COPPER).move(-3.8, 0, 0.1)
        + cog.scale(0.8).move(3.6, 0, 0.9)
    )


def build() -> list[Node]:
    floor = kit.merge(
        decal(oblong(1.14, 4, x * 1.2, z), kit.mix("#8f6a58", "#a37a5e", (x * 7 % 5) / 4)).rotate(
            x=-90
        )
        for x in range(-16, 17)
        for z in (6, 2, -2, -6)
    )
    tooling = (
        decal(kit.rectangle(4.45, 3.05, 0.2), "brass"),
        decal(kit.rectangle(4.33, 2.93, 0.15), "#3f7a72"),
    )
    corners = box((0.55, 0.42, 0.55), "brass", (4, -0.4, 1.48)).mirrored()
    weights = kit.merge(
        rod((x, y, -7.2), (x, 12, -7.2), 0.03, "steel")
        + post(0.28, 1.2, "brass", (x, y - 1.2, -7.2))
        for x, y in ((-11.2, 4.5), (-11.9, 3.2))
    )
    pendulum = (
        rod((0, 0, 0), (0, -6.4, 0), 0.07, "brass")
        + bead((0.8, 0.8, 0.18), "brass", (0, -6.6, 0))
        + ring(0.5, 0.05, _COPPER, (0, -6.6, 0.15))
    )
    hand = plaque(
        [(-0.14, -0.6), (0.14, -0.6), (0.1, 2.6), (0.26, 2.9), (0, 3.7), (-0.26, 2.9), (-0.1, 2.6)],
        0.06,
        "#7f74a5",
    )
    far = [
        land.ground("#5a4450", "#5a4450", end=_WALL).move(y=-0.03),
        floor,
        _masonry(),
        _dial(),
        _window().move(10.2, 2.2, _WALL + 0.15),
        weights,
    ]
    return land.assemble(
        Light("#d9d3ee", lamps=[Lamp((0, 3, -2), 12, "#30300c")]),
        table=boards(["#a06a52", "#a87158", "#a06a52"], "brass")
        + legs("#70443a")
        + drawers("#935c48")
        + corners,
        on_table=mat(kit.rectangle(4.8, 3.4, 0.3), "#3f7a72", *tooling) + _instruments(),
        near=_bell().rotate(y=-20).move(7.9, 0, -2.6)
        + props.crate("wood").rotate(y=18).move(-7.3, 0, -1)
        + gear(0.7, "steel", 0.15).rotate(x=-90).move(-7.3, 1.1, -1),
        far=kit.merge(far),
        moving=[
            Node("GreatWheel", gear(2.5, "brass"), at=(-7.3, 4.6, -7.2)),
            Node("SmallWheel", gear(1.5, _COPPER), at=(-8.9, 1.25, -7.1)),
            Node("Pendulum", pendulum, at=(6.6, 10, -6.6)),
            Node("Hand", hand.rotate(z=-60), at=(0, _DIAL[1], _DIAL[2] + 0.15)),
        ],
    )
