"""The three keepsakes hidden in each room of the house. A function's name is its keepsake's id."""

import numpy as np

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
    tube,
)
from tools.assets.parts import ball, box, cord, decal, disc, heart, plaque
from tools.assets.purr_clean import faces
from tools.assets.purr_clean import knickknacks as small


def models() -> dict[str, Mesh]:
    kinds = (
        *(golden_bell, lost_remote, family_photo),
        *(tiny_teapot, fish_magnet, honey_spoon),
        *(moon_charm, teddy_bear, silk_ribbon),
        *(paper_crane, silver_thimble, rainbow_button),
        *(snow_globe, old_key, toy_boat),
    )
    return {kind.__name__: kind() for kind in kinds}


def golden_bell() -> Mesh:
    profile = [
        (0, 0.12),
        (0.4, 0.06),
        (0.44, 0.13),
        (0.3, 0.28),
        (0.26, 0.58),
        (0.16, 0.72),
        (0, 0.76),
    ]
    bell = lathe(profile, "#ffc433", 18, 70) + torus(0.31, 0.025, "butter", 18, 5).move(y=0.27)
    return (
        bell + ball(0.1, "wood_dark", (0, 0.04, 0)) + small.bow(0.32, "red").move(0, 0.8, 0.08)
    ).rotate(z=12)


def lost_remote() -> Mesh:
    keys = merge(
        ball((0.05, 0.04, 0.03), color, (index % 3 * 0.13 - 0.13, 0.15 + index // 3 * 0.13, 0.08))
        for index, color in enumerate(("yellow", "green", "blue", *["white"] * 6))
    )
    return merge(
        [
            box((0.48, 1, 0.16), "#7d68a0", radius=0.075),
            keys,
            small.paw_print(0.13, "pink").move(0, 0.64, 0.085),
            ball((0.06, 0.06, 0.03), "red", (0.11, 0.87, 0.08)),
        ]
    ).rotate(x=-15, z=-15)


def family_photo() -> Mesh:
    cats = merge(
        small.cat_face(size, color).move(x, y, z)
        for size, color, x, y, z in (
            (0.17, "orange", -0.19, 0.04, 0.06),
            (0.16, "stone", 0.19, 0.05, 0.06),
            (0.115, "white", 0, -0.16, 0.08),
        )
    )
    corners = merge(ball(0.07, "butter", (x, y, 0.03)) for x, y in rectangle(0.92, 0.76))
    frame = plaque(rectangle(1, 0.84, 0.1), 0.09, "brass") + corners
    photo = frame + decal(rectangle(0.82, 0.66, 0.05), "sky", (0, 0, 0.05)) + cats
    return photo.rotate(x=-14) + cord([(0, 0.15, -0.1), (0, -0.38, -0.35)], 0.04, "wood_dark")


def tiny_teapot() -> Mesh:
    daisies = small.blossom(0.1, "white").move(0, 0.25, 0.305).around(2)
    return small.teapot("#f77fa8") + daisies + disc(0.2, 0.04, "brass", (0, -0.02, 0))


def fish_magnet() -> Mesh:
    tail = plaque(rounded([(-0.25, 0), (-0.7, 0.3), (-0.6, 0), (-0.7, -0.3)], 0.07), 0.1, "orange")
    fin = plaque(rounded([(-0.2, 0.2), (-0.15, 0.45), (0.2, 0.25)], 0.06), 0.07, "orange")
    stripes = merge(
        ball((0.05, height, 0.135), "white", (x, 0, 0))
        for x, height in ((-0.17, 0.27), (0.03, 0.3))
    )
    eye = ball((0.055, 0.06, 0.135), "ink", (0.24, 0.07, 0))
    return (
        ball((0.42, 0.3, 0.13), "blue")
        + tail
        + fin
        + stripes
        + eye
        + ball(0.05, "pink", (0.42, -0.03, 0))
    )


def honey_spoon() -> Mesh:
    ridges = merge(
        disc(radius, 0.07, "wood", (0, index * 0.09, 0))
        for index, radius in enumerate((0.13, 0.19, 0.21, 0.19, 0.13))
    )
    dipper = (
        ridges
        + cord([(0, 0, 0), (0, 1, 0)], 0.045, "wood_light")
        + ball(0.08, "wood", (0, 1.02, 0))
    )
    honey = ball((0.2, 0.15, 0.2), "#ffb81f", (0.04, 0.18, 0)) + ball((0.36, 0.06, 0.3), "#ffb81f")
    bee = (
        ball((0.12, 0.09, 0.09), "yellow")
        + ball((0.03, 0.094, 0.094), "ink")
        + ball(0.02, "ink", (-0.08, 0.03, 0.06))
    )
    bee += ball((0.05, 0.08, 0.02), "white", (0.04, 0.13, 0)).mirrored()
    return dipper.rotate(z=-28).move(y=0.12) + honey + bee.move(0.24, 0.86, 0.03)


def moon_charm() -> Mesh:
    moon = cut(
        ball((0.45, 0.45, 0.15), "#ffd95e"),
        disc(0.36, 1, "white", (0, -0.5, 0)).rotate(x=90).move(0.22, 0.1, 0),
    )
    ring = torus(0.09, 0.025, "brass", 12, 5).rotate(x=90).move(-0.05, 0.5, 0)
    pendant = plaque(rounded(star(5, 0.19, 0.09), 0.02), 0.08, "purple", (0.18, 0.06, 0))
    thread = cord([(0.02, 0.42, 0), (0.18, 0.2, 0)], 0.012, "brass")
    face = ball((0.04, 0.05, 0.15), "ink", (-0.27, 0.03, 0)) + ball(
        (0.06, 0.04, 0.145), "pink", (-0.25, -0.11, 0)
    )
    return moon + ring + pendant + thread + face


def teddy_bear() -> Mesh:
    tummy = plaque(heart(0.1), 0.05, "pink", (0, 0.27, 0.23))
    return small.teddy("#c98a55") + tummy + small.bow(0.15, "teal").move(0, 0.52, 0.21)


def silk_ribbon() -> Mesh:
    tails = cord(
        [(0.05, -0.1, 0), (0.3, -0.6, 0.1), (0.25, -0.95, 0), (0.55, -1.15, 0.05)],
        (0.08, 0.13),
        "#f76f9f",
    )
    return small.bow(1, "#f76f9f") + tails.mirrored() + ball(0.15, "white", (0, 0, 0.16))


def paper_crane() -> Mesh:
    def fold(color: str, *corners: tuple[float, float, float]) -> Mesh:
        return hull(merge(ball(0.008, color, corner) for corner in corners)).faceted()

    paper = "#f7708a"
    body = fold(paper, (0.2, 0, 0), (-0.2, 0, 0), (0, 0.3, 0), (0, 0.05, 0.14), (0, 0.05, -0.14))
    neck = fold(paper, (0.05, 0.02, 0.06), (0.05, 0.02, -0.06), (0.24, 0, 0), (0.45, 0.62, 0))
    beak = fold("white", (0.45, 0.62, 0), (0.4, 0.52, 0.03), (0.4, 0.52, -0.03), (0.62, 0.48, 0))
    wing = fold(
        "#ff93a8", (0.2, 0.16, 0.06), (-0.2, 0.16, 0.06), (0, 0.1, 0.12), (-0.05, 0.58, 0.58)
    )
    return (body + neck.mirrored() + beak + wing + wing.scale(1, 1, -1)).rotate(y=-25)


def silver_thimble() -> Mesh:
    cup = lathe([(0, 0), (0.33, 0), (0.27, 0.55), (0.2, 0.68), (0, 0.73)], "steel", 18, 70)
    dimples = merge(
        ball((0.012, 0.028, 0.028), "steel_dark", (0.33 - y * 0.11, y, 0))
        .around(12)
        .rotate(y=row * 15)
        for row, y in enumerate((0.33, 0.42, 0.51))
    )
    band = cone(0.335, 0.318, 0.16, "teal", 0.01).move(y=0.16) + plaque(
        heart(0.07), 0.68, "white", (0, 0.17, 0)
    )
    return (cup + dimples + band + torus(0.33, 0.045, "steel_light", 18, 6).move(y=0.04)).rotate(
        z=10
    )


def rainbow_button() -> Mesh:
    rings = merge(
        torus(0.48 - index * 0.065, 0.045, color, 22, 6)
        for index, color in enumerate(("red", "orange", "green", "blue"))
    )
    holes = [circle(0.045, 8) + corner for corner in rectangle(0.19, 0.19)]
    thread = cord([(-0.09, 0.04, -0.09), (0.09, 0.04, 0.09)], 0.022, "purple").mirrored()
    return (rings + prism(circle(0.46), 0.05, "cream", 0.01, holes) + thread).rotate(x=72)


def snow_globe() -> Mesh:
    """Its glass is a ring around a hollow of sky, so that it needs no transparent surface."""
    sky = cut(ball(0.42, "#8fcdf5"), box((1, 1, 1), "white", (0, -0.5, 0.5), 0.01))
    snowman = ball(0.14, "white", (0, -0.17, 0.1)) + ball(0.1, "white", (0, 0.02, 0.1))
    snowman += faces.eyes(0.04, 0.04, 0.19, 0.015) + cone(0.09, 0.01, 0.14, "red", segments=8).move(
        0, 0.17, 0.1
    )
    flakes = merge(ball(0.025, "white", (x, y, 0.02)) for x, y in star(5, 0.33, 0.24))
    rim = torus(0.42, 0.03, "white", 22, 5).rotate(x=90)
    base = cone(0.38, 0.3, 0.2, "red").move(y=-0.42) + ball(
        (0.29, 0.08, 0.29), "white", (0, -0.3, 0)
    )
    return sky + snowman + flakes + rim + base


def old_key() -> Mesh:
    outline = heart(0.26)
    loop = np.column_stack([outline[:, 0], outline[:, 1] + 0.85, np.zeros(len(outline))])
    teeth = merge(
        box((width, 0.08, 0.07), "brass", (width / 2, y, 0), 0.02)
        for width, y in ((0.24, 0), (0.17, 0.13))
    )
    shaft = cord([(0, 0, 0), (0, 0.6, 0)], 0.05, "brass") + torus(
        0.06, 0.03, "wood_dark", 10, 5
    ).move(y=0.5)
    gem = ball((0.09, 0.09, 0.06), "teal", (0, 0.82, 0))
    return (tube([*loop, loop[0]], 0.045, "brass", 6) + shaft + teeth + gem).rotate(z=-22)


def toy_boat() -> Mesh:
    deck = rounded([(-0.45, -0.2), (0.2, -0.22), (0.58, 0), (0.2, 0.22), (-0.45, 0.2)], 0.12)
    keel = hull(prism(deck, 0.04, "red", 0).move(y=0.2) + prism(deck * 0.65, 0.04, "red", 0))
    sails = plaque([(-0.04, 0.32), (-0.04, 0.92), (-0.45, 0.32)], 0.03, "white")
    sails += plaque([(0.05, 0.32), (0.42, 0.32), (0.05, 0.8)], 0.03, "sky")
    flag = plaque([(0, 0.92), (0.2, 0.98), (0, 1.04)], 0.03, "yellow")
    return (
        keel
        + prism(deck * 1.04, 0.05, "cream").move(y=0.23)
        + disc(0.025, 0.85, "wood", (0, 0.2, 0))
        + sails
        + flag
    )
