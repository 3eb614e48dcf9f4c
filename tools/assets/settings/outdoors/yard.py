"""A tinker's yard in the early morning, full of things that may come in useful."""

import numpy as np

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.kit.palette import Color
from tools.assets.parts import box, decal, plaque
from tools.assets.settings import props
from tools.assets.settings.forms import (
    arch,
    bead,
    gear,
    oblong,
    oval,
    post,
    ring,
    rod,
    turned,
)
from tools.assets.settings.light import Light
from tools.assets.settings.outdoors import landscape as land
from tools.assets.settings.outdoors.furniture import (
    boards,
    mat,
)

_RUST = "#c9784f"
_PUMP = (-6.2, -1.4, -19)


def _drum(color: Color) -> Mesh:
    rib = kit.torus(0.74, 0.05, kit.mix(color, "ink", 0.15), 16, 4)
    return (
        post(0.74, 2, color)
        + rib.move(y=0.65)
        + rib.move(y=1.35)
        + post(0.12, 0.06, "steel", (0.35, 2, 0.2))
    )


def _tyres(count: int) -> Mesh:
    tyre = kit.torus(0.62, 0.26, "slate", 14, 6)
    return kit.merge(tyre.move(0.12 * (n % 2), 0.24 + 0.46 * n) for n in range(count))


def _fence() -> Mesh:
    paints = "#7fb8b0", _RUST, "steel", "#e3c06f", "#8fa5c9", "#d98a7a", "steel"
    sheets = []
    for index in range(-11, 11):
        height = 2.2 + 0.25 * (index * 5 % 3)
        # The sheets behind the toy are plain, so that they do not compete with its bolts.
        color = (
            paints[index % len(paints)] if abs(index + 0.5) > 3 else ("steel", "#a5b5c4")[index % 2]
        )
        ribs = kit.merge(
            decal(
                oblong(0.1, height, x * 0.36, height / 2), kit.mix(color, "ink", 0.14), (0, 0, 0.06)
            )
            for x in range(-2, 3)
        )
        sheet = box((1.85, height, 0.08), color) + ribs
        sheets.append(
            sheet.rotate(z=index * 7 % 5 - 2).move(
                index * 1.8 + 0.9, -0.1, -11 + 0.12 * (index % 2)
            )
        )
    return kit.merge(sheets)


def _truck() -> Mesh:
    """A breakdown truck, whose jib ends above (-3.6, 6.2)."""
    wheel = ring(0.42, 0.22, "slate") + bead((0.3, 0.3, 0.16), "cream")
    guard = plaque(arch(1.7, 0.95, 0, 0.55), 0.4, "#3f9a94", (0, 0, 0.85))
    wheels = kit.merge((wheel.move(0, 0.6, 1.05) + guard).move(x) for x in (-1.5, 1.7))
    body = box((5, 1, 1.9), "teal", (0, 0.65, 0), 0.3) + box(
        (1.9, 1.6, 1.8), "teal", (0.55, 1.3, 0), 0.35
    )
    window = plaque(oblong(1.25, 0.75, 0.55, 2.2, 0.2), 0.06, "#d9f1f7", (0, 0, 0.9))
    patch = plaque(oblong(0.6, 0.4, -0.1, 1.1), 0.05, _RUST, (0, 0, 0.96))
    foot = (-1.3, 1.5, 0)
    tip = (-3.6, 6.2, 0)
    lattice = [
        (x + 0.7 * (1 - n / 8) * (n % 2), y, z)
        for n, (x, y, z) in enumerate(np.linspace(foot, tip, 9))
    ]
    jib = (
        rod(foot, tip, 0.1, "yellow")
        + rod((-0.6, 1.5, 0), tip, 0.08, "yellow")
        + kit.tube(lattice, 0.05, "orange", 4)
    )
    return (
        wheels
        + body
        + window
        + patch
        + jib
        + bead(0.22, "butter", (2.45, 1.35, 0.7))
        + ring(0.22, 0.08, "slate", tip)
    )


def _magnet() -> Mesh:
    turn = np.linspace(0, np.pi, 7)
    bend = [
        (0.42, -0.55, 0),
        (0.42, -0.3, 0),
        *((0.42 * np.cos(a), 0.42 * np.sin(a), 0) for a in turn),
        (-0.42, -0.3, 0),
        (-0.42, -0.55, 0),
    ]
    horseshoe = kit.tube(bend, 0.19, "red", 8).paint("steel_light", lambda x, y, z: y < -0.3)
    caught = gear(0.4, "brass", 0.12).move(0.3, -1.05)
    return (horseshoe + caught).move(y=-1.6) + rod((0, 0, 0), (0, -1.1, 0), 0.035, "slate")


def _heap() -> Mesh:
    mound = bead((3.2, 1.5, 1.6), "#a98f7d")
    stove = (
        box((1.4, 1.5, 1.1), "cream", radius=0.12)
        + ring(0.42, 0.08, "steel", (0, 0.65, 0.56))
        + decal(oval(0.4, 0.4, 0, 0.65), "sky", (0, 0, 0.57))
    )
    spokes = kit.merge(
        rod((-0.8, 0, 0), (0.8, 0, 0), 0.02, "steel_light").rotate(z=turn)
        for turn in range(0, 180, 36)
    )
    pipe = kit.tube(
        kit.rounded([(0, 0, 0), (0, 1.9, 0), (0.8, 1.9, 0)], 0.4, closed=False), 0.2, "steel", 8
    )
    things = [
        stove.rotate(z=12).move(-0.4, 1.1, 0.4),
        (spokes + ring(0.82, 0.08, "slate")).move(1.7, 1.3, 1),
        gear(0.9, _RUST).move(-2, 1, 1.2),
        pipe.rotate(z=-10).move(0.5, 1.2, -0.4),
    ]
    return kit.merge([mound, *things])


def _pump() -> Mesh:
    leg = rod((0.9, 0, 0), (0.1, 6.4, 0), 0.07, "steel_dark")
    braces = kit.merge(
        rod((0.9 - y / 8, y, 0), (-0.7 + y / 8, y + 1.6, 0), 0.04, "steel_dark")
        for y in (1.5, 3.1, 4.7)
    )
    return (leg + braces).mirrored() + plaque([(0, 6.3), (2.2, 5.9), (2.2, 6.9)], 0.06, "coral")


def _oddments() -> Mesh:
    oil = turned([(0, 0), (0.36, 0), (0.36, 0.25), (0.08, 0.5), (0, 0.5)], "red") + rod(
        (0, 0.45, 0), (0.4, 1, 0), 0.03, "brass"
    )
    coil = [
        (turn / 28, 0.16 + 0.14 * np.sin(turn), 0.14 * np.cos(turn))
        for turn in np.linspace(0, 25, 30)
    ]
    spring = kit.tube(coil, 0.03, "steel_light", 4).rotate(y=50)
    return oil.move(-3.6, 0, -1.9) + spring.move(3.3, 0, 1.2)


def build() -> list[Node]:
    rivets = kit.merge(
        decal(oval(0.06, 0.06, x * 0.53, y), "steel_light")
        for x in range(-4, 5)
        for y in (-1.45, 1.45)
    )
    blade = plaque([(-0.06, 0.25), (0.06, 0.25), (0.26, 1.35), (-0.26, 1.35)], 0.04, "white")
    rotor = (
        kit.merge(blade.rotate(z=turn) for turn in range(0, 360, 36))
        + bead(0.25, "coral")
        + ring(0.9, 0.03, "steel_dark")
    )
    tank = (
        post(1.7, 2.2, "#d98a7a", (0, 3.6, 0))
        + post(1.9, 0.9, "slate", (0, 5.8, 0), top=0.1)
        + rod((1.5, 0, 0), (1.1, 3.7, 0), 0.12, "bark").mirrored()
    )
    sunflower = (
        rod((0, 0, 0), (0, 1.6, 0), 0.04, "leaf")
        + props.flower("yellow").move(0, 1.7, 0.1)
        + decal(oval(0.17, 0.17, 0, 1.7), "bark", (0, 0, 0.14))
    )
    far = [
        land.ground("#dcc094", "#c4ab82", end=-20),
        land.sky("#fff0c2", "#bfeae6", "#8fd3f0"),
        land.sun("#fffbe6", "#fdf3cb", 14, 2.6, 1.7),
        land.clouds("white", "butter", (-24, 8, 1.7), (27, 9, 1.4), (-3, 11, 1.2)),
        land.hills("#b5d3b4", -30, (-22, 22, 3), (22, 26, 2.4)),
        _fence(),
        _heap().move(-10, 0, -7.6),
        _truck().move(10, 0, -7),
        _pump().move(*_PUMP),
        tank.move(-15.5, 0, -20),
        land.tree("leaf").scale(1.6).move(16, 0, -16),
        land.tufts("#8fae5f", 36),
    ]
    return land.assemble(
        Light("#fffaf0", haze="#e3efd9"),
        table=boards(["#86b5a5", "#d9b98a", "#d98a7a", "#e6d5ae", "#86a5c4"])
        + _drum("blue").move(3.1, -land.TABLE_HEIGHT, 0.75).mirrored(),
        on_table=mat(kit.rectangle(4.7, 3.3, 0.15), "#75829b", rivets) + _oddments(),
        near=props.robot("orange").scale(1.15).rotate(y=25).move(-6.9, 0, -2.2)
        + _tyres(2).move(7.2, 0, -1.2)
        + sunflower.move(7.3, 0.4, -1.2)
        + _drum("coral").scale(0.8).move(9, 0, -2.6)
        + _tyres(1).move(-8.2, 0, -0.2),
        far=kit.merge(far),
        moving=[
            Node("Magnet", _magnet(), at=(6.4, 6.1, -7)),
            Node("Rotor", rotor, at=(_PUMP[0], _PUMP[1] + 6.4, _PUMP[2] + 0.4)),
        ],
    )
