"""A village in the snow, on a pink winter afternoon with its windows lit."""

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.kit.palette import Color
from tools.assets.parts import box, cord, decal
from tools.assets.settings import props
from tools.assets.settings.forms import GLOW, bead, glowing, oblong, post, ring, rod
from tools.assets.settings.light import Lamp, Light
from tools.assets.settings.outdoors import landscape as land
from tools.assets.settings.outdoors.furniture import boards, house, legs, mat, pane

_SNOW = "#f1f4fd"


def _cottage(walls: Color, door: Color, height: float) -> Mesh:
    windows = pane(1.05, 1, GLOW, 0.6).mirrored() + pane(0, height + 0.1, GLOW, 0.6)
    chimney = box((0.55, 1.4, 0.55), "#b8675c", (0.95, height + 0.4, -1))
    cap = box((0.7, 0.25, 0.7), _SNOW, (0.95, height + 1.75, -1), 0.1)
    return house(3.3, height, walls, _SNOW, door, thick=0.42) + windows + chimney + cap


def _village() -> Mesh:
    cottages = (
        (-9.6, -10.5, "#d9695f", "leaf_dark", 2.3),
        (9.4, -11, "#5f9fc0", "red", 2.9),
        (-5.3, -18, "#f0c26b", "navy", 2.4),
        (5.6, -20, "#d98aa0", "navy", 2.2),
        (-16, -13, "#7fb59a", "red", 2.8),
        (15, -13.5, "#f0c26b", "leaf_dark", 2.2),
    )
    pines = (
        (-12.6, -8.5, 1.3),
        (12.3, -7.5, 1.5),
        (-10, -20, 1.5),
        (10, -22, 1.4),
        (19, -11, 1.4),
        (-20, -10, 1.4),
        (2, -23, 1),
    )
    parts = [
        _cottage(walls, door, height).rotate(y=-x * 1.2).move(x, 0, z)
        for x, z, walls, door, height in cottages
    ]
    parts += [land.pine("#3f8a72", _SNOW).scale(size).move(x, 0, z) for x, z, size in pines]
    return kit.merge(parts)


def _mountains() -> Mesh:
    flank = glowing([(-1, -0.2), (1, -0.2), (0, 1)], "#a9b2e0") + glowing(
        [(0.15, -0.2), (1, -0.2), (0, 1)], "#97a0d4", (0, 0, 0.01)
    )
    cap = glowing(
        [(0, 1), (-0.33, 0.6), (-0.16, 0.66), (-0.05, 0.52), (0.12, 0.66), (0.33, 0.6)],
        "#fdf3f6",
        (0, 0, 0.02),
    )
    peaks = (-30, 13, 7), (-14, 12, 8.5), (8, 11, 6.5), (23, 14, 9), (40, 13, 6), (-46, 13, 6)
    return kit.merge(
        (flank + cap).scale(width, height, 1).move(x, 0, -40 - index)
        for index, (x, width, height) in enumerate(peaks)
    )


def _snowman() -> Mesh:
    body = (
        bead(0.95, _SNOW, (0, 0.75, 0))
        + bead(0.7, _SNOW, (0, 1.9, 0))
        + bead(0.52, _SNOW, (0, 2.85, 0))
    )
    coal = kit.merge(
        bead(0.07, "ink", at)
        for at in ((0.18, 3.02, 0.46), (-0.18, 3.02, 0.46), (0, 2, 0.69), (0, 1.7, 0.68))
    )
    nose = post(0.09, 0.45, "orange", top=0.01).rotate(x=85).move(0, 2.87, 0.48)
    scarf = kit.torus(0.45, 0.13, "red", 12, 6).move(y=2.43) + box(
        (0.24, 0.65, 0.1), "red", (0.3, 1.8, 0.62)
    )
    hat = post(0.55, 0.07, "navy", (0, 3.22, 0)) + post(0.34, 0.55, "navy", (0, 3.25, 0))
    return (
        body + coal + nose + scarf + hat + rod((0.6, 2, 0), (1.4, 2.6, 0), 0.05, "bark").mirrored()
    )


def _sledge() -> Mesh:
    runner = cord(
        [(-1, 0.05, 0.4), (0.7, 0.05, 0.4), (1.15, 0.3, 0.4), (0.95, 0.6, 0.4)], 0.06, "brass"
    )
    slats = kit.merge(box((1.8, 0.1, 0.27), "red", (-0.1, 0.35, z)) for z in (-0.32, 0, 0.32))
    return (
        runner
        + runner.move(z=-0.8)
        + slats
        + box((0.12, 0.35, 0.85), "bark", (0.5, 0, 0)).mirrored()
    )


def _present() -> Mesh:
    ribbons = box((0.14, 0.62, 0.78), "butter", radius=0.02) + box(
        (0.78, 0.62, 0.14), "butter", radius=0.02
    )
    return (
        box((0.75, 0.6, 0.75), "teal")
        + ribbons
        + ring(0.12, 0.04, "butter", (0.13, 0.72, 0)).mirrored()
    )


def build() -> list[Node]:
    stitches = kit.merge(
        decal(oblong(0.16, 0.16), "cream").rotate(z=45).move(x * 0.36, y)
        for x in range(-6, 7)
        for y in (-1.42, 1.42)
    )
    drift = kit.merge(
        bead((0.95, 0.2 + 0.06 * (n % 2), 0.4), _SNOW, (n * 1.15, 0, -2.3)) for n in range(-3, 4)
    )
    lumps = (3.85, 1.4, 0.4), (3.4, 1.55, 0.28), (3.98, 0.9, 0.3), (4.05, 0.5, 0.21), (3, 1.6, 0.21)
    drift += kit.merge(bead((r, 0.1, r), _SNOW, (x, 0, z)) for x, z, r in lumps).mirrored()
    banks = kit.merge(
        bead((1.7, 0.45, 1), _SNOW, (x, 0, z))
        for x, z in ((-10, -3), (10.5, -4), (-7.5, -7), (8, 1))
    )
    street_lamp = (
        post(0.09, 3.3, "navy")
        + post(0.22, 0.5, "navy", top=0.1)
        + props.lantern("navy").move(y=3.3)
    )
    far = [
        land.ground("#e6ebfa", "#cdd7f3", end=-40),
        land.sky("#ffdcd2", "#ebcfe6", "#b9bfec", "#9db0e6"),
        _mountains(),
        _village(),
        banks,
        street_lamp.move(7.4, 0, -4.5),
    ]
    return land.assemble(
        Light("#f2f2ff", haze="#dcd6f2", lamps=[Lamp((7.4, 1, -4.5), 3, "#301800")]),
        table=boards(["#9c6c52", "#a87659", "#96674e", "#a37256", "#9c6c52"]) + legs("bark"),
        on_table=mat(kit.rectangle(4.8, 3.3, 0.2), "#4f8f80", stitches)
        + drift
        + _present().rotate(y=25).move(-3.5, 0, -1.5)
        + props.mug("red").move(-3.7, 0, -0.4),
        near=_snowman().scale(0.95).rotate(y=20).move(-7, 0, -2.6)
        + _sledge().rotate(y=25).move(7.2, 0, -1.2),
        far=kit.merge(far),
    )
