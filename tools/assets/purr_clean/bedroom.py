"""The Dreamy Bedroom's furniture."""

from tools.assets.kit import Mesh, circle, merge, rectangle, rounded, star
from tools.assets.parts import ball, box, decal, disc, heart, plaque
from tools.assets.purr_clean import knickknacks as small


def furniture() -> dict[str, Mesh]:
    return {
        "double_bed": _bed(),
        "bedside_lamp": _bedside_lamp(),
        "wardrobe": _wardrobe(),
        "dresser": _dresser(),
        "toy_chest": _toy_chest(),
    }


def _bed() -> Mesh:
    cloud = merge(
        ball((size, size, 0.22), "#fff3fa", (x, y, -2.15))
        for x, y, size in (
            (0, 2.1, 1.0),
            (1.05, 1.85, 0.8),
            (-1.05, 1.85, 0.8),
            (1.6, 1.35, 0.55),
            (-1.6, 1.35, 0.55),
        )
    )
    parts = [
        cloud,
        small.legs(3.5, 4, 0.3, radius=0.16),
        box((4, 0.45, 4.5), "wood_light", (0, 0.22, 0), 0.15),
        box((3.7, 0.5, 4.2), "white", (0, 0.6, 0), 0.22),
        box((3.95, 0.75, 3), "#a996ec", (0, 0.5, 0.7), 0.26),
        box((4.02, 0.62, 0.6), "#ffe3ef", (0, 0.7, -0.65), 0.26),
        box((1.45, 0.42, 0.9), "#ffd0e0", radius=0.2).rotate(x=25).move(0.9, 1.15, -1.6).mirrored(),
        small.teddy("wood").rotate(y=-15).move(0.7, 1.25, -0.85),
        plaque(rounded(star(5, 0.5, 0.28), 0.1), 0.25, "butter")
        .rotate(x=-30, z=12)
        .move(-0.6, 1.65, -1.05),
    ]
    twinkle = decal(star(5, 0.2, 0.095), "butter")
    parts += [
        twinkle.rotate(z=column * 25, x=0)
        .rotate(x=-90)
        .move(column * 0.7 + row % 2 * 0.35 - 1.4, 1.256, 0.1 + row * 0.52)
        for row in range(4)
        for column in range(5 - row % 2)
    ]
    parts += [twinkle.scale(0.6).move(x * 0.7, 0.88, 2.206) for x in range(-2, 3)]
    return merge(parts)


def _bedside_lamp() -> Mesh:
    stand = box((1.25, 1.0, 1.1), "white", (0, 0.25, 0), 0.1) + small.legs(0.9, 0.8, 0.3)
    drawers = merge(small.drawer(1.0, 0.36, "lavender").move(0, y, 0.53) for y in (0.36, 0.78))
    return stand + drawers + small.table_lamp("pink").move(0, 1.25, -0.05)


def _wardrobe() -> Mesh:
    door = box((1.15, 2.6, 0.1), "#dff0ff", (0.61, 0.95, 0.65), 0.04) + ball(
        0.08, "brass", (0.18, 2.1, 0.75)
    )
    door += plaque(rectangle(0.7, 1.9, 0.33), 0.05, "white", (0.68, 2.3, 0.71)) + plaque(
        heart(0.18), 0.05, "pink", (0.68, 2.75, 0.75)
    )
    case = box((2.7, 3.5, 1.3), "#b5d5f7", (0, 0.25, 0), 0.12) + box(
        (2.95, 0.2, 1.5), "white", (0, 3.7, 0), 0.09
    )
    hatbox = disc(0.45, 0.45, "pink", (-0.6, 3.9, 0)) + disc(0.49, 0.12, "white", (-0.6, 4.3, 0))
    return (
        case
        + small.legs(2.2, 0.9, 0.3)
        + door.mirrored()
        + small.drawer(2.35, 0.45, "#dff0ff").move(0, 0.4, 0.65)
        + hatbox
    )


def _dresser() -> Mesh:
    drawers = merge(
        small.drawer(1.15, 0.48, "blush").move(0.63, y, 0.53) for y in (0.42, 0.98)
    ).mirrored()
    mirror = plaque(circle(0.85), 0.12, "brass") + decal(circle(0.73), "#dff4ff", (0, 0, 0.07))
    mirror += merge(
        decal(rectangle(width, 0.9), "white", (x, 0, 0.08)).rotate(z=-35)
        for x, width in ((-0.25, 0.16), (0, 0.06))
    )
    on_top = (
        mirror.move(0, 0.9, -0.35)
        + small.vase("lavender").move(1.05, 0, 0.1)
        + small.jar("mint", 0.3).move(-1, 0, 0.15)
    )
    return (
        box((2.7, 1.35, 1.1), "white", (0, 0.28, 0), 0.1)
        + small.legs(2.2, 0.7, 0.3)
        + drawers
        + on_top.move(y=1.63)
    )


def _toy_chest() -> Mesh:
    chest = box((1.9, 0.85, 1.1), "sky", radius=0.1) + box(
        (2, 0.18, 1.2), "white", (0, 0.8, 0), 0.08
    )
    stars = merge(plaque(star(5, 0.2, 0.1), 1.14, "butter", (x, 0.42, 0)) for x in (-0.55, 0, 0.55))
    blocks = merge(
        box((0.34, 0.34, 0.34), color).rotate(y=x * 70).move(x, y, 0)
        for x, y, color in ((0.25, 0.98, "coral"), (0.65, 0.98, "mint"), (0.45, 1.32, "yellow"))
    )
    return chest + stars + blocks + small.teddy("pink").scale(0.85).move(-0.45, 0.98, 0)
