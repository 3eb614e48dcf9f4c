"""The cozy furniture that the home rooms share, in each room's accent colour."""

from tools.assets.kit import (
    Mesh,
    circle,
    cone,
    cut,
    hull,
    lathe,
    merge,
    prism,
    rectangle,
    rounded,
    star,
    torus,
)
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, cord, decal, disc, heart, plaque
from tools.assets.purr_clean import knickknacks as small
from tools.assets.purr_clean.knickknacks import deeper, legs, paler

ACCENTS = {
    "pink": "#fb9dbb",
    "yellow": "#ffd977",
    "lilac": "#bfa9f0",
    "mint": "#8fdcbd",
    "coral": "#f5a07f",
}


def furniture() -> dict[str, Mesh]:
    pieces = {f"sofa_{name}": _sofa(3, color) for name, color in ACCENTS.items()}
    pieces |= {f"armchair_{name}": _sofa(1, ACCENTS[name]) for name in ("yellow", "mint", "pink")}
    return pieces | {
        "coffee_table": _coffee_table(),
        "tv_cabinet": _tv_cabinet(),
        "floor_lamp": _floor_lamp(),
        "bookshelf": _bookshelf(),
        "fireplace": _fireplace(),
        "cat_tree": _cat_tree(),
        "cat_bed": _cat_bed(),
        "fish_tank": _fish_tank(),
        "yarn_basket": _yarn_basket(),
    }


def _sofa(seats: int, color: Color) -> Mesh:
    width = seats * 1.2
    arm = box((0.46, 0.95, 1.75), color, (width / 2 + 0.2, 0.25, 0), 0.2)
    arm += cord([(width / 2 + 0.22, 1.15, -0.55), (width / 2 + 0.22, 1.15, 0.62)], 0.29, color)
    parts = [
        legs(width + 0.3, 1.3, 0.3),
        box((width + 0.3, 0.45, 1.7), deeper(color), (0, 0.25, 0), 0.12),
        box((width + 0.5, 1.75, 0.45), color, (0, 0.25, -0.68), 0.22),
        arm.mirrored(),
    ]
    for seat in range(seats):
        x = (seat - (seats - 1) / 2) * 1.2
        back = box((1.18, 1.15, 0.42), paler(color, 0.15), radius=0.2) + ball(
            0.06, deeper(color), (0, 0.7, 0.2)
        )
        parts += [
            box((1.19, 0.36, 1.4), paler(color, 0.25), (x, 0.66, 0.22), 0.16),
            back.rotate(x=-10).move(x, 0.98, -0.3),
        ]
    if seats == 1:
        return merge([*parts, plaque(heart(0.36), 0.2, "white").rotate(x=-18).move(0, 1.38, 0.05)])
    parts.append(small.cushion(0.85, "butter").rotate(x=-20, y=25).move(-1.3, 1, 0.22))
    parts.append(small.cushion(0.8, "sky").rotate(x=-20, y=-25).move(1.35, 1, 0.22))
    for stripe, wool in enumerate(("white", "lavender", "white", "lavender", "white")):
        x = 0.05 + stripe * 0.17
        parts.append(box((0.18, 0.72, 1.0), wool, (x, 0.34, 0.47), 0.07))
    return merge(parts)


def _coffee_table() -> Mesh:
    top = prism(rectangle(2.7, 1.5, 0.7, 5), 0.16, "wood_light", 0.05).move(y=0.84)
    doily = disc(0.42, 0.015, "white") + disc(0.11, 0.014, "white", (0.42, 0, 0)).around(12)
    on_top = [
        (doily + small.teapot("sky")).move(0.1, 0, -0.1),
        small.mug("pink").move(0.85, 0, 0.25),
        small.book_stack(2).move(-0.8, 0, 0.05),
    ]
    return top + legs(1.9, 0.85, 0.8, radius=0.13) + merge(on_top).move(y=0.92)


def _tv_cabinet() -> Mesh:
    cabinet = box((3.8, 0.9, 1.1), "wood_light", (0, 0.28, 0), 0.1) + legs(3.2, 0.7, 0.3)
    doors = (
        small.drawer(1.08, 0.66, color).move(x, 0.4, 0.53)
        for x, color in ((-1.18, "mint"), (0, "cream"), (1.18, "pink"))
    )
    fish = decal(circle(0.3, 14) * (1.3, 0.85), "orange") + decal(
        [(-0.25, 0), (-0.65, 0.25), (-0.65, -0.25)], "orange"
    )
    fish += decal(circle(0.05, 8), "ink", (0.2, 0.05, 0.01))
    show = decal(rectangle(2.05, 1.2, 0.2), "#a9e6fb") + fish.move(0, 0, 0.01)
    show += merge(
        decal(circle(size, 10), "white", (x, y, 0.01))
        for x, y, size in ((0.55, 0.2, 0.06), (0.7, 0.4, 0.09))
    )
    ear = plaque(
        rounded([(0.5, 0), (1.15, 0), (1.0, 0.6)], 0.12), 0.25, "#7d68a0", (0, 2.65, -0.05)
    )
    television = box((2.4, 1.5, 0.4), "#7d68a0", (0, 1.3, -0.05), 0.18) + ear.mirrored()
    television += box((0.9, 0.16, 0.5), "#7d68a0", (0, 1.16, -0.05)) + show.move(
        0, 2.05, 0.16
    ).finish("unlit")
    return merge(
        [
            cabinet,
            *doors,
            television,
            small.seedling("coral").move(1.55, 1.18, 0.1),
            small.jar("sky").move(-1.55, 1.18, 0.1),
        ]
    )


def _floor_lamp() -> Mesh:
    beads = merge(ball(0.12, "wood_light", (0, y, 0)) for y in (0.3, 1.5, 2.5))
    return (
        disc(0.45, 0.16, "wood")
        + disc(0.06, 2.8, "wood")
        + beads
        + small.shade(0.72, "pink").move(y=2.7)
    )


def _bookshelf() -> Mesh:
    return merge(
        [
            small.shelving(2.6, 3, "wood_light", "peach"),
            small.books(2.2, 1).move(0, 0.3, 0.1),
            small.books(1.4, 2).move(-0.42, 1.25, 0.1),
            small.teddy("wood").scale(0.72).move(0.75, 1.25, 0.1),
            small.books(1.3, 3).move(0.48, 2.2, 0.1),
            small.book_stack().move(-0.7, 2.2, 0.1),
            small.seedling("sky").scale(1.3).move(-0.7, 3.2, 0),
            small.jar("pink").move(0.7, 3.2, 0),
        ]
    )


def _fireplace() -> Mesh:
    arch = plaque(rectangle(1.7, 3.0, 0.8, 5), 1.2, "white", (0, 0.1, 0.4))
    parts = [
        cut(box((3, 2.1, 0.9), "#fbe6d8", radius=0.08), arch),
        box((1.9, 1.7, 0.1), "#7a4f63", (0, 0, -0.2)),
    ]
    parts += [
        box((3.4, 0.22, 1.1), "wood_light", (0, 2.05, 0.03), 0.08),
        box((3.3, 0.16, 1.3), "#eec6b8", (0, 0, 0.15)),
    ]
    for x, y in ((1.2, 0.35), (1.1, 0.75), (1.22, 1.15), (1.02, 1.6), (0.4, 1.74)):
        parts.append(box((0.42, 0.2, 0.08), "#f3b3a0", (x, y, 0.44), 0.03).mirrored())
    parts += [cord([(-0.5, 0.28, z), (0.5, 0.3, 0.5 - z)], 0.12, "bark") for z in (0.1, 0.4)]
    for x, size in ((-0.32, 0.6), (0, 0.95), (0.32, 0.7)):
        flame = hull(ball(0.23, "orange") + ball(0.02, "orange", (x / 4, size, 0)))
        parts.append(
            flame.shade("#ffe56e", lambda x, y, z: 0.9 - y * 1.6).move(x, 0.5, 0.22).finish("unlit")
        )
    on_top = small.vase("sky").move(-1.2, 0, 0) + small.books(0.8, 5).move(1.1, 0, 0)
    photo = plaque(rectangle(0.65, 0.7, 0.1), 0.08, "white") + small.cat_face(0.2, "orange").move(
        0, -0.04, 0.05
    )
    return merge([*parts, (on_top + photo.move(-0.1, 0.35, 0)).move(y=2.27)])


def _cat_tree() -> Mesh:
    def post(x: float, y: float, z: float, height: float) -> Mesh:
        rope = [(0.15 + 0.025 * (turn % 2), turn * height / 16) for turn in range(17)]
        return lathe(rope, "wood_pale", 10).move(x, y, z)

    def perch(x: float, y: float, z: float) -> Mesh:
        return (disc(0.55, 0.14, "cream") + torus(0.52, 0.13, "pink", 18).move(y=0.14)).move(
            x, y, z
        )

    den = box((1.15, 1.05, 1.15), "lavender", (-0.3, 0.15, 0), 0.2) + decal(
        circle(0.34), "#6b5590", (-0.3, 0.66, 0.58)
    )
    toy = cord([(0.3, 2.9, 0.35), (0.3, 2.3, 0.35)], 0.015, "white") + plaque(
        star(5, 0.2, 0.1), 0.08, "yellow", (0.3, 2.2, 0.35)
    )
    posts = post(0.62, 0.15, 0.3, 1.5) + post(-0.2, 1.2, -0.15, 1.7)
    return merge(
        [
            box((1.9, 0.18, 1.5), "cream", radius=0.08),
            den,
            posts,
            perch(0.62, 1.6, 0.3),
            perch(-0.2, 2.85, -0.1),
            toy,
        ]
    )


def _cat_bed() -> Mesh:
    rim = (
        torus(0.68, 0.24, "sky", 24, 10).move(y=0.24)
        + hull(
            ball(0.2, "sky", (0.38, 0.4, -0.56)) + ball(0.04, "sky", (0.46, 0.85, -0.6))
        ).mirrored()
    )
    return (
        rim
        + ball((0.62, 0.16, 0.62), "cream", (0, 0.14, 0))
        + small.paw_print(0.28, "pink").rotate(x=-90).move(y=0.305)
    )


def _fish_tank() -> Mesh:
    table = disc(0.65, 0.14, "wood_light", (0, 1.05, 0)) + legs(0.75, 0.75, 1.1)
    bowl = ball((0.46, 0.42, 0.46), "#a9e2f7", (0, 1.55, 0)) + torus(
        0.27, 0.05, "white", 16, 6
    ).move(y=1.9)
    fish = ball((0.16, 0.11, 0.05), "orange") + cone(0.1, 0.02, 0.16, "orange", segments=8).rotate(
        z=-90
    ).scale(1, 1, 0.5).move(x=-0.18)
    return (
        table
        + bowl
        + (fish + ball(0.025, "ink", (0.08, 0.02, 0.04))).move(0.03, 1.58, 0.45).around(3)
    )


def _yarn_basket() -> Mesh:
    weave = merge(
        torus(0.52 + y * 0.2, 0.08, "wood_light" if row % 2 else "wood", 18, 6).move(y=y)
        for row, y in enumerate((0.08, 0.22, 0.36, 0.5))
    )
    wool = merge(
        small.yarn_ball(0.29, color).move(0.28, 0.35, 0).rotate(y=turn)
        for turn, color in ((0, "pink"), (120, "teal"), (240, "butter"))
    )
    needles = merge(
        cord([(0, 0.6, 0), (x, 1.35, -0.1)], 0.025, "steel") + ball(0.06, "coral", (x, 1.35, -0.1))
        for x in (-0.25, 0.15)
    )
    return disc(0.52, 0.45, "wood") + weave + wool + needles
