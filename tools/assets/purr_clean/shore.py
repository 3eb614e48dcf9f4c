"""The sand and the sea around the beach huts' deck. The sea lies towards -Z."""

import numpy as np

from scripts.rules.prng import Prng
from tools.assets.kit import Mesh, circle, cone, merge, rectangle
from tools.assets.parts import ball, decal, disc, laid_flat, leaf
from tools.assets.purr_clean import keepsakes, souvenirs
from tools.assets.purr_clean.beach import hut, palm
from tools.assets.purr_clean.garden import GROUND, beyond_walls
from tools.assets.purr_clean.town import cloud


def models() -> dict[str, Mesh]:
    prng = Prng(17)
    bands = (
        (8.4, "#e8c88f"),
        (9.4, "#ffffff"),
        (9.9, "#8fe3de"),
        (12.5, "#5ccbe0"),
        (17, "#45b0e3"),
    )
    crests = merge(
        decal(
            rectangle(prng.uniform(1, 2.6), 0.2, 0.09, 1),
            "#e8fbff",
            (prng.uniform(-40, 40), prng.uniform(13, 45), 0),
        )
        for _ in range(70)
    )
    ground = laid_flat(decal(circle(90), "#f5dca6"), *(_water(*band) for band in bands), crests)
    # The layers are spread further apart, or they would flicker in the distance.
    parts = [ground.scale(1, 6, 1).move(y=-0.03), _lighthouse().move(11, 0, -34)]
    parts += [
        keepsakes.toy_boat().scale(size).move(x, 0.1, z)
        for x, z, size in ((-1, -22, 2.6), (-17, -30, 3), (24, -20, 2.4))
    ]
    parts += [
        cloud(size).move(x, y, -48).finish("unlit")
        for x, y, size in ((-24, 4, 2.6), (-4, 3, 2), (24, 4.5, 2.8))
    ]
    for turn in (-14, 12, 33, 147, 170, 194):
        x, z = beyond_walls(turn, prng.uniform(8.5, 11))
        parts.append(palm().rotate(y=turn * 7).scale(1.3).move(x, 0, z))
    for index, turn in enumerate(range(-20, 200, 7)):
        x, z = beyond_walls(turn, prng.uniform(1.4, 6))
        find = (
            souvenirs.starfish().scale(0.6).rotate(x=-90)
            if index % 4 == 0
            else ball((0.22, 0.1, 0.16), ("white", "blush", "stone")[index % 3])
        )
        parts.append(find.rotate(y=turn * 9).move(x, 0.05, z))
    return {"shore": merge([*parts, _dunes()]).move(y=GROUND)}


def _water(distance: float, color: str) -> Mesh:
    """Everything beyond a wavy line at this distance from the deck's middle."""
    edge = [
        (x, distance + 0.4 * np.sin(x * 0.7 + distance) + 0.3 * np.sin(x * 0.23))
        for x in range(-60, 61)
    ]
    return decal([(-100, distance), *edge, (100, distance), (100, 100), (-100, 100)], color)


def _dunes() -> Mesh:
    """The landward side: a row of neighbouring huts, and grassy dunes behind them."""
    huts = (("#63c9a8", -8), ("#f78fb0", -3.5), ("#b79bf0", 4.5))
    parts = [hut(color).rotate(y=180).move(x, 0, 19) for color, x in huts]
    parts += [palm().rotate(y=x * 30).scale(1.3).move(x, 0, 20) for x in (-12, 0.5, 9, 13)]
    tuft = leaf(1.3, "#7cc77a", 0.08).rotate(x=15).around(5)
    for index, x in enumerate(range(-36, 37, 9)):
        height = 2 + index % 3 * 0.8
        z = 29 - abs(x) / 4 + index % 2 * 3
        parts += [
            ball((7.5, height, 4.5), "#efd094", (x, 0, z)),
            tuft.move(x, height - 0.15, z - 1),
        ]
    return merge(parts)


def _lighthouse() -> Mesh:
    tower = merge(
        cone(1 - step * 0.08, 0.92 - step * 0.08, 1, ("red", "white")[step % 2], 0, 12).move(
            y=1.2 + step
        )
        for step in range(4)
    )
    lamp = (
        disc(0.95, 0.15, "navy", (0, 4.7, 0))
        + disc(0.5, 0.7, "butter", (0, 4.8, 0))
        + cone(0.75, 0.05, 0.6, "red", 0, 12).move(y=5.8)
    )
    return (
        ball((3.4, 0.9, 2.4), "#a9d89a")
        + ball((1.3, 0.8, 1.1), "stone", (2.8, 0, 0.8))
        + tower
        + lamp
    )
