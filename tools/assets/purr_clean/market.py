"""Purrmart's shelves and groceries."""

from collections.abc import Callable

from tools.assets.kit import Mesh, circle, cylinder, ellipsoid, lathe, merge, prism, rectangle
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, cord, decal, disc, heart, plaque
from tools.assets.purr_clean import knickknacks as small

_COLORS = ("red", "yellow", "teal", "purple", "orange", "blue", "pink", "green")


def furniture() -> dict[str, Mesh]:
    return {
        "grocery_shelf": _wall_shelf("mint", (_tin, _cereal, _bottle), 0),
        "dairy_shelf": _wall_shelf("sky", (_bottle, _milk, _milk), 3),
        "aisle_shelf": _aisle_shelf(),
        "fruit_stand": _fruit_stand(),
        "checkout": _checkout(),
        "trolley": _trolley(),
        "tin_pyramid": _tin_pyramid(),
    }


def _tin(color: Color) -> Mesh:
    label = cylinder(0.2, 0.28, color, 0, 10).move(y=0.21) + decal(
        circle(0.08, 8), "white", (0, 0.21, 0.2)
    )
    return cylinder(0.19, 0.42, "steel_light", 0, 10).move(y=0.21) + label


def _cereal(color: Color) -> Mesh:
    label = decal(circle(0.14, 8), "white", (0, 0.26, 0.145)) + decal(
        rectangle(0.3, 0.07), "white", (0, 0.54, 0.145)
    )
    return prism(rectangle(0.44, 0.28, 0.03, 1), 0.68, color, 0).move(y=0.34) + label


def _bottle(color: Color) -> Mesh:
    profile = [
        (0, 0),
        (0.16, 0),
        (0.16, 0.12),
        (0.16, 0.3),
        (0.15, 0.4),
        (0.06, 0.55),
        (0.07, 0.66),
        (0, 0.66),
    ]
    return lathe(profile, color, 8, 60).paint(
        "white", lambda x, y, z: (y > 0.56) | ((y > 0.12) & (y < 0.3))
    )


def _milk(color: Color) -> Mesh:
    carton = prism(
        [(-0.18, 0), (0.18, 0), (0.18, 0.46), (0, 0.66), (-0.18, 0.46)], 0.34, "white", 0
    ).rotate(x=90)
    return carton.paint(color, lambda x, y, z: y > 0.47) + decal(
        circle(0.11, 8), color, (0, 0.24, 0.175)
    )


def _row(good: Callable[[Color], Mesh], count: int, seed: int) -> Mesh:
    tags = (decal(rectangle(0.3, 0.1), "yellow", (x, -0.06, 0.29)) for x in (-1.2, 0, 1.2))
    goods = (
        good(small.paler(_COLORS[(seed + index // 2) % len(_COLORS)], 0.15)).move(
            x=(index - (count - 1) / 2) * 0.48
        )
        for index in range(count)
    )
    return merge([*goods, *tags])


def _wall_shelf(color: Color, goods: tuple[Callable[[Color], Mesh], ...], seed: int) -> Mesh:
    rows = (
        _row(good, 8, seed + tier * 3).move(0, 0.3 + tier * 0.95, 0.15)
        for tier, good in enumerate(goods)
    )
    awning = (
        (
            box((0.52, 0.08, 0.9), stripe, radius=0.03)
            + ball((0.26, 0.05, 0.2), stripe, (0, 0.04, 0.45))
        )
        .rotate(x=28)
        .move(index * 0.52 - 1.82, 3.35, 0.3)
        for index, stripe in enumerate(("pink", "white") * 4)
    )
    return merge([small.shelving(4.2, 3, "white", color), *rows, *awning])


def _aisle_shelf() -> Mesh:
    """Stocked on both sides."""
    side = box((4.2, 0.3, 0.7), "pink", (0, 0, 0.35)) + box(
        (4.2, 0.1, 0.62), "white", (0, 1.1, 0.31), 0.04
    )
    front = side + _row(_cereal, 8, 1).move(0, 0.3, 0.42) + _row(_tin, 8, 4).move(0, 1.2, 0.34)
    back = side + _row(_bottle, 8, 2).move(0, 0.3, 0.42) + _row(_cereal, 8, 5).move(0, 1.2, 0.34)
    end = plaque(rectangle(1.4, 1.9, 0.3), 0.12, "mint", (0, 0.95, 0)) + small.cat_face(
        0.38, "white"
    ).move(0, 1.15, 0.07)
    end += decal(rectangle(0.8, 0.2, 0.08), "pink", (0, 0.5, 0.07))
    return (
        front
        + back.rotate(y=180)
        + box((4.2, 1.95, 0.12), "butter")
        + end.rotate(y=90).move(x=2.12).mirrored()
    )


def _fruit_stand() -> Mesh:
    parts = [box((3.4, 0.8, 1.6), "wood", radius=0.08)]
    for x, color in ((-1.1, "red"), (0, "orange"), (1.1, "grass")):
        fruit = merge(
            ellipsoid(0.17, color, 8).move(across * 0.3, 0.36, row * 0.31 - 0.46)
            for across in (-1, 0, 1)
            for row in range(4)
        )
        sign = plaque(rectangle(0.55, 0.36, 0.06), 0.04, "white", (x, 0.48, 0.82)) + decal(
            circle(0.11, 10), color, (x, 0.48, 0.85)
        )
        parts += [(box((1.05, 0.34, 1.5), "wood_pale") + fruit).rotate(x=14).move(x, 0.82, 0), sign]
    return merge(parts)


def _checkout() -> Mesh:
    counter = box((3.6, 1.2, 1.3), "pink", radius=0.14) + box(
        (3.75, 0.14, 1.45), "white", (0, 1.15, 0), 0.07
    )
    counter += box((2.1, 0.05, 0.9), "slate", (-0.65, 1.28, 0), 0.02) + merge(
        plaque(heart(0.22), 1.36, "white", (x, 0.62, 0)) for x in (-1, 0, 1)
    )
    keys = merge(
        box((0.13, 0.06, 0.13), "white", (x * 0.2, 0.3, z), 0.02)
        for x in (-1, 0, 1)
        for z in (0.05, 0.25)
    )
    till = (
        box((0.9, 0.32, 0.85), "teal", radius=0.1)
        + keys
        + box((0.75, 0.6, 0.14), "teal", (0, 0.3, -0.28))
        + decal(rectangle(0.58, 0.3, 0.05), "butter", (0, 0.66, -0.2))
    )
    goods = (
        _milk("blue").move(-1.3, 0, 0)
        + _tin("red").move(-0.7, 0, 0.15)
        + _cereal("yellow").rotate(y=20).move(-0.1, 0, -0.1)
    )
    return counter + (till.move(x=1.15) + goods).move(y=1.31)


def _trolley() -> Mesh:
    corners = [(0.5, 0.7), (-0.5, 0.7), (-0.5, -0.7), (0.5, -0.7)]
    parts = [
        box((1, 0.08, 1.4), "teal", (0, 0.5, 0)),
        cord([(-0.5, 1.5, -0.95), (0.5, 1.5, -0.95)], 0.07, "coral"),
    ]
    for (x, z), (next_x, next_z) in zip(corners, corners[1:] + corners[:1], strict=True):
        parts += [cord([(x, y, z), (next_x, y, next_z)], 0.04, "teal") for y in (0.78, 1.0, 1.22)]
        parts += [
            cord([(x, 0.2, z), (x, 1.22, z)], 0.04, "teal"),
            disc(0.15, 0.1, "ink").rotate(z=90).move(x + 0.05, 0.15, z),
        ]
    parts.append(cord([(0.5, 1.22, -0.7), (0.5, 1.5, -0.95)], 0.04, "teal").mirrored())
    shopping = _cereal("pink").scale(1.3).move(0.1, 0.58, -0.35) + ball(0.32, "leaf", (0, 0.9, 0.3))
    return merge([*parts, shopping, cord([(-0.3, 0.7, 0), (-0.35, 1.6, 0.2)], 0.11, "wood_light")])


def _tin_pyramid() -> Mesh:
    tins = (
        _tin(_COLORS[tier * 2]).move((index - (3 - tier) / 2) * 0.42, 0.4 + tier * 0.42, 0)
        for tier in range(4)
        for index in range(4 - tier)
    )
    return merge([box((1.9, 0.4, 1.0), "butter", radius=0.1), *tins])
