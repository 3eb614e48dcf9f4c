"""Breads and cakes, for the bakery and for parties."""

import numpy as np

from tools.assets.kit import Mesh, cone, ellipsoid, merge, torus
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, cord, disc

_CRUST = "#e0a050"


def loaf() -> Mesh:
    slashes = merge(
        ellipsoid((0.035, 0.04, 0.15), "cream", 6).move(x, 0.35 - abs(x) * 0.15, 0.02)
        for x in (-0.16, 0, 0.16)
    )
    return ball((0.38, 0.2, 0.24), _CRUST, (0, 0.18, 0)) + slashes


def baguette() -> Mesh:
    """It stands on its end."""
    slashes = merge(
        ellipsoid((0.035, 0.12, 0.03), "cream", 6).rotate(z=30).move(0, y, 0.11)
        for y in (0.8, 1.1, 1.4)
    )
    return cord([(0, 0.1, 0), (0, 1.55, 0)], 0.125, _CRUST) + slashes


def croissant() -> Mesh:
    rolls = (
        ellipsoid((0.12, size, size), (_CRUST, "#f0bf72")[index % 2], 8)
        .move(z=-0.32)
        .rotate(y=turn)
        for index, (size, turn) in enumerate(
            zip((0.07, 0.11, 0.15, 0.18, 0.15, 0.11, 0.07), np.linspace(-78, 78, 7), strict=True)
        )
    )
    return merge(rolls).move(z=0.2)


def doughnut(icing: Color) -> Mesh:
    """It lies flat, centred on the origin."""
    sprinkles = (
        ellipsoid((0.035, 0.015, 0.015), "yellow", 4).rotate(y=40).move(0.18, 0.115, 0).around(7)
    )
    return (
        torus(0.18, 0.1, _CRUST, 14, 6) + torus(0.18, 0.09, icing, 14, 6).move(y=0.03) + sprinkles
    )


def cake(color: Color) -> Mesh:
    cream = ellipsoid(0.075, "white", 6).move(0.42, 0.42, 0).around(14)
    berries = ellipsoid(0.07, "red", 6).move(0.27, 0.46, 0).around(5)
    return disc(0.48, 0.42, color) + disc(0.49, 0.07, "cream", (0, 0.16, 0)) + cream + berries


def cupcake() -> Mesh:
    case = cone(0.22, 0.3, 0.3, "teal", segments=12).move(y=0.15)
    pleats = cord([(0.22, 0.02, 0), (0.3, 0.29, 0)], 0.02, "mint").around(10)
    swirl = merge(
        ball((size, 0.11, size), "#ff9fc0", (0, y, 0))
        for size, y in ((0.34, 0.36), (0.25, 0.48), (0.15, 0.59))
    )
    return case + pleats + swirl
