"""An autumn afternoon among apple trees, with a barn and a windmill."""

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.kit.palette import Color
from tools.assets.parts import box, decal, plaque
from tools.assets.settings import props
from tools.assets.settings.forms import arch, bead, oblong, oval, post, rod
from tools.assets.settings.light import Light
from tools.assets.settings.outdoors import landscape as land
from tools.assets.settings.outdoors.furniture import boards, house, legs, mat, pane

_MILL = (-11.5, 0, -25)


def _apple(color: Color = "#e8504f") -> Mesh:
    return bead((0.21, 0.19, 0.21), color, (0, 0.19, 0)) + rod(
        (0, 0.3, 0), (0.03, 0.45, 0), 0.02, "bark"
    )


def _pumpkin() -> Mesh:
    lobes = kit.ellipsoid((0.42, 0.5, 0.34), "orange", 8).move(0.32, 0.48).around(7)
    return lobes.shade("#e0702f", lambda x, y, z: 0.8 - y) + rod(
        (0, 0.85, 0), (0.1, 1.15, 0), 0.08, "leaf_dark"
    )


def _harvest() -> Mesh:
    heap = (
        bead(0.2, "#e8504f", (x * 0.38 - 0.57, 1 + 0.08 * (x % 2), z))
        for x in range(4)
        for z in (-0.25, 0.2)
    )
    apples = props.crate() + kit.merge(heap)
    twine = box((0.06, 1.04, 1.24), "wood_dark", (0.5, -0.02, 0), 0.02).mirrored()
    bale = box((2.1, 1, 1.2), "#f3cd6b", radius=0.14) + twine
    return kit.merge(
        [
            apples.rotate(y=20).move(-7, 0, -1.2),
            bale.rotate(y=-15).move(8, 0, -3.4),
            _pumpkin().scale(0.8).move(8, 1, -3.4),
            _pumpkin().scale(1.2).move(7, 0, -1),
            _pumpkin().scale(0.7).move(8.4, 0, -0.6),
        ]
    )


def _trees() -> Mesh:
    spots = (
        (-0.9, 2, 0.95),
        (0.1, 2.9, 1.05),
        (0.95, 2.2, 0.9),
        (-0.45, 2.55, 1.05),
        (0.3, 1.85, 1.3),
    )
    apples = kit.merge(bead(0.14, "#d9403f", at) for at in spots)
    close = (
        (-9.3, -6, 1.6, "#f5a63c"),
        (12, -7, 1.5, "#e9c441"),
        (-15, -9, 1.5, "#ec7a45"),
        (4.6, -13, 1.15, "#f5a63c"),
        (-4.7, -13, 1.2, "#ec7a45"),
    )
    beyond = (-8, -19, "#e9c441"), (17, -14, "#ec7a45"), (-19, -18, "#e9c441"), (21, -12, "#f5a63c")
    parts = [(land.tree(color) + apples).scale(size).move(x, 0, z) for x, z, size, color in close]
    parts += [land.tree(color).move(x, 0, z) for x, z, color in beyond]
    rungs = kit.merge(
        rod((-0.3, y, 0), (0.3, y, 0), 0.04, "wood_pale") for y in (0.5, 1, 1.5, 2, 2.5)
    )
    ladder = rungs + rod((0.3, 0, 0), (0.3, 3, 0), 0.055, "wood_pale").mirrored()
    return kit.merge(parts) + ladder.rotate(x=-14, z=10).move(-8, 0, -3.9)


def _barn() -> Mesh:
    cross = rod((-0.8, 0.1, 0.2), (0.8, 1.8, 0.2), 0.06, "cream").mirrored()
    door = plaque(oblong(2, 2.1, 0, 0.95), 0.2, "cream") + plaque(
        oblong(1.7, 1.8, 0, 0.95), 0.3, "#b84a42"
    )
    return house(4.6, 2.6, "#d65c4f", "slate", "bark") + door + cross + pane(0, 3.1, "butter")


def _sails() -> Mesh:
    sail = plaque(oblong(0.7, 2.1, 0.3, 1.6), 0.05, "white") + rod(
        (0, 0, 0.1), (0, 2.7, 0.1), 0.06, "bark"
    )
    return kit.merge(sail.rotate(z=turn + 20) for turn in range(0, 360, 90)) + bead(0.25, "bark")


def build() -> list[Node]:
    check = "#f0dcc0"
    rows = kit.merge(decal(oblong(4.6, 0.34, 0, n * 0.7), "#a9b57f") for n in range(-2, 3))
    columns = kit.merge(decal(oblong(0.34, 3.2, n * 0.7), "#a9b57f") for n in range(-3, 4))
    squares = kit.merge(
        decal(oblong(0.34, 0.34, x * 0.7, y * 0.7), "#7f9a66")
        for x in range(-3, 4)
        for y in range(-2, 3)
    )
    fallen = [
        decal(oval(0.24, 0.13), color).rotate(z=turn).rotate(x=-90).move(y=0.03)
        for color, turn in (("#ec7a45", 30), ("#d65c4f", 100), ("yellow", 150))
    ]
    mill = (
        post(1.4, 4.6, "cream", top=0.85)
        + post(1.1, 1.1, "#d65c4f", (0, 4.5, 0), top=0.1)
        + plaque(arch(0.6, 1.1), 0.2, "bark", (0, 0, 1.3))
    )
    fence = kit.merge(box((0.2, 1.2, 0.2), "wood_dark", (x * 2.2, 0, 0)) for x in range(-9, 10))
    fence += kit.merge(box((42, 0.16, 0.1), "wood", (0, y, 0.1)) for y in (0.4, 0.85))
    far = [
        land.ground("#a5c063", "#c9c060"),
        land.sky("#ffe2a6", "#fbdcb8", "#b5dcee", "#93c9ee"),
        land.sun("#fff6d6", "#ffe4ac", -9.5, 3.5),
        land.clouds("cream", "peach", (18, 8, 1.7), (-28, 7, 1.6), (33, 4, 1.4)),
        land.hills("#cdb9a9", -40, (-26, 24, 2.6), (18, 26, 3.2)),
        land.hills("#c4bd78", -28, (-6, 18, 1.2), (28, 16, 2), (-36, 14, 1.6)),
        _trees(),
        _barn().rotate(y=-14).move(9.6, 0, -16),
        mill.move(*_MILL),
        fence.move(z=-10),
        land.scattered(fallen, 90),
        land.tufts("#7f9f4c", 30),
    ]
    fruit = (
        _apple().move(-3.6, 0, 0.9)
        + _apple("#c9d457").move(-3.85, 0, 0.45)
        + _apple().move(3.7, 0, 0.9)
    )
    return land.assemble(
        Light("#fffaf0", haze="peach"),
        table=boards(["#b97c4c", "#c58852", "#b0744a", "#c08350"]) + legs("bark"),
        on_table=mat(kit.rectangle(4.7, 3.3, 0.1), check, rows + columns, squares)
        + fruit
        + _pumpkin().scale(0.7).move(-3.5, 0, -1.8),
        near=_harvest(),
        far=kit.merge(far),
        moving=[Node("Sails", _sails(), at=(_MILL[0], 4.3, _MILL[2] + 1.4))],
    )
