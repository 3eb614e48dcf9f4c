"""The town, as it shows around the attic and around the shops wherever a wall has faded."""

import numpy as np

from scripts.rules.prng import Prng
from scripts.rules.purr_clean.floor_plan import DEPTH, WIDTH
from tools.assets.kit import Mesh, circle, cone, ellipsoid, merge, mix, prism, rectangle
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, decal, disc, laid_flat
from tools.assets.purr_clean import animals
from tools.assets.purr_clean.garden import GROUND, beyond_walls, tree_crown

_ROOF_COLORS = ("#e8806e", "#8f9be0", "#63bdb5", "#f0a35e", "#d981ad")
_WALL_COLORS = ("cream", "blush", "butter", "mint")


def models() -> dict[str, Mesh]:
    return {"rooftops": _rooftops(), "street": _street()}


def cloud(size: float) -> Mesh:
    puffs = ((-1.1, 0.65), (0, 1), (1, 0.75), (1.75, 0.45))
    return merge(
        ellipsoid((r, r * 0.75, r), "#ffffff", 10).move(x, r * 0.4, 0) for x, r in puffs
    ).scale(size)


def _house(index: int, height: float) -> Mesh:
    """Its gable faces +Z, and its eaves are at `height`."""
    roof_color = _ROOF_COLORS[index % 5]
    outline = [(-2, 0), (2, 0), (2, height), (0, height + 1.7), (-2, height)]
    walls = prism(outline, 4, _WALL_COLORS[index % 4], 0).rotate(x=90)
    courses = merge(
        prism(rectangle(1.1, 4.6), 0.16, mix(roof_color, "white", row % 2 * 0.15), 0)
        .rotate(z=6)
        .move(0.5 + row * 0.98, 0.12, 0)
        for row in range(3)
    )
    roof = courses.rotate(z=-40).move(y=height + 1.7).mirrored()
    chimney = box((0.6, 1.4, 0.6), "#d98b78", (1, height + 0.8, -0.8)) + box(
        (0.78, 0.2, 0.78), "cream", (1, height + 2.1, -0.8)
    )
    window = decal(rectangle(0.95, 1.15, 0.15, 2), "white") + decal(
        rectangle(0.7, 0.9), "#8fc6ee", (0, 0, 0.03)
    )
    windows = merge(
        window.move(x, y, 2.03) for x in (-0.95, 0.95) for y in np.arange(height - 1, 1, -2)
    )
    loft = decal(circle(0.35, 10), "#8fc6ee", (0, height + 0.6, 2.03))
    door = decal(rectangle(1, 1.7, 0.2, 2), roof_color, (0, 0.8, 2.04))
    door += decal(circle(0.2, 8), "white", (0, 1.15, 2.07))
    return walls + roof + chimney + windows.around(4) + loft.around(2) + door


def _roof_slope(length: float) -> Mesh:
    """Scalloped tiles that fall away towards +Z from an edge along X."""
    prng = Prng(round(length))
    half = length / 2
    parts = [decal([(-half, 0), (half, 0), (half + 2.2, -3.6), (-half - 2.2, -3.6)], "#b85f5c")]
    for row in range(5):
        # Each row has one more tile than the last, and so lies half a tile aside.
        count = round(length / 0.9) + 1 + row
        for index in range(count):
            color = mix("#dd8f80", "#efb398", prng.uniform(0, 1))
            tile = decal(rectangle(0.86, 1.1, 0.4, 3), color).shade(
                "#a85560", lambda x, y, z: 0.35 + y
            )
            parts.append(
                tile.move((index - (count - 1) / 2) * 0.9, -0.4 - row * 0.7, 0.2 - row * 0.03)
            )
    return merge(parts).rotate(x=-58)


def _rooftops() -> Mesh:
    prng = Prng(21)
    slopes = _roof_slope(WIDTH + 0.6).move(z=DEPTH / 2 + 0.3) + _roof_slope(DEPTH + 0.6).move(
        z=WIDTH / 2 + 0.3
    ).rotate(y=90)
    parts = [slopes.around(2).move(y=-0.55), box((WIDTH + 5, 9, DEPTH + 5), "cream", (0, -11.6, 0))]
    chimney = box((1.2, 2.2, 1.2), "#d98b78") + box((1.5, 0.25, 1.5), "cream", (0, 2.1, 0))
    parts.append((chimney + animals.duck().move(y=2.35)).move(11.2, -2, 4))
    for ring, (distance, step) in enumerate(((8, 24), (15, 17), (23, 15))):
        for index, turn in enumerate(range(ring * 7, 360, step)):
            x, z = beyond_walls(turn, distance + prng.uniform(-1, 1))
            house = _house(index + ring, 5).rotate(y=90 * (index % 2))
            parts.append(house.move(x, -11 + ring * 1.3 + prng.uniform(0, 1.6), z))
    for turn in range(10, 360, 32):
        x, z = beyond_walls(turn, prng.uniform(11, 20))
        parts.append(
            cloud(prng.uniform(1.1, 1.9))
            .rotate(y=90 - turn)
            .move(x, prng.uniform(0, 4), z)
            .finish("unlit")
        )
    return merge(parts)


def _lamp_post(color: Color) -> Mesh:
    lantern = cone(0.2, 0.3, 0.5, "butter", 0, 6).move(y=3.2) + cone(
        0.4, 0.04, 0.3, color, 0, 6
    ).move(y=3.6)
    return disc(0.22, 0.5, color) + disc(0.07, 3, color) + lantern


def _street() -> Mesh:
    prng = Prng(8)
    slabs = merge(
        decal(rectangle(1.42, 1.42), mix("#eadbd2", "#d9c6c9", prng.uniform(0, 1)), (x, y, 0))
        for x in np.arange(-12.75, 13, 1.5)
        for y in np.arange(-11.25, 12, 1.5)
        if abs(x) > 8 or abs(y) > 6
    )
    crossing = merge(
        decal(rectangle(0.6, 4), "white", (x, -14.8, 0)) for x in np.arange(-2.4, 2.5, 1.2)
    )
    layers = (
        decal(circle(90), "#e3d5cf"),
        decal(rectangle(38, 35, 4), "#b5aecb"),
        decal(rectangle(27.6, 24.6, 0.6), "#c7b3ba"),
        slabs + crossing,
    )
    parts = [laid_flat(*layers).scale(1, 6, 1).move(y=-0.12)]
    for x, z in rectangle(24, 21):
        parts.append(_lamp_post("#6f8fb5").move(x, 0, z))
    tub = box((1.5, 0.45, 0.8), "wood") + tree_crown("#8fd694", 0.36).scale(1.2, 1, 0.7).move(y=0.5)
    tub += merge(ball(0.1, "pink", (x, 0.82, 0.18)) for x in (-0.4, 0, 0.4))
    parts += [tub.move(x, 0, 8.3) for x in (-7, -3.5, 3.5, 7)]
    for index, x in enumerate(range(-20, 21, 5)):
        row = _house(index, 4 + index % 2 * 2).move(x, 0, -21)
        parts += (
            [row.around(2), row.move(z=-2).rotate(y=90).around(2)]
            if abs(x) < 18
            else [row.around(2)]
        )
    return merge(parts).move(y=GROUND)
