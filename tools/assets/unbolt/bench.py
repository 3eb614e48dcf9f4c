"""The workbench, the things that lie about on it, and the turntable."""

from scripts.unbolt.measures import BENCH_TOP, DECK_RADIUS, SPINDLE_LENGTH
from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.unbolt.hardware import thread

GROUND = -1.9
_WIDTH, _DEPTH, _BOARDS = 8.4, 4.3, 5
_SETBACK = 0.42
"""The turntable stands near the front edge, so that the edge and the drawers are in view."""


def _hexagon(radius: float, height: float, color: str, bottom: float) -> Mesh:
    outline = kit.rounded(kit.polygon(6, radius), 0.18, 4)
    return kit.prism(outline, height, color, 0.06).grounded(bottom)


def turntable() -> Mesh:
    deck = _hexagon(DECK_RADIUS, 0.32, "wood_dark", 0.66) + _hexagon(1.36, 0.12, "wood", 0.9)
    studs = kit.ellipsoid((0.07, 0.04, 0.07), "brass", 10).move(1.12, 1.02).around(6)
    hub = kit.cone(0.46, 0.3, 0.12, "brass", 0.04).grounded(1.0)
    return deck + studs + hub


def spindle() -> Mesh:
    return thread(0.125, SPINDLE_LENGTH - 0.1, 0.1, "steel_light").finish("satin")


def _table() -> Mesh:
    pitch = _DEPTH / _BOARDS
    boards, nails = [], []
    for index in range(_BOARDS):
        z, color = (
            (index - 2) * pitch,
            kit.mix("wood", "wood_light", (0.35, 0.05, 0.45, 0.15, 0.35)[index]),
        )
        length = _WIDTH + (0.1, -0.08, 0.14, -0.04, 0.06)[index]
        board = kit.rounded_box((length, 0.38, pitch - 0.03), color, 0.08)
        boards.append(board.move(0, BENCH_TOP - 0.19, z))
        nails.append(kit.ellipsoid((0.055, 0.02, 0.055), "steel_dark", 8).move(3.8, BENCH_TOP, z))
    height = BENCH_TOP - 0.3 - GROUND
    leg = kit.rounded_box((0.62, height, 0.62), "wood_dark", 0.08).grounded(GROUND)
    rail = kit.rounded_box((0.3, 0.36, 3.2), "wood_dark").move(3.4, -1.1)
    side = leg.move(3.4, 0, 1.6) + leg.move(3.4, 0, -1.6) + rail
    apron = kit.rounded_box((6.6, 0.72, 0.24), "wood_dark").move(0, -0.2, 1.7)
    drawer = kit.rounded_box((2.3, 0.5, 0.2), "wood", 0.06).move(1.45, -0.22, 1.84)
    pull = kit.capsule(0.06, 0.6, "brass").rotate(z=90).move(1.45, -0.24, 2.0)
    shelf = kit.rounded_box((6.9, 0.16, 2.8), "wood").move(y=-0.9)
    frame = (side + drawer + pull + kit.merge(nails)).mirrored() + apron + apron.move(z=-3.4)
    back = kit.rounded_box((_WIDTH, 0.5, 0.26), "wood_dark", 0.08).move(0, BENCH_TOP + 0.2, -2.1)
    return (kit.merge(boards) + frame + shelf + back).move(z=-_SETBACK)


def _mat() -> Mesh:
    """A cutting mat, against which the wooden toy stands out."""
    mat = kit.prism(
        kit.rectangle(4.7, 3.3, 0.3), 0.03, kit.mix("teal", "navy", 0.12), 0.01, steps=1
    )
    line = kit.mix("teal", "white", 0.4)
    across, along = (kit.rectangle(*size) for size in ((4.3, 0.03), (0.024, 2.9)))
    grid = [kit.prism(across, 0.036, line, 0).move(z=n * 0.48) for n in range(-3, 4)]
    grid += [kit.prism(along, 0.036, line, 0).move(x=(n + 0.5) * 0.476) for n in range(-5, 5)]
    return (mat + kit.merge(grid)).move(z=-0.1)


def _toolbox() -> Mesh:
    box = kit.rounded_box((1.25, 0.5, 0.66), "teal", 0.08).grounded()
    lid = kit.rounded_box((1.31, 0.24, 0.72), kit.mix("teal", "white", 0.25), 0.1, 3).move(y=0.56)
    grip = [(-0.28, 0.66, 0), (-0.28, 0.86, 0), (0.28, 0.86, 0), (0.28, 0.66, 0)]
    latch = kit.rounded_box((0.14, 0.22, 0.06), "steel_light").move(0.36, 0.44, 0.36)
    return (
        box
        + lid
        + kit.tube(kit.rounded(grip, 0.1, closed=False), 0.045, "white")
        + latch.mirrored()
    )


def _mug() -> Mesh:
    profile = [(0, 0), (0.28, 0), (0.31, 0.6), (0.25, 0.6), (0.24, 0.3), (0, 0.3)]
    mug = kit.lathe(kit.rounded(profile, 0.04, 2, closed=False), "white")
    mug += kit.torus(0.15, 0.045, "white", 16).rotate(x=90).move(0.34, 0.32)
    mug += kit.cone(0.302, 0.309, 0.14, "coral", 0, 24).move(y=0.33)
    for turn, color in ((20, "yellow"), (150, "pink"), (260, "teal")):
        pencil = kit.cylinder(0.05, 0.8, color, 0.01, 6).move(y=0.55)
        pencil += kit.cone(0.05, 0.018, 0.11, "wood_pale", 0, 6).move(y=1.005)
        pencil += kit.cone(0.018, 0, 0.05, "ink", 0, 6).move(y=1.085)
        mug += pencil.rotate(z=15).rotate(y=turn)
    return mug


def _plant() -> Mesh:
    pot = kit.cone(0.23, 0.31, 0.42, "coral").grounded() + kit.cylinder(0.35, 0.14, "coral").move(
        y=0.44
    )
    leaf = kit.ellipsoid((0.11, 0.3, 0.05), "leaf", 10).move(y=0.27)
    leaves = leaf.rotate(x=55).around(6).paint("leaf_dark") + leaf.rotate(x=22).around(4)
    return pot + leaves.move(y=0.48)


def _wrench() -> Mesh:
    head = kit.cut(
        kit.cylinder(0.21, 0.09, "steel"), kit.rounded_box((0.34, 0.3, 0.18), "steel").move(x=0.13)
    )
    handle = kit.rounded_box((0.9, 0.07, 0.16), "steel", 0.03)
    ring = kit.torus(0.12, 0.05, "steel", 14).move(x=-0.54)
    return (head.move(x=0.55) + handle + ring).grounded()


def _screwdriver() -> Mesh:
    grip = kit.capsule(0.11, 0.55, "orange", 10) + kit.cylinder(0.115, 0.09, "white").move(y=0.1)
    blade = kit.capsule(0.032, 0.6, "steel", 8).move(y=0.5)
    return (grip + blade).rotate(z=-95).grounded()


def _clutter() -> Mesh:
    nut = kit.prism(
        kit.polygon(6, 0.11), 0.08, "brass", 0.015, [kit.circle(0.045, 8)], 1
    ).grounded()
    things = [
        _mat(),
        kit.cylinder(1.25, 0.2, "bark", segments=28).grounded(),
        _toolbox().rotate(y=12).move(-3.35, 0, -1.85),
        _mug().move(3.65, 0, -0.95),
        _plant().move(3.3, 0, -1.9),
        _wrench().rotate(y=-62).move(-3.55, 0, 0.85),
        _screwdriver().rotate(y=235).move(3.6, 0, 1.0),
        *(
            nut.rotate(y=x * 90).move(x, 0, z)
            for x, z in ((-3.6, -0.6), (-3.45, -0.3), (3.6, -0.1))
        ),
    ]
    return kit.merge(things).move(y=BENCH_TOP).finish("satin")


def workbench() -> list[Node]:
    return [Node("Table", _table()), Node("Clutter", _clutter())]
