"""A boathouse on a lake, with oars, nets and signal flags."""

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.kit.palette import Color
from tools.assets.parts import cord, decal, plaque
from tools.assets.settings import props
from tools.assets.settings.forms import bead, glowing, oblong, oval, ring, rod, sag, strung
from tools.assets.settings.indoors.room import SEAT, Room, ledge, standing, view


def _porthole() -> Mesh:
    lake = view(
        oval(1.9, 1.9),
        "#e6f6f7",
        "#8fd3f5",
        (oval(0.4, 0.4, -0.8, 0.95), "#fff6cf"),
        (oval(1.6, 0.75, 1.2, -0.4), "#8cc79a"),
        (oval(1.3, 0.45, -1.3, -0.4), "#a9d6ae"),
        (oblong(4, 2, 0, -1.4), "#4fb9d9"),
        (oblong(0.7, 0.05, -0.9, -0.9), "white"),
        (oblong(0.6, 0.05, 0.7, -1.35), "white"),
    )
    studs = kit.merge(
        bead(0.09, "cream", (2.08, 0, 0.42)).rotate(z=turn) for turn in range(0, 360, 36)
    )
    return lake + ring(2.08, 0.26, "brass", (0, 0, 0.2)) + studs


def _oar(color: Color) -> Mesh:
    blade = plaque(
        kit.rounded(
            [(-0.12, 1), (0.12, 1), (0.42, 1.7), (0.42, 3), (-0.42, 3), (-0.42, 1.7)], 0.25, 2
        ),
        0.2,
        color,
    )
    stripe = decal(oblong(0.8, 0.2, 0, 2.4), "white", (0, 0, 0.11))
    return (
        rod((0, -2.9, 0), (0, 1.2, 0), 0.11, "wood_light")
        + blade
        + stripe
        + rod((0, -2.9, 0), (0, -2.3, 0), 0.14, "bark")
    )


def _anchor() -> Mesh:
    arm = cord([(0, 0.1, 0), (0.6, 0.3, 0), (0.9, 0.85, 0)], 0.11, "navy") + plaque(
        [(0.65, 0.75), (1.12, 0.65), (1, 1.2)], 0.2, "navy"
    )
    shank = rod((0, 0.1, 0), (0, 1.9, 0), 0.11, "navy") + rod(
        (-0.5, 1.55, 0), (0.5, 1.55, 0), 0.09, "navy"
    )
    return arm.mirrored() + shank + ring(0.22, 0.07, "navy", (0, 2.15, 0))


def _net() -> Mesh:
    def knot(across: int, down: int) -> tuple[float, float, float]:
        x = (across - 4) * 0.6
        return (
            x * (1 - down * 0.035),
            11.6 - down * 0.55 - (1 - (x / 2.4) ** 2) * (0.5 + down * 0.1),
            0.1,
        )

    cords = [
        kit.tube([knot(column + down % 2 * side, down) for down in range(7)], 0.025, "cream", 4)
        for column in range(1, 8, 2)
        for side in (-1, 1)
    ]
    floats = [
        bead((0.22, 0.28, 0.2), color, knot(across, 6))
        for across, color in ((1, "orange"), (3, "white"), (5, "orange"), (7, "white"))
    ]
    return kit.merge(
        [*cords, *floats, kit.tube([knot(across, 0) for across in range(9)], 0.06, "wood_pale", 5)]
    )


def _fish(color: Color) -> Mesh:
    tail = plaque([(0.45, 0), (0.95, 0.35), (0.95, -0.35)], 0.1, color)
    return bead((0.65, 0.32, 0.14), color) + tail + bead(0.06, "ink", (-0.38, 0.07, 0.11))


def build() -> Room:
    oars = _oar("red").rotate(z=30).move(0, 3.4, 0.2) + _oar("navy").rotate(z=-30).move(
        0, 3.4, 0.45
    )
    coil = kit.merge(
        kit.torus(0.7 - n * 0.04, 0.13, "wood_pale", 14, 6).move(y=0.13 + n * 0.22)
        for n in range(3)
    )
    flags = [
        decal(oblong(0.62, 0.7, 0, -0.36), field, (0, 0, 0.04))
        + decal(mark, color, (0, -0.36, 0.06))
        for field, mark, color in (
            ("navy", oblong(0.28, 0.3), "white"),
            ("yellow", oval(0.18, 0.18), "navy"),
            ("white", kit.polygon(4, 0.3), "red"),
            ("red", oblong(0.62, 0.2), "white"),
        )
    ]
    water = glowing(oblong(60, 3, 0, -2.1), "#3fa9cf", (0, 0, 1.5))
    water += kit.merge(
        glowing(oval(0.5, 0.14, x * 0.9, -0.62), "#3fa9cf", (0, 0, 1.5)) for x in range(-22, 23)
    )
    right = [
        _net(),
        props.life_ring().scale(1.05).move(1.45, 6.2, 0.35),
        _fish("coral").rotate(z=-25).move(-0.8, 9.6, 0.3),
        standing((props.barrel(), 1.8, (SEAT[0], 0))),
    ]
    return Room(
        left=_porthole().move(y=9.1) + oars + standing((coil, 1, (0, 0))),
        right=kit.merge(right),
        mantel=standing(
            (props.sailboat("red", "yellow"), 0.56, (-1.4, 0)),
            (_anchor(), 0.6, (0.2, 0)),
            (props.lantern("navy"), 1.1, (1.6, 0)),
        ),
        garland=strung(sag((-4, -0.1, 0), (4, -0.1, 0), 0.5, 10), flags),
        floor=ledge("wood_light", "#3f5f7d", 2) + water,
        moving_left=[
            Node("Boat", props.sailboat("red", "yellow").scale(0.5, 0.5, 0.1), at=(0.1, 8.15, 0.2))
        ],
    )
