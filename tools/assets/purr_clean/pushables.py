"""Light things that the vacuum pushes aside. Each is wide enough to hide a keepsake."""

import numpy as np

from tools.assets.kit import Mesh, cone, ellipsoid, lathe, merge, rectangle, star, torus
from tools.assets.parts import ball, box, cord, decal, disc, leaf, plaque
from tools.assets.purr_clean import faces
from tools.assets.purr_clean import knickknacks as small


def furniture() -> dict[str, Mesh]:
    pieces = (cushion, beach_ball, carton, stool, basket, flower_pot, gift, bucket, pumpkin)
    return {piece.__name__: piece() for piece in pieces}


def cushion() -> Mesh:
    def pillow(size: float, color: str) -> Mesh:
        tassels = ball(0.07, "white", (size * 0.44, 0, size * 0.44)).around(4)
        return small.cushion(size, color).move(y=-size / 2).rotate(x=-90) + tassels

    return (pillow(1.12, "#b79bf0") + pillow(0.92, "#ffd75e").rotate(y=25).move(y=0.36)).grounded()


def beach_ball() -> Mesh:
    sphere = ellipsoid(0.52, "white", 24)
    for panel, color in ((0, "red"), (2, "blue"), (4, "yellow")):
        sphere = sphere.paint(
            color, lambda x, y, z, panel=panel: np.degrees(np.arctan2(z, x)) % 360 // 60 == panel
        )
    return (sphere + ball((0.14, 0.04, 0.14), "white", (0, 0.5, 0))).rotate(x=35, z=20).grounded()


def carton() -> Mesh:
    flap = (
        box((0.47, 0.04, 0.94), "#e9bd85", (-0.235, 0, 0), 0.015).rotate(z=-22).move(0.48, 0.76, 0)
    )
    label = decal(rectangle(0.36, 0.24, 0.03), "white", (0.2, 0.5, 0.487))
    paw = small.paw_print(0.15, "bark").move(-0.22, 0.28, 0.487)
    stuffing = ball((0.16, 0.12, 0.3), "pink", (0, 0.8, 0.1))
    return box((0.96, 0.78, 0.96), "#d9a468") + flap.mirrored() + (label + paw).around(4) + stuffing


def stool() -> Mesh:
    """A toadstool, whose thick stem can hide something."""
    stem = lathe([(0, 0), (0.42, 0), (0.45, 0.12), (0.36, 0.62), (0, 0.62)], "cream", 16)
    spot = ball((0.1, 0.025, 0.1), "white")
    spots = spot.rotate(z=-27).move(0.4, 0.835, 0).around(6) + spot.move(y=0.915)
    face = faces.eyes(0.13, 0.34, 0.39, 0.035) + faces.smile(0.27, 0.425, 0.05)
    return stem + ball((0.56, 0.24, 0.56), "red", (0, 0.68, 0)) + spots + face


def basket() -> Mesh:
    handle = cord(
        [(-0.48, 0.55, 0), (-0.36, 0.95, 0), (0, 1.1, 0), (0.36, 0.95, 0), (0.48, 0.55, 0)],
        0.04,
        "wood_dark",
    )
    apple = ball(0.17, "red", (0, 0.68, 0.23)) + leaf(0.15, "leaf").move(0, 0.82, 0.23)
    cloth = ball((0.2, 0.08, 0.14), "white", (0, 0.62, 0.38)).around(7)
    return small.wicker(0.56, 0.62) + handle + cloth + apple.around(3)


def flower_pot() -> Mesh:
    leaves = leaf(0.36, "leaf").rotate(x=40).move(0, 0.68, 0.08).around(6)
    blooms = merge(
        small.blossom(0.17, color).rotate(x=-50).move(0, 1.0, 0.2).rotate(y=index * 120)
        + cord([(0, 0.7, 0), (0, 0.98, 0.18)], 0.02, "leaf_dark").rotate(y=index * 120)
        for index, color in enumerate(("#ff7fa5", "white", "purple"))
    )
    return small.pot(0.48, "#e88a63").scale(1, 0.9, 1) + leaves + blooms


def gift() -> Mesh:
    ribbon = box((0.16, 0.79, 1.0), "yellow", radius=0.02)
    stars = plaque(star(5, 0.1, 0.05), 0.92, "white", (0.27, 0.3, 0)).mirrored()
    return merge(
        [
            box((0.9, 0.66, 0.9), "#6cb8f2"),
            box((0.98, 0.18, 0.98), "#93cdf7", (0, 0.6, 0)),
            ribbon + stars,
            (ribbon + stars).rotate(y=90),
            small.bow(0.36, "yellow").rotate(x=-35).move(y=0.88),
        ]
    )


def bucket() -> Mesh:
    pail = cone(0.38, 0.48, 0.72, "teal").move(y=0.36) + torus(0.47, 0.05, "white", 20, 6).move(
        y=0.72
    )
    handle = cord(
        [(-0.48, 0.66, 0), (-0.36, 0.5, 0.36), (0, 0.42, 0.49), (0.36, 0.5, 0.36), (0.48, 0.66, 0)],
        0.028,
        "steel_dark",
    )
    suds = merge(
        ball(size, "white", (x, 0.76, z))
        for x, z, size in ((-0.15, -0.1, 0.2), (0.08, -0.2, 0.14), (-0.24, 0.14, 0.12))
    )
    sponge = box((0.32, 0.16, 0.22), "yellow").rotate(z=20, y=30).move(0.17, 0.74, 0.14)
    return pail + disc(0.43, 0.02, "sky", (0, 0.715, 0)) + handle + suds + sponge


def pumpkin() -> Mesh:
    lobes = ball((0.3, 0.4, 0.24), "#ff9538", (0.26, 0.4, 0)).around(8)
    stalk = cord([(0, 0.68, 0), (0.02, 0.88, 0), (0.12, 0.98, 0)], (0.09, 0.05), "leaf_dark")
    ribbed = lobes.shade("#e56a2e", lambda x, y, z: 1.1 - np.hypot(x, z) * 2.2)
    return ribbed + stalk + leaf(0.36, "leaf").rotate(x=60, y=-40).move(y=0.82)
