"""Drifts of dust, dust bunnies and blown leaves on the workshop's floor."""

import math
from random import Random

from tools.assets.kit import Mesh, ellipsoid, merge, mix, tube

_GREY = mix("stone", "lavender", 0.3)
_DRIFTS = (
    (-3.3, 1.2, 1.0),
    (-1.7, -0.2, 0.7),
    (1.9, 1.5, 0.9),
    (3.6, -0.3, 0.65),
    (-1.4, 1.9, 0.5),
)


def _drift(random: Random, radius: float) -> Mesh:
    lumps = []
    for index in range(9):
        size = radius * random.uniform(0.3, 0.5)
        lump = ellipsoid(
            (size, size * 0.3, size * 0.8), mix(_GREY, "slate", random.uniform(0, 0.2)), 10
        )
        lumps.append(lump.move(radius * random.uniform(0.3, 0.65)).rotate(y=index * 40))
    return merge(lumps) + ellipsoid((radius * 0.6, radius * 0.28, radius * 0.5), _GREY, 12)


def _bunny(random: Random) -> Mesh:
    fur = mix(_GREY, "white", 0.25)
    tufts = merge(
        ellipsoid(0.11, fur, 6).move(0.24 * math.cos(index * 0.7), 0.22 * math.sin(index * 0.7))
        for index in range(9)
    )
    ear = ellipsoid((0.07, 0.2, 0.05), fur, 8).move(y=0.4).rotate(z=-18)
    eye = ellipsoid((0.035, 0.045, 0.02), "ink", 8).move(0.09, 0.07, 0.235)
    body = ellipsoid(0.26, fur, 10) + tufts + (ear + eye).mirrored()
    return body.rotate(y=random.uniform(-25, 25)).grounded()


def _leaf(random: Random) -> Mesh:
    blade = ellipsoid((0.2, 0.02, 0.1), random.choice(("orange", "wood_dark", "brass")), 8)
    stalk = tube([(0, 0.02, 0), (0.3, 0.02, 0)], 0.012, "bark", 4)
    return (blade + stalk).rotate(z=8).rotate(y=random.uniform(0, 360))


def dust() -> Mesh:
    random = Random(4)
    drifts = merge(_drift(random, radius).move(x, 0.03, z) for x, z, radius in _DRIFTS)
    bunnies = merge(_bunny(random).move(x, radius * 0.2, z) for x, z, radius in _DRIFTS[:3])
    leaves = merge(
        _leaf(random).move(random.uniform(-4.1, 4.1), 0.08, random.uniform(-0.9, 2.2))
        for _ in range(22)
    )
    return drifts + bunnies + leaves
