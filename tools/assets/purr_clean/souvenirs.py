"""The three keepsakes hidden in each place away from home, named as in keepsakes.py."""

import numpy as np

from tools.assets.kit import (
    Mesh,
    circle,
    cone,
    hull,
    lathe,
    merge,
    prism,
    rectangle,
    rounded,
    star,
    torus,
    tube,
)
from tools.assets.parts import ball, box, cord, decal, disc, heart, plaque
from tools.assets.purr_clean import faces
from tools.assets.purr_clean import knickknacks as small
from tools.assets.purr_clean.pastries import cupcake


def models() -> dict[str, Mesh]:
    kinds = (
        *(gold_star, lucky_coupon, tuna_tin),
        *(four_leaf_clover, snail_shell, garden_gnome),
        *(cupcake_candle, cookie_cutter, small.chef_hat),
        *(pearl, starfish, message_bottle),
    )
    return {kind.__name__: kind() for kind in kinds}


def gold_star() -> Mesh:
    tip = hull(ball((0.25, 0.25, 0.14), "#ffc933") + ball(0.06, "#ffc933", (0, 0.48, 0)))
    face = faces.eyes(0.1, 0.04, 0.13, 0.035) + faces.smile(-0.05, 0.14, 0.06)
    ribbon = plaque(
        [(0.02, 0), (0.2, 0), (0.3, -0.68), (0.18, -0.6), (0.1, -0.72)], 0.03, "blue", (0, 0, -0.08)
    )
    return merge(tip.rotate(z=turn) for turn in range(0, 360, 72)) + face + ribbon.mirrored()


def lucky_coupon() -> Mesh:
    half = [(0.5, -0.3), (0.5, -0.1), (0.42, -0.06), (0.42, 0.06), (0.5, 0.1), (0.5, 0.3)]
    ticket = plaque([*half, *((-x, -y) for x, y in half)], 0.05, "#f7708a")
    dots = merge(
        decal(circle(0.018, 6), "#f7708a", (0.16, y, 0.04)) for y in np.linspace(-0.18, 0.18, 6)
    )
    face = decal(rectangle(0.74, 0.46, 0.04), "cream", (0, 0, 0.03)) + dots
    face += small.paw_print(0.17, "brass").move(-0.11, 0, 0.04) + decal(
        star(5, 0.08, 0.04), "teal", (0.27, 0, 0.04)
    )
    return (ticket + face.around(2)).rotate(z=14)


def tuna_tin() -> Mesh:
    tin = disc(0.44, 0.36, "steel") + disc(0.45, 0.24, "blue", (0, 0.06, 0))
    tin += torus(0.42, 0.03, "steel_light", 16, 5).move(y=0.36) + disc(
        0.36, 0.02, "butter", (0, 0.35, 0)
    )
    fish = small.fish_drawing(0.22, "coral").rotate(x=-90).move(0.05, 0.38, 0.06)
    pull = torus(0.07, 0.02, "steel_dark", 10, 5).move(0, 0.39, -0.22)
    return (
        tin + fish + pull + ball((0.02, 0.05, 0.05), "white", (0.445, 0.18, 0)).around(10)
    ).rotate(x=42)


def four_leaf_clover() -> Mesh:
    blade = plaque(heart(0.22), 0.06, "#45b861", (0, 0.24, 0)) + plaque(
        heart(0.11), 0.075, "grass", (0, 0.2, 0)
    )
    leaves = merge(blade.rotate(z=turn) for turn in range(45, 360, 90))
    ladybird = ball((0.07, 0.08, 0.05), "red", (0.24, 0.22, 0.05)) + ball(
        0.04, "ink", (0.24, 0.3, 0.05)
    )
    return (
        leaves
        + ladybird
        + cord([(0, 0, -0.03), (0, -0.4, -0.04), (0.12, -0.65, 0)], 0.035, "leaf_dark")
    )


def snail_shell() -> Mesh:
    turns = np.linspace(0, 5 * np.pi, 45)
    reach = 0.02 + 0.36 * (turns / turns[-1]) ** 1.6
    path = np.column_stack([reach * np.sin(turns), reach * np.cos(turns), 0.12 - turns / 130])
    radii = np.interp(turns, (0, turns[-1]), (0.05, 0.21))
    bands = merge(
        tube(
            path[start : start + 3], radii[start : start + 3], ("#e8955c", "cream")[start // 2 % 2]
        )
        for start in range(0, len(path) - 2, 2)
    )
    return bands + ball((0.07, 0.15, 0.15), "bark", (-0.17, -0.38, 0))


def garden_gnome() -> Mesh:
    side = ball((0.1, 0.06, 0.14), "bark", (0.11, 0.05, 0.06)) + ball(
        0.06, "peach", (0.26, 0.25, 0.08)
    )
    side += cord([(0.16, 0.42, 0), (0.25, 0.28, 0.05)], 0.06, "blue")
    return merge(
        [
            ball((0.24, 0.26, 0.21), "blue", (0, 0.28, 0)),
            side.mirrored(),
            ball(0.18, "peach", (0, 0.6, 0.02)),
            hull(
                ball((0.17, 0.08, 0.1), "white", (0, 0.5, 0.13))
                + ball(0.03, "white", (0, 0.24, 0.25))
            ),
            ball(0.05, "coral", (0, 0.58, 0.21)),
            faces.eyes(0.075, 0.64, 0.175, 0.022),
            cone(0.21, 0.025, 0.44, "red", segments=14).rotate(x=-10).move(0, 0.9, -0.03),
        ]
    )


def cupcake_candle() -> Mesh:
    flame = hull(ball(0.055, "orange", (0, 0.98, 0)) + ball(0.01, "orange", (0, 1.12, 0)))
    sprinkles = ball(0.025, "yellow", (0.29, 0.43, 0)).around(7) + ball(
        0.025, "white", (0.2, 0.55, 0)
    ).around(5)
    return cupcake() + sprinkles + disc(0.035, 0.28, "blue", (0, 0.64, 0)) + flame


def cookie_cutter() -> Mesh:
    outline = rounded(
        [
            (-0.5, -0.1),
            (-0.3, -0.4),
            (0.3, -0.4),
            (0.5, -0.1),
            (0.42, 0.5),
            (0.16, 0.28),
            (-0.16, 0.28),
            (-0.42, 0.5),
        ],
        0.12,
    )
    cutter = prism(outline, 0.24, "#e88a63", 0.01, [outline * 0.87]).rotate(x=90)
    return (
        cutter
        + plaque(outline * 0.88, 0.08, "wood_pale")
        + faces.eyes(0.17, 0, 0.04, 0.045)
        + faces.smile(-0.13, 0.05)
    )


def pearl() -> Mesh:
    fan = merge(
        hull(ball(0.05, color) + ball((0.13, 0.06, 0.14), color, (0, 0.06, 0.6))).rotate(y=turn)
        for turn, color in zip(range(-40, 41, 20), ("purple", "lavender") * 3, strict=False)
    )
    return fan + fan.scale(1, -1, 1).rotate(x=-85) + ball(0.22, "#fff3f6", (0, 0.28, 0.36))


def starfish() -> Mesh:
    arm = cord([(0, 0, 0), (0.02, 0.25, 0), (0.09, 0.48, 0)], (0.18, 0.06), "#ff8560").scale(
        1, 1, 0.7
    )
    arm += ball(0.028, "cream", (0.02, 0.25, 0.08)) + ball(0.022, "cream", (0.055, 0.38, 0.06))
    face = faces.eyes(0.07, 0.04, 0.125, 0.03) + faces.smile(-0.04, 0.13, 0.05)
    return merge(arm.rotate(z=turn) for turn in range(0, 360, 72)) + face


def message_bottle() -> Mesh:
    profile = [(0, 0), (0.23, 0), (0.23, 0.55), (0.09, 0.72), (0.09, 0.88), (0, 0.88)]
    glass = lathe(rounded(profile, 0.07, 2, closed=False), "#63d3c4", 14)
    letter = box((0.26, 0.38, 0.48), "cream", (0, 0.1, 0), 0.04) + plaque(
        heart(0.08), 0.5, "red", (0, 0.3, 0)
    )
    cork = disc(0.075, 0.16, "wood", (0, 0.85, 0)) + torus(0.095, 0.025, "white", 12, 5).move(
        y=0.78
    )
    return (glass + letter + cork).rotate(z=-35)
