"""The greenhouse's furniture."""

import numpy as np

from tools.assets.kit import Mesh, cone, hull, lathe, merge, rectangle, torus
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, cord, disc, leaf, plaque
from tools.assets.purr_clean import animals, faces
from tools.assets.purr_clean import knickknacks as small

_TERRACOTTA = "#e58a66"


def furniture() -> dict[str, Mesh]:
    return {
        "planter": _planter(),
        "sunflowers": _sunflowers(),
        "potting_bench": _potting_bench(),
        "fountain": _fountain(),
        "cactus_stand": _cactus_stand(),
        "wheelbarrow": _wheelbarrow(),
        "rose_trellis": _rose_trellis(),
        "topiary": _topiary(),
    }


def _bed(color: Color) -> Mesh:
    """A trough of soil, 3 by 1 and 0.6 high."""
    planks = merge(
        box((2.9, 0.28, 0.9), small.paler(color, row * 0.2), (0, 0.03 + row * 0.28, 0))
        for row in range(2)
    )
    posts = merge(
        box((0.18, 0.7, 0.18), small.deeper(color), (x, 0, z)) for x, z in rectangle(2.82, 0.82)
    )
    return planks + posts + box((2.7, 0.1, 0.72), "bark", (0, 0.53, 0))


def _tulip(color: Color, height: float) -> Mesh:
    cup = ball((0.085, 0.16, 0.085), color).rotate(z=-10).move(0.06, height, 0).around(3)
    return cup + disc(0.022, height, "leaf") + leaf(0.45, "leaf", 0.16).rotate(x=14).around(2)


def _planter() -> Mesh:
    colors = ("red", "yellow", "#ff8fb8", "purple", "white")
    tulips = merge(
        _tulip(colors[index % 5], 0.5 + index % 3 * 0.08)
        .rotate(y=index * 50)
        .move(x, 0.6, 0.15 * (-1) ** index)
        for index, x in enumerate(np.linspace(-1.15, 1.15, 9))
    )
    return _bed("wood") + tulips


def _sunflowers() -> Mesh:
    parts = [_bed("#7fb8d9")]
    for x, height in ((-1.05, 2.3), (-0.35, 3.1), (0.35, 2.0), (1.05, 2.8)):
        stalk = cord([(0, 0.6, 0), (0.06, height / 2, -0.08), (0, height, 0)], 0.05, "leaf_dark")
        stalk += merge(
            leaf(0.6, "leaf", 0.36).rotate(x=50, y=turn).move(y=height * share)
            for turn, share in ((75, 0.4), (-70, 0.55), (60, 0.7))
        )
        head = small.blossom(0.52, "#ffc933", "bark", 11).rotate(y=x * -14)
        parts.append((stalk + head.move(0, height, 0.1)).move(x=x))
    return merge(parts)


def _watering_can() -> Mesh:
    spout = cord([(0.2, 0.12, 0), (0.6, 0.5, 0)], 0.045, "teal") + cone(
        0.04, 0.11, 0.12, "brass", segments=10
    ).rotate(z=-45).move(0.64, 0.54, 0)
    return (
        cone(0.28, 0.23, 0.52, "teal").move(y=0.26)
        + spout
        + torus(0.2, 0.035, "teal", 12, 6).rotate(x=90).move(-0.22, 0.36, 0)
    )


def _potting_bench() -> Mesh:
    paint = "#7cc4a4"
    frame = small.legs(3.2, 1, 1.4, paint, 0.13) + box(
        (3.6, 0.16, 1.35), "wood_light", (0, 1.35, 0)
    )
    frame += box((3.3, 0.1, 1.1), "wood", (0, 0.35, 0)) + box(
        (3.6, 0.1, 0.5), "wood_light", (0, 2.6, -0.42)
    )
    frame += merge(
        box((0.44, 1.2, 0.08), paint, (x, 1.45, -0.6), 0.03) for x in np.linspace(-1.5, 1.5, 7)
    )
    trowel = cord([(0, 2.45, 0), (0, 2.2, 0)], 0.04, "coral") + ball(
        (0.1, 0.2, 0.025), "steel", (0, 2.02, 0)
    )
    return merge(
        [
            frame,
            merge(small.pot(0.28, _TERRACOTTA).move(x, 0.45, 0.1) for x in (-1.1, -0.45)),
            box((1.2, 0.4, 0.8), "butter", (0.8, 0.45, 0), 0.18),
            _watering_can().move(-1.1, 1.51, 0.15),
            merge(small.seedling(_TERRACOTTA).move(x, 1.51, 0.25) for x in (0.2, 0.75, 1.3)),
            merge(trowel.move(x, 0, -0.52) for x in (-0.25, 0.5)),
            merge(
                small.vase(color).move(x, 2.7, -0.4)
                for x, color in ((-1.2, "sky"), (0, "white"), (1.2, "pink"))
            ),
        ]
    )


def _fountain() -> Mesh:
    stone = "#d5cbdc"
    basin = lathe([(0, 0), (1.3, 0), (1.4, 0.5), (0, 0.5)], stone) + torus(
        1.34, 0.14, small.paler(stone), 28
    ).move(y=0.55)
    bowl = lathe(
        [(0, 0.5), (0.34, 0.5), (0.18, 0.9), (0.2, 1.3), (0.7, 1.55), (0.72, 1.66), (0, 1.66)],
        stone,
        20,
    )
    water = disc(1.26, 0.06, "#6cc6ee", (0, 0.5, 0)) + disc(0.62, 0.04, "#6cc6ee", (0, 1.65, 0))
    water += cord([(0.62, 1.68, 0), (0.9, 1.45, 0), (1.0, 0.58, 0)], 0.04, "#c2ecfc").around(6)
    lily = disc(0.22, 0.02, "leaf") + small.blossom(0.16, "pink").rotate(x=-90).move(y=0.06)
    frog = ball((0.36, 0.3, 0.32), "grass", (0, 0.26, 0)) + ball(
        (0.24, 0.17, 0.12), "cream", (0, 0.16, 0.23)
    )
    frog += (
        ball(0.12, "grass", (0.18, 0.54, 0.1)) + ball((0.13, 0.14, 0.22), "leaf", (0.33, 0.1, 0.04))
    ).mirrored()
    frog += (
        faces.eyes(0.18, 0.56, 0.2)
        + faces.smile(0.4, 0.29, 0.12)
        + cone(0.08, 0.13, 0.16, "yellow", segments=6).move(0, 0.65, -0.05)
    )
    return basin + bowl + water + lily.move(0, 0.56, 0.85).around(3) + frog.move(y=1.68)


def _cactus(height: float, has_arms: bool) -> Mesh:
    green = "#5bb884"
    plant = cord([(0.06, 0.4, 0), (0.06, 0.4 + height, 0)], 0.13, green).around(4)
    plant += small.blossom(0.13, "#ff7fa5").rotate(x=-60).move(0, 0.55 + height, 0.04)
    if has_arms:
        arm = cord([(0, 0.7, 0), (0.3, 0.72, 0), (0.35, 1.0, 0)], 0.08, green)
        plant += arm + arm.rotate(y=180).move(y=0.14)
    return small.pot(0.26, _TERRACOTTA) + plant


def _cactus_stand() -> Mesh:
    parts = []
    for tier, z in enumerate((0.35, -0.35)):
        height = 0.5 + tier * 0.7
        parts.append(
            (
                box((2.8, 0.12, 0.7), "white", (0, height - 0.12, 0))
                + small.legs(2.5, 0.45, height - 0.1, "white", 0.09)
            ).move(z=z)
        )
        for index, x in enumerate((-0.95, 0, 0.95)):
            is_tall = (index + tier) % 2 == 1
            parts.append(_cactus(0.75 if is_tall else 0.2, is_tall).move(x, height, z))
    return merge(parts)


def _wheelbarrow() -> Mesh:
    tub = hull(
        box((0.9, 0.1, 0.7), "red", (0, 0.45, 0)) + box((1.6, 0.1, 1.1), "red", (0.05, 0.9, 0))
    )
    side = cord([(0.85, 0.32, 0.1), (-0.4, 0.48, 0.36), (-1.15, 0.85, 0.42)], 0.05, "wood") + cord(
        [(-0.4, 0.48, 0.36), (-0.5, 0.05, 0.4)], 0.05, "wood"
    )
    cabbage = ball(0.2, "#b5e58a") + leaf(0.36, "leaf", 0.45).rotate(x=30).move(
        0, -0.18, 0.1
    ).around(4)
    carrots = merge(
        (cone(0.02, 0.09, 0.5, "orange", segments=8) + leaf(0.3, "leaf").move(y=0.22).around(3))
        .rotate(z=55)
        .move(-0.4, 1.15, z)
        for z in (-0.25, 0, 0.25)
    )
    load = (
        box((1.45, 0.08, 0.95), "bark", (0.05, 0.95, 0))
        + carrots
        + merge(cabbage.move(x, 1.2, z) for x, z in ((0.5, -0.2), (0.2, 0.2)))
    )
    return (
        tub
        + side
        + side.scale(1, 1, -1)
        + small.wheel(0.32, "slate").rotate(y=90).move(0.85, 0.32, 0)
        + load
    )


def _rose_trellis() -> Mesh:
    """An arch of roses over a bench."""
    arch = [
        (1.45 * np.cos(turn), 2.4 + 1.35 * np.sin(turn), -0.35) for turn in np.linspace(0, np.pi, 9)
    ]
    path = [
        (1.45, 0.1, -0.35),
        (1.45, 0.9, -0.35),
        (1.45, 1.65, -0.35),
        *arch,
        (-1.45, 1.65, -0.35),
        (-1.45, 0.9, -0.35),
        (-1.45, 0.1, -0.35),
    ]
    parts = [cord(path, 0.07, "white")]
    for index, at in enumerate(path[1:-1]):
        parts.append(ball((0.29, 0.29, 0.2), ("leaf", "#7dd187")[index % 2], at))
        parts.append(
            small.blossom(0.21, ("#f76b8a", "blush")[index % 2], "red", 5)
            .move(*at)
            .move(0.08 * (-1) ** index, 0, 0.2)
        )
    parts += [
        box((0.06, 3.5 - x * x * 0.5, 0.05), "white", (x, 0.1, -0.45), 0.02)
        for x in (-0.9, -0.3, 0.3, 0.9)
    ]
    parts += [box((2.8, 0.06, 0.05), "white", (0, y, -0.45), 0.02) for y in (1.7, 2.3, 2.9)]
    seat = small.legs(2, 0.6, 0.7, "white") + box((2.4, 0.14, 0.95), "#f2b866", (0, 0.66, 0))
    seat += plaque(rectangle(2.4, 0.5, 0.2), 0.1, "#f2b866", (0, 1.25, -0.4)) + small.cushion(
        0.6, "lavender"
    ).rotate(x=-15).move(0.65, 0.8, -0.1)
    return merge([*parts, seat.move(z=0.15), animals.hedgehog().scale(0.8).move(-0.5, 0.8, 0.15)])


def _topiary() -> Mesh:
    """A box hedge clipped into a cat."""
    green = "#58b56c"
    ear = hull(ball(0.17, green, (0.27, 2.6, 0)) + ball(0.04, green, (0.42, 2.98, 0)))
    paw = ball((0.17, 0.14, 0.2), "#74ca7e", (0.2, 1.0, 0.38))
    return merge(
        [
            small.pot(0.58, _TERRACOTTA),
            ball((0.54, 0.66, 0.5), green, (0, 1.45, 0)),
            ball((0.54, 0.44, 0.46), "#74ca7e", (0, 2.32, 0.03)),
            (ear + paw + small.blossom(0.11, "white").move(0.21, 2.38, 0.46)).mirrored(),
            ball(0.06, "pink", (0, 2.25, 0.49)),
            small.bow(0.24, "yellow").move(0, 1.9, 0.42),
            cord([(0.35, 1.1, -0.1), (0.68, 1.55, -0.1), (0.66, 2.0, -0.1)], 0.12, green),
        ]
    )
