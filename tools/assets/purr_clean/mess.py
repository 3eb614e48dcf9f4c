"""The kinds of mess: one function for each, named as in scripts/rules/purr_clean/places.py."""

from tools.assets.kit import Mesh, circle, cone, ellipsoid, hull, lathe, merge, rounded, star, torus
from tools.assets.kit.mesh import Floats
from tools.assets.parts import ball, box, cord, decal, disc, fitted, leaf, plaque
from tools.assets.purr_clean.knickknacks import cat_face, yarn_ball

_SIZE = 0.85


def models() -> dict[str, Mesh]:
    kinds = (
        *(trash_can, red_can, bottle, paper_ball, candy, yarn, banana_peel, fish_bone),
        *(apple_core, sock, dust_bunny, cookie, paint_tube, toy_mouse, milk_carton),
    )
    return {kind.__name__: fitted(kind(), _SIZE).finish("satin") for kind in kinds}


def trash_can() -> Mesh:
    ribs = cord([(0.29, 0.1, 0), (0.345, 0.6, 0)], 0.025, "#7f9bc4").around(10)
    lid = disc(0.41, 0.09, "#b9cde8") + torus(0.1, 0.03, "#7f9bc4", 10, 6).rotate(x=90).move(y=0.1)
    return (
        cone(0.28, 0.36, 0.7, "#9db6d9").move(y=0.35)
        + ribs
        + ball(0.16, "butter", (0.14, 0.72, 0))
        + lid.rotate(z=18).move(-0.03, 0.82, 0)
    )


def red_can() -> Mesh:
    can = (
        disc(0.25, 0.7, "#f2404f")
        + disc(0.22, 0.8, "steel_light", (0, -0.05, 0))
        + disc(0.256, 0.2, "white", (0, 0.25, 0))
    )
    badge = plaque(star(5, 0.09, 0.045), 0.53, "#f2404f", (0, 0.35, 0))
    return (can + badge + torus(0.06, 0.018, "steel_dark", 10, 5).move(0.06, 0.76, 0)).rotate(z=14)


def bottle() -> Mesh:
    profile = [(0, 0), (0.2, 0), (0.2, 0.55), (0.08, 0.74), (0.08, 0.9), (0, 0.9)]
    glass = lathe(rounded(profile, 0.07, 2, closed=False), "#45c79a", 16)
    return (
        glass + disc(0.206, 0.24, "cream", (0, 0.18, 0)) + disc(0.1, 0.1, "coral", (0, 0.86, 0))
    ).rotate(z=-16)


def paper_ball() -> Mesh:
    def crumple(points: Floats) -> Floats:
        return points * (0.75 + (points.round(3) @ (31.7, 57.3, 91.1) % 1)[:, None] * 0.4)

    paper = ellipsoid(0.4, "white", 10).warp(crumple).faceted()
    return paper.paint("#9cc7f5", lambda x, y, z: (x + y * 2) * 4 % 1 < 0.3)


def candy() -> Mesh:
    twist = cone(0.2, 0.04, 0.26, "#ffd23f", segments=7).rotate(z=90).move(x=0.38)
    stripes = merge(
        torus(size, 0.03, "white", 14, 5).rotate(z=90).move(x=x)
        for x, size in ((-0.13, 0.195), (0, 0.22), (0.13, 0.195))
    )
    return (ball((0.3, 0.23, 0.23), "#b565f0") + twist.mirrored() + stripes).rotate(z=22)


def yarn() -> Mesh:
    return yarn_ball(0.36, "blue") + cord(
        [(0.2, 0.1, 0.1), (0.45, 0.04, 0.25), (0.35, 0.04, 0.5), (0.05, 0.04, 0.45)], 0.035, "blue"
    )


def banana_peel() -> Mesh:
    flap = cord(
        [(0.04, 0.42, 0), (0.16, 0.22, 0), (0.32, 0.07, 0), (0.52, 0.12, 0)],
        (0.08, 0.11, 0.09, 0.03),
        "yellow",
    )
    return (
        flap.around(4)
        + cord([(0, 0.3, 0), (0.02, 0.55, 0), (0.08, 0.7, 0)], (0.13, 0.1, 0.05), "yellow")
        + ball(0.055, "bark", (0.1, 0.75, 0))
    )


def fish_bone() -> Mesh:
    ribs = merge(
        cord([(x - 0.05, -size, 0), (x, 0, 0), (x - 0.05, size, 0)], 0.032, "white")
        for x, size in ((0.06, 0.2), (-0.08, 0.18), (-0.22, 0.13))
    )
    head = plaque(rounded([(0.16, -0.27), (0.62, 0), (0.16, 0.27)], 0.12), 0.14, "#6fb7ee") + ball(
        (0.04, 0.04, 0.09), "ink", (0.33, 0.05, 0)
    )
    tail = plaque(rounded([(-0.3, 0), (-0.58, 0.24), (-0.58, -0.24)], 0.06), 0.1, "#6fb7ee")
    return (cord([(-0.4, 0, 0), (0.25, 0, 0)], 0.04, "white") + ribs + head + tail).rotate(z=20)


def apple_core() -> Mesh:
    core = lathe(
        [(0, 0.1), (0.27, 0.12), (0.14, 0.25), (0.11, 0.38), (0.14, 0.5), (0.27, 0.62), (0, 0.64)],
        "cream",
        12,
    )
    peel = merge(ball((0.31, 0.13, 0.31), "red", (0, y, 0)) for y in (0.09, 0.67))
    stalk = cord([(0, 0.75, 0), (0.04, 0.95, 0)], 0.025, "bark") + leaf(0.3, "leaf").rotate(
        z=-60
    ).move(y=0.84)
    return core + peel + stalk + ball((0.025, 0.05, 0.025), "bark", (0.11, 0.38, 0)).around(3)


def sock() -> Mesh:
    wool = cord([(0, 0.75, 0), (0, 0.3, 0), (0.1, 0.15, 0), (0.42, 0.12, 0)], 0.16, "teal")
    bands = merge(disc(0.172, 0.07, "white", (0, y, 0)) for y in (0.4, 0.55)) + disc(
        0.19, 0.24, "coral", (0, 0.69, 0)
    )
    return (
        (
            wool
            + bands
            + ball(0.168, "coral", (0.44, 0.12, 0))
            + ball(0.13, "coral", (-0.03, 0.19, 0))
        )
        .scale(1, 1, 0.7)
        .rotate(z=18)
    )


def dust_bunny() -> Mesh:
    fluff = merge(
        ball(0.14, "#a99fc0", (0.24, y, 0)).rotate(y=y * 200).around(6) for y in (0.16, 0.36)
    )
    side = ball((0.075, 0.22, 0.05), "#a99fc0").rotate(z=-14).move(0.15, 0.72, 0) + ball(
        0.045, "ink", (0.12, 0.38, 0.35)
    )
    return (
        ball(0.32, "#b8afcc", (0, 0.3, 0))
        + fluff
        + side.mirrored()
        + ball(0.035, "pink", (0, 0.3, 0.38))
    )


def cookie() -> Mesh:
    chips = merge(
        ball((0.06, 0.09, 0.06), "#6b4030", (reach, 0.06, 0)).rotate(y=index * 137)
        for index, reach in enumerate((0.05, 0.2, 0.27, 0.22, 0.3, 0.28, 0.18))
    )
    return (disc(0.42, 0.12, "#dd9c52") + chips).rotate(x=62)


def paint_tube() -> Mesh:
    tube = hull(
        disc(0.16, 0.05, "white", (0, 0.55, 0)) + box((0.42, 0.04, 0.04), "white", radius=0.015)
    )
    label = decal(circle(0.1, 12), "purple", (0, 0, 0)).rotate(x=14).move(0, 0.32, 0.11).around(2)
    squirt = cord(
        [(0, 0.7, 0), (0.03, 0.85, 0), (0.18, 0.9, 0), (0.26, 0.8, 0)], (0.06, 0.09), "purple"
    )
    return (
        tube
        + label
        + disc(0.09, 0.13, "steel", (0, 0.59, 0))
        + box((0.45, 0.08, 0.06), "purple")
        + squirt
    ).rotate(z=-35)


def toy_mouse() -> Mesh:
    side = ball((0.12, 0.12, 0.04), "pink", (0.16, 0.42, 0.14)) + ball(
        0.03, "ink", (0.09, 0.26, 0.31)
    )
    key = (
        cord([(0, 0.4, -0.1), (0, 0.55, -0.1)], 0.025, "brass")
        + torus(0.07, 0.025, "brass", 10, 5).rotate(x=90).move(0.08, 0.6, -0.1).mirrored()
    )
    tail = cord([(0, 0.15, -0.3), (0.1, 0.2, -0.45), (0, 0.38, -0.5)], 0.025, "pink")
    return (
        hull(ball(0.24, "#8f9fd6", (0, 0.22, -0.08)) + ball(0.06, "white", (0, 0.15, 0.4)))
        + side.mirrored()
        + ball(0.045, "red", (0, 0.16, 0.46))
        + key
        + tail
    )


def milk_carton() -> Mesh:
    roof = plaque(
        [(-0.23, 0.55), (0.23, 0.55), (0.03, 0.75), (0.03, 0.84), (-0.03, 0.84), (-0.03, 0.75)],
        0.46,
        "blue",
    )
    return (
        box((0.46, 0.56, 0.46), "white", radius=0.03)
        + roof
        + cat_face(0.15, "sky").move(0, 0.26, 0.236).around(4)
    ).rotate(z=10)
