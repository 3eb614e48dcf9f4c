"""The bakery's furniture."""

import numpy as np

from tools.assets.kit import Mesh, circle, cone, lathe, merge, rectangle, torus
from tools.assets.parts import ball, box, cord, decal, disc, heart, plaque
from tools.assets.purr_clean import knickknacks as small
from tools.assets.purr_clean.pastries import baguette, cake, croissant, cupcake, doughnut, loaf

_COCOA = "#a9705a"


def furniture() -> dict[str, Mesh]:
    return {
        "brick_oven": _brick_oven(),
        "bread_rack": _bread_rack(),
        "cake_counter": _cake_counter(),
        "dough_mixer": _dough_mixer(),
        "kneading_table": _kneading_table(),
        "cafe_table": _cafe_table(),
        "baguette_basket": _baguette_basket(),
        "chalkboard": _chalkboard(),
    }


def _brick_oven() -> Mesh:
    arc = circle(1, 16)[:9]
    mouth = decal(arc * 0.82, "#c2523f").shade("#ffd66e", lambda x, y, z: 1 - y * 1.3)
    bricks = merge(
        box((0.34, 0.32, 0.7), ("#d9785f", "#e8967a")[index % 2], (0, 0.8, 0)).rotate(z=turn)
        for index, turn in enumerate(np.linspace(-80, 80, 9))
    )
    logs = merge(
        disc(0.15, 0.4, "bark").rotate(x=90).move(x, y, 0.9)
        + decal(circle(0.11, 10), "wood_pale", (x, y, 1.305))
        for x, y in (
            (-0.48, 0.17),
            (-0.16, 0.17),
            (0.16, 0.17),
            (0.48, 0.17),
            (-0.32, 0.44),
            (0, 0.44),
            (0.32, 0.44),
        )
    )
    patches = merge(
        box((0.5, 0.22, 0.06), "#f0b49c", (x, y, 1.15), 0.025)
        for x, y in ((1.3, 0.2), (1.1, 0.5), (1.35, 0.8))
    )
    ear = cone(0.42, 0.06, 0.75, "#f7dcc0", segments=12).rotate(z=-28).move(0.98, 2.95, 0)
    return merge(
        [
            box((3.4, 1.2, 2.3), "#d9785f", radius=0.08),
            plaque(rectangle(1.5, 0.85, 0.25), 0.04, "#7a4f63", (0, 0.45, 1.15)),
            logs,
            box((3.6, 0.18, 2.6), "cream", (0, 1.15, 0.1), 0.08),
            lathe(circle(1, 24)[:7] * (1.6, 1.7), "#f7dcc0", 20)
            .scale(1, 1, 0.62)
            .move(0, 1.3, -0.1),
            (ear + patches).mirrored(),
            bricks.move(0, 1.33, 0.7),
            mouth.move(0, 1.33, 0.93).finish("unlit"),
            loaf().move(0, 1.33, 1.15),
            disc(0.3, 2.8, _COCOA, (0, 2.7, -0.4)),
            disc(0.37, 0.16, "brass", (0, 3.6, -0.4)),
        ]
    )


def _bread_rack() -> Mesh:
    parts = [small.shelving(3.4, 3, _COCOA, "cream")]
    for index, x in enumerate((-1.05, 0, 1.05)):
        parts += [
            loaf().scale(1.15).move(x, 0.3, 0.12),
            croissant().rotate(x=35).move(x, 1.42, 0.15),
        ]
        parts.append(small.jar(("red", "orange", "purple")[index]).move(x, 3.2, 0))
    for x, color in zip(
        np.linspace(-1.2, 1.2, 5), ("#ff8fb8", "bark", "mint", "white", "purple"), strict=True
    ):
        parts.append(doughnut(color).rotate(x=65).move(x, 2.5, 0.15))
    return merge(parts)


def _cake_counter() -> Mesh:
    scallops = merge(
        plaque(circle(0.19, 12), 1.38, "white", (x, 1.05, 0)) for x in np.linspace(-1.7, 1.7, 10)
    )
    stripes = merge(
        box((0.19, 0.9, 1.33), "#bfe9e0", (x, 0.1, 0), 0.02) for x in np.linspace(-1.52, 1.52, 9)
    )
    counter = (
        box((3.8, 1.1, 1.3), "#5cbfb5", radius=0.08)
        + stripes
        + scallops
        + box((4, 0.16, 1.5), "white", (0, 1.08, 0), 0.07)
    )
    stand = cone(0.25, 0.07, 0.3, "brass").move(y=0.15) + disc(0.58, 0.05, "white", (0, 0.28, 0))
    goods = [
        (stand + cake("#f78fb0").move(y=0.33) + cake("#f78fb0").scale(0.6).move(y=0.75)).move(
            x=-1.25
        ),
        (stand + cake(_COCOA).move(y=0.33)).move(x=1.25),
        *(cupcake().scale(0.7).move(x, 0, z) for x, z in ((-0.3, 0.35), (0.3, 0.35), (0, -0.15))),
    ]
    return counter + merge(goods).move(y=1.24)


def _dough_mixer() -> Mesh:
    color = "#f7798a"
    bowl = lathe(
        [(0, 0.2), (0.35, 0.2), (0.62, 0.55), (0.68, 1.15), (0, 1.1)], "steel", 20, 60
    ) + torus(0.67, 0.05, "steel_light", 20, 6).move(y=1.15)
    whisk = (
        torus(0.2, 0.02, "steel_dark", 12, 4).rotate(x=90).scale(1, 1.6, 1).around(3).move(y=1.45)
    )
    return merge(
        [
            box((1.9, 0.24, 1.3), color, (-0.15, 0, 0), 0.11),
            box((0.5, 1.9, 0.6), color, (-0.82, 0.1, 0), 0.22),
            cord([(-0.75, 2.1, 0), (0.25, 2.1, 0)], 0.4, color),
            plaque(circle(0.15, 12), 0.86, "cream", (-0.6, 2.1, 0)),
            (bowl + whisk + ball((0.58, 0.2, 0.58), "#ffe9bd", (0, 1.12, 0))).move(x=0.15),
        ]
    )


def _kneading_table() -> Mesh:
    table = (
        small.legs(2.5, 1, 1.2, "#7fa9dd", 0.15)
        + box((2.8, 0.3, 1.2), "#7fa9dd", (0, 0.95, 0))
        + box((3, 0.2, 1.45), "wood_light", (0, 1.2, 0), 0.08)
    )
    pin = cord([(-0.4, 0.12, 0), (0.4, 0.12, 0)], 0.12, "wood") + cord(
        [(-0.72, 0.12, 0), (0.72, 0.12, 0)], 0.05, "red"
    )
    eggs = small.wicker(0.36, 0.26) + ball((0.11, 0.14, 0.11), "white", (0.13, 0.3, 0)).around(3)
    biscuits = merge(
        plaque(heart(0.15), 0.05, "wood").rotate(x=-90).move(x, 0.07, 0.35)
        for x in (0.6, 0.95, 1.3)
    )
    on_top = (
        ball((0.6, 0.07, 0.45), "#ffe9bd", (-0.6, 0.03, 0.1))
        + pin.rotate(y=25).move(-0.6, 0.07, 0)
        + eggs.move(0.9, 0, -0.25)
        + biscuits
    )
    return table + small.drawer(1, 0.22, "white").move(0, 0.98, 0.6) + on_top.move(y=1.4)


def _cafe_table() -> Mesh:
    table = (
        cone(0.42, 0.08, 0.25, _COCOA).move(y=0.125)
        + disc(0.07, 1.1, _COCOA)
        + disc(0.75, 0.1, "white", (0, 1.05, 0))
    )
    table += ball((0.05, 0.13, 0.15), "pink", (0.73, 1.03, 0)).around(16)
    table += (
        small.mug("teal").move(x=-0.35)
        + croissant().scale(0.7).move(0.25, 0.1, 0.2)
        + small.vase("butter").scale(0.6).move(0.1, 0, -0.35)
    ).move(y=1.15)
    back = cord(
        [(0, 0.65, -0.3), (0.1, 1.3, -0.33), (0.12, 1.5, 0), (0.1, 1.3, 0.33), (0, 0.65, 0.3)],
        0.04,
        _COCOA,
    )
    chair = (
        small.legs(0.5, 0.5, 0.62, _COCOA, 0.06)
        + disc(0.42, 0.16, "#f7798a", (0, 0.58, 0))
        + back.move(x=0.3)
    )
    chair += plaque(heart(0.18), 0.05, "pink").rotate(y=90).move(0.41, 1.25, 0)
    return table + chair.move(x=1.15).mirrored()


def _baguette_basket() -> Mesh:
    sticks = baguette().rotate(x=11).move(0, 0.3, 0.14).around(5)
    return small.wicker(0.6, 0.95) + sticks + small.bow(0.25, "red").move(0, 0.7, 0.58)


def _chalkboard() -> Mesh:
    board = plaque(rectangle(1.1, 1.3, 0.1), 0.08, "wood") + decal(
        rectangle(0.9, 1.1, 0.05), "slate", (0, 0, 0.045)
    )
    board += small.cat_face(0.2, "white").move(0, 0.2, 0.05)
    board += merge(
        decal(rectangle(width, 0.05), color, (0, y, 0.05))
        for width, y, color in ((0.65, -0.15, "pink"), (0.5, -0.28, "butter"), (0.6, -0.41, "mint"))
    )
    return board.move(y=-0.65).rotate(x=-17).around(2).grounded()
