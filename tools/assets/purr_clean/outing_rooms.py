"""The floors and walls of the greenhouse, the bakery and the beach, laid out as in house.py."""

import numpy as np

from scripts.rules.prng import Prng
from scripts.rules.purr_clean.floor_plan import DEPTH, WIDTH
from tools.assets.kit import Mesh, circle, merge, mix, polygon, rectangle, star
from tools.assets.parts import ball, box, cord, decal, disc, laid_flat, leaf, plaque
from tools.assets.purr_clean import knickknacks as small
from tools.assets.purr_clean.beach import lifebuoy
from tools.assets.purr_clean.house import HEIGHT
from tools.assets.purr_clean.pastries import doughnut

_TILE_CENTRES = [
    (column + 0.5 - WIDTH / 2, row + 0.5 - DEPTH / 2)
    for column in range(int(WIDTH))
    for row in range(int(DEPTH))
]


def models() -> dict[str, Mesh]:
    walls = {
        f"{place}_{side}": wall(length)
        for place, wall in (
            ("greenhouse", _glass_wall),
            ("bakery", _tiled_wall),
            ("beach_hut", _railing),
        )
        for side, length in (("back", WIDTH), ("side", DEPTH))
    }
    return walls | {
        "floor_terracotta": _terracotta(),
        "floor_diamonds": _diamonds(),
        "floor_deck": _deck(),
        "deck_rim": _deck_rim(),
    }


def _terracotta() -> Mesh:
    prng = Prng(6)
    tiles = merge(
        decal(polygon(8, 0.52, 22.5), mix("#e6b497", "#ecc7a8", prng.uniform(0, 1)), (x, y, 0))
        for x, y in _TILE_CENTRES
    )
    petals = merge(
        decal(circle(1, 16) * (0.7, 0.27), "#fbf1de", (1.3, 0, 0)).rotate(z=turn)
        for turn in range(0, 360, 30)
    )
    return laid_flat(
        decal(rectangle(WIDTH, DEPTH), "#f1e3cb"),
        tiles,
        decal(circle(2.55, 40), "#f3e4cc"),
        decal(circle(2.35, 40), "#a3d1ac"),
        petals + decal(circle(0.55), "#f7d36e"),
        y=-0.01,
    )


def _diamonds() -> Mesh:
    diamonds = merge(decal(polygon(4, 0.5), "#8fb2de", (x, y, 0)) for x, y in _TILE_CENTRES)
    lace = merge(decal(circle(0.3, 12), "#f8ecdc", (x, y, 0)) for x, y in circle(2.3, 26))
    sprinkles = merge(
        decal(rectangle(0.3, 0.1, 0.04, 1), small.PASTELS[1 + index % 4])
        .rotate(z=index * 70)
        .move(x, y, 0)
        for index, (x, y) in enumerate(star(8, 1.4, 1.0))
    )
    icing = merge(decal(circle(0.48, 12), "#f5a9c0", (x, y, 0)) for x, y in circle(1.22, 13))
    return laid_flat(
        decal(rectangle(WIDTH, DEPTH), "#e6cba4"),
        diamonds,
        lace + decal(circle(2.3, 26), "#f8ecdc"),
        decal(circle(1.9, 36), "#e6bb84"),
        icing + decal(circle(0.55), "#f8ecdc"),
        sprinkles,
        y=-0.01,
    )


def _deck() -> Mesh:
    prng = Prng(14)
    planks = merge(
        decal(
            rectangle(0.71, DEPTH),
            mix(("#b7dcdc", "#ebe4d6")[index // 2 % 2], "#cfc4b4", prng.uniform(0, 0.3)),
            (x, 0, 0),
        )
        for index, x in enumerate(np.arange(0.375 - WIDTH / 2, WIDTH / 2, 0.75))
    )
    nails = merge(
        decal(circle(0.035, 6), "#9aa5b5", (x, y, 0))
        for x in np.arange(0.375 - WIDTH / 2, WIDTH / 2, 0.75)
        for y in (-6.5, -3, 3, 6.5)
    )
    return laid_flat(
        decal(rectangle(WIDTH, DEPTH), "#a3aeb0"),
        planks,
        nails + decal(circle(2.1, 40), "#84b4dd"),
        decal(circle(1.9, 40), "#f3ebdb"),
        decal(star(4, 1.35, 0.45), "#f5c86e").rotate(z=45),
        decal(star(4, 1.8, 0.4), "#f0907f"),
        y=-0.01,
    )


def _deck_rim() -> Mesh:
    long = box((WIDTH + 0.9, 0.5, 0.42), "wood_light", (0, -0.38, DEPTH / 2 + 0.22), 0.06)
    short = box((0.42, 0.5, DEPTH + 0.9), "wood_light", (WIDTH / 2 + 0.22, -0.38, 0), 0.06)
    piles = merge(
        disc(0.2, 0.95, "wood", (x, -0.6, DEPTH / 2 + 0.42)) for x in np.linspace(-9, 9, 7)
    )
    return (long + short + piles).around(2)


def _hanging_basket(color: str) -> Mesh:
    chains = cord([(0.36, 0.2, 0), (0, 1.2, 0)], 0.012, "wood_dark").around(3)
    trails = leaf(0.6, "leaf", 0.2).rotate(x=135).move(0, 0.3, 0.3).around(6)
    blooms = merge(
        small.blossom(0.17, color).rotate(x=-25).move(0, 0.42, 0.32).rotate(y=turn)
        for turn in (-65, 0, 65)
    )
    return (
        ball((0.4, 0.3, 0.4), "wood")
        + ball((0.4, 0.25, 0.36), "#7dd187", (0, 0.28, 0))
        + chains
        + trails
        + blooms
    )


def _glass_wall(length: float) -> Mesh:
    """The panes are left open but for their glints, so that the garden shows through."""
    parts = [box((length + 0.7, 1.2, 0.35), "#f0d5bd", (0, 0, -0.175))]
    parts += [
        decal(
            rectangle(0.72, 0.3, 0.05, 1),
            ("#dd8f72", "#e8a688")[(index + row) % 3 // 2],
            (x + row % 2 * 0.4, 0.22 + row * 0.37, 0.01),
        )
        for row in range(3)
        for index, x in enumerate(np.arange(0.4 - length / 2, length / 2 - 0.5, 0.8))
    ]
    frame = "#6fb89c"
    parts += [
        box((length + 0.7, size, 0.45), frame, (0, y, -0.15))
        for y, size in ((1.2, 0.16), (HEIGHT - 0.25, 0.25))
    ]
    parts.append(box((length, 0.08, 0.1), frame, (0, 3.5, -0.15), 0.03))
    parts += [
        box((0.16, HEIGHT - 1.2, 0.2), frame, (x, 1.2, -0.15))
        for x in np.arange(-length / 2, length / 2 + 1, 2)
    ]
    arch = cord([(x * 0.95, 4.4 + y, -0.15) for x, y in circle(1, 12)[:7]], 0.05, frame)
    glint = merge(
        decal(rectangle(width, size), "#ffffff", (x, 0, 0))
        for width, size, x in ((0.1, 1, 0), (0.05, 0.6, 0.2))
    ).rotate(z=-35)
    for index, x in enumerate(np.arange(1 - length / 2, length / 2, 2)):
        parts += [arch.move(x=x), glint.move(x, 2.6 + index % 2 * 1.6, -0.15)]
        if index % 2:
            parts.append(
                _hanging_basket(("#ff7fa5", "yellow", "purple")[index % 3]).move(x, 4.1, 0.45)
            )
    return merge(parts)


def _tiled_wall(length: float) -> Mesh:
    parts = [
        box((length + 0.7, HEIGHT, 0.35), "#ffe9c7", (0, 0, -0.175), 0.04),
        decal(rectangle(length, 2.1), "#f6f3ee", (0, 1.05, 0.01)),
    ]
    parts += [
        decal(
            rectangle(0.74, 0.36, 0.05, 1), "#8fb8e6", (x + row % 2 * 0.4, 0.4 + row * 0.42, 0.02)
        )
        for row in range(4)
        for x in np.arange(0.4 - length / 2, length / 2 - 0.5, 0.8)
    ]
    parts += [
        box((length, size, 0.2), "#a9705a", (0, y, 0.02)) for y, size in ((0, 0.2), (1.92, 0.16))
    ]
    # Chocolate icing runs down from the ceiling.
    parts.append(decal(rectangle(length, 0.7), "#b57e66", (0, HEIGHT - 0.35, 0.02)))
    for index, x in enumerate(np.arange(0.25 - length / 2, length / 2, 0.5)):
        parts.append(
            decal(
                rectangle(0.5, 0.6 + index * 7 % 5 * 0.22, 0.24),
                "#b57e66",
                (x, HEIGHT - 0.75, 0.02),
            )
        )
    for side, color in ((-1, "#ff8fb8"), (1, "teal")):
        at = (side * length * 0.2, 4.05, 0.1)
        parts += [
            plaque(circle(0.68), 0.06, "white", at),
            doughnut(color).rotate(x=90).scale(2).move(*at).move(z=0.12),
        ]
    return merge(parts)


def _railing(length: float) -> Mesh:
    posts = np.arange(-length / 2, length / 2 + 1, 2)
    parts = [
        disc(0.14, 1.5, "white", (x, 0, -0.2)) + ball(0.17, "#5aaeee", (x, 1.56, -0.2))
        for x in posts
    ]
    parts += [
        cord([(x, y, -0.2), (x + 1, y - 0.2, -0.2), (x + 2, y, -0.2)], 0.045, "wood_light")
        for x in posts[:-1]
        for y in (0.7, 1.3)
    ]
    parts.append(lifebuoy().move(posts[len(posts) // 2], 0.9, 0.02))
    parts.append(disc(0.09, 5.2, "white", (length / 2, 0, -0.2)).mirrored())
    string = [
        (x, 4.3 + 0.8 * (2 * x / length) ** 2, -0.2)
        for x in np.linspace(-length / 2, length / 2, round(length * 1.3))
    ]
    parts.append(cord(string, 0.02, "white"))
    flag = [(-0.25, 0), (0, -0.55), (0.25, 0)]
    parts += [
        plaque(flag, 0.02, ("red", "yellow", "blue", "white")[index % 4], at)
        for index, at in enumerate(string[1:-1])
    ]
    return merge(parts)
