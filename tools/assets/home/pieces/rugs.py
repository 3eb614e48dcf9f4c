"""Rugs: a thin pad, with a drawing laid on it."""

from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import PASTELS, arc, paler, stroke
from tools.assets.kit import Mesh, merge
from tools.assets.kit.palette import Color
from tools.assets.parts import decal, heart
from tools.assets.purr_clean.knickknacks import fish_drawing, paw_print
from tools.assets.settings.forms import crescent, oblong, oval

_PAD = 0.02
_LAYER = 0.004


def _rug(outline: ArrayLike, color: Color, *layers: Mesh) -> Mesh:
    pad = kit.prism(outline, _PAD, color, 0.008, steps=1).move(y=_PAD / 2)
    drawn = (
        layer.scale(1, 1, 0.25).rotate(x=-90).move(y=_PAD + _LAYER * number)
        for number, layer in enumerate(layers, 1)
    )
    return merge([pad, *drawn])


def _fringe(x: float, depth: float, color: Color) -> Mesh:
    threads = (
        decal(oblong(0.16, 0.05, x, y), color) for y in np.arange(-depth / 2 + 0.1, depth / 2, 0.14)
    )
    return merge(threads).mirrored()


def braided_rug() -> Mesh:
    def loop(reach: float) -> kit.mesh.Floats:
        end = arc(reach, -90, 90, 11) + np.array([0.5, 0])
        return np.vstack([end, -end])

    colors = ("lavender", "cream", "pink", "cream", "sky", "cream")
    braids = []
    for index, color in enumerate(colors):
        reach = 0.87 - 0.15 * index
        rings = [
            np.insert(loop(reach + out) * (1, -1), 1, y, axis=1)
            for out, y in ((0.08, 0), (0.04, 0.035), (-0.04, 0.035), (-0.08, 0))
        ]
        braids.append(kit.loft(rings, color, 89))
    return merge(braids) + small.flat(loop(0.06), "pink", 0.03)


def paw_rug() -> Mesh:
    toes = [(-0.62, 0.2), (-0.25, 0.58), (0.25, 0.58), (0.62, 0.2)]
    lobes = merge(_rug(oval(0.33, 0.36, x, y), "white") for x, y in toes)
    beans = merge(decal(kit.circle(1, 14) * (0.17, 0.21) + (x, y), "pink") for x, y in toes)
    pad = decal(kit.rounded([(-0.62, -0.66), (0.62, -0.66), (0, 0.32)], 0.42, 5), "pink")
    return lobes + _rug(kit.circle(1, 28) * (0.8, 0.68) + (0, -0.25), "white", beans + pad)


def melon_rug() -> Mesh:
    segments = merge(
        decal(np.vstack([[(0.03, 0.015)], arc(0.72, 2, 58, 6)]), "red").rotate(z=60 * n)
        for n in range(6)
    )
    seed = decal(kit.rounded([(0.36, 0), (0.56, 0.07), (0.56, -0.07)], 0.05, 2), "ink")
    seeds = merge(seed.rotate(z=30 * n + 15) for n in range(12))
    return _rug(
        kit.circle(0.95, 32),
        "leaf_dark",
        decal(kit.circle(0.86, 32), "mint"),
        decal(kit.circle(0.77, 32), "pink"),
        segments,
        seeds,
    )


def fish_rug() -> Mesh:
    half = kit.spline([(1.42, 0.02), (1.05, 0.58), (0.3, 0.86), (-0.4, 0.58), (-0.8, 0.2)], 4)
    outline = np.vstack([half, [(-1.4, 0.75), (-1.22, 0), (-1.4, -0.75)], half[::-1] * (1, -1)])
    scales = merge(
        decal(arc(0.17, 90, 270, 7) + np.array([x, y]), color)
        for x, ys, color in (
            (0.45, (-0.54, -0.18, 0.18, 0.54), "white"),
            (0.1, (-0.36, 0, 0.36), "butter"),
            (-0.25, (-0.18, 0.18), "white"),
        )
        for y in ys
    )
    fins = merge(stroke([(-0.88, y * 0.2), (-1.22, y)], 0.05, "white") for y in (-0.4, 0.4))
    face = decal(oval(0.15, 0.15, 0.95, 0.2), "white") + stroke(
        arc(0.2, 200, 290, 5) + np.array([1.15, -0.02]), 0.04, "navy"
    )
    return _rug(outline, "#6fbdf5", scales + fins + face, decal(oval(0.08, 0.08, 0.97, 0.2), "ink"))


def picnic_rug() -> Mesh:
    checks = merge(
        decal(
            oblong(0.29, 0.29, (column - 4) * 0.29, (row - 2.5) * 0.29),
            ("white", paler("red", 0.5), "red")[column % 2 + row % 2],
        )
        for column, row in product(range(9), range(6))
    )
    cherry = decal(oval(0.26, 0.26, 0.85, -0.4), "butter") + fish_drawing(0.14, "blue").move(
        0.88, -0.4, 0.012
    )
    return _rug(
        kit.rectangle(2.7, 1.82, 0.06, 2), "white", checks + _fringe(1.4, 1.82, "white"), cherry
    )


def rainbow_rug() -> Mesh:
    middle = np.array([0, -0.5])
    colors = ("coral", "peach", "butter", "mint", "sky", "lavender")
    bands = merge(
        decal(
            np.vstack([arc(1.3 - 0.16 * n, 0, 180, 19), arc(1.14 - 0.16 * n, 180, 0, 19)]) + middle,
            color,
        )
        for n, color in enumerate(colors)
    )
    puffs = merge(
        decal(oval(size, size, x, y), "white")
        for x, y, size in ((0.55, -0.62, 0.27), (0.88, -0.52, 0.36), (1.2, -0.64, 0.27))
    )
    return _rug(arc(1.36, 0, 180, 19) + middle, "cream", bands, puffs.mirrored())


def pond_rug() -> Mesh:
    turn = np.linspace(0, 2 * np.pi, 40, endpoint=False)
    shore = kit.circle(1, 40) * (1.32 + 0.08 * np.sin(3 * turn) + 0.05 * np.cos(5 * turn))[:, None]
    pads = merge(
        decal(np.vstack([[(0, 0)], arc(size, 20, 340, 12)]), "leaf").rotate(z=x * 200).move(x, y)
        for x, y, size in ((-0.6, 0.5, 0.32), (0.7, -0.45, 0.27), (0.45, 0.75, 0.2))
    )
    koi = fish_drawing(0.25, "orange").rotate(z=25).move(-0.3, -0.55) + fish_drawing(
        0.2, "white"
    ).rotate(z=160).move(0.45, 0.15)
    flowers = small.bloom(0.2, "pink").move(-0.62, 0.52) + small.bloom(0.14, "white").move(
        0.72, -0.42
    )
    return _rug(
        shore,
        "grass",
        decal(shore * 0.9, "sky"),
        decal(shore * 0.7, "#7cc9f2"),
        pads + koi,
        flowers,
    )


def star_rug() -> Mesh:
    points = [
        (0.3, -0.5),
        (0.25, 0.2),
        (0.35, 0.75),
        (0.7, 0.45),
        (1.05, 0.75),
        (1.2, 0.2),
        (1.1, -0.5),
        (0.7, -0.7),
    ]
    lines = merge(
        stroke(pair, 0.025, "lavender")
        for pair in zip(points, [*points[1:], points[0]], strict=True)
    )
    stars = merge(
        decal(kit.star(5, 0.12, 0.055), "yellow", (x, y, 0))
        for x, y in [*points, (0.52, 0), (0.92, 0)]
    )
    dust = small.scattered(
        16, 2, (-1.5, -1, 0), (0, 1, 0), lambda n: decal(kit.star(4, 0.07, 0.025), "white")
    )
    moon = decal(crescent(0.55), "butter").rotate(z=20).move(-0.8, 0.05)
    border = decal(kit.rectangle(3.45, 2.6, 0.1), "brass") + _fringe(1.88, 2.8, "butter")
    return _rug(
        kit.rectangle(3.66, 2.8, 0.1),
        "#55478a",
        border,
        decal(kit.rectangle(3.3, 2.45, 0.1), "navy"),
        lines + dust,
        stars + moon,
    )


def patchwork_quilt() -> Mesh:
    emblems = (
        decal(heart(0.16), "white"),
        paw_print(0.17, "white"),
        small.bloom(0.18, "white"),
        decal(kit.star(5, 0.19, 0.09), "white"),
    )
    cells = [(n, (n % 4 - 1.5) * 0.65, (n // 4 - 1.5) * 0.65) for n in range(16)]
    patches = merge(
        decal(oblong(0.61, 0.61, x, y), paler(PASTELS[(n * 3 + n // 8) % 8], 0.1))
        for n, x, y in cells
    )
    sewn = merge(
        emblems[(n + n // 4) // 2 % 4].move(x, y) for n, x, y in cells if (n + n // 4) % 2 == 0
    )
    return _rug(kit.rectangle(2.85, 2.85, 0.15), "cream", patches, sewn)
