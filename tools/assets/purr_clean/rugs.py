"""What lies flat on the floor, to be driven over."""

import numpy as np

from tools.assets.kit import Mesh, circle, merge, rectangle, rounded, star
from tools.assets.parts import decal
from tools.assets.purr_clean import knickknacks as small


def models() -> dict[str, Mesh]:
    drawings = {
        "rug_pink": _scalloped(),
        "rug_gingham": _gingham(),
        "rug_cloud": _cloud(),
        "rug_patchwork": _patchwork(),
        "rug_braided": _braided(),
        "doormat": _doormat(),
        "paw_trail": _paw_trail(),
        "rug_fish": _fish(),
        "rug_lemon": _lemon_slice(),
        "rug_rainbow": _rainbow(),
        "rug_hopscotch": _hopscotch(),
        "rug_runner": _runner(),
    }
    return {name: drawing.rotate(x=-90).move(y=0.012) for name, drawing in drawings.items()}


def _layers(*drawings: Mesh) -> Mesh:
    return merge(drawing.move(z=index * 0.005) for index, drawing in enumerate(drawings))


def _scalloped() -> Mesh:
    oval = circle(1, 44) * (4.6, 3.5)
    frill = merge(decal(circle(0.33, 12), "#fff0f0", (x, y, 0)) for x, y in oval)
    paws = merge(
        small.paw_print(0.24, "#fff0f0").rotate(z=index * 22.5 - 90).move(x, y, 0)
        for index, (x, y) in enumerate(circle(1, 16) * (3.95, 2.92))
    )
    return _layers(
        frill,
        decal(oval, "#f9a3bf"),
        paws + decal(oval * 0.72, "#fff0f0"),
        decal(oval * 0.69, "#fbbcd0"),
    )


def _gingham() -> Mesh:
    shades = ("#fffaf0", "#ffeab0", "#ffd978")
    squares = (
        decal(
            rectangle(0.5, 0.5), shades[column % 2 + row % 2], (column * 0.5 - 3, row * 0.5 - 2, 0)
        )
        for column in range(13)
        for row in range(9)
    )
    return _layers(decal(rectangle(7, 5, 0.4), "#f9b49a"), merge(squares))


def _cloud() -> Mesh:
    def puffs(size: float, color: str) -> Mesh:
        lobes = (decal(circle(size), color, (x, y, 0)) for x, y in circle(1, 9) * (3, 1.7))
        return merge([decal(circle(1) * (3.1, 1.8), color), *lobes])

    stars = merge(
        decal(star(5, 0.28, 0.13), "#ffeaa0").rotate(z=x * 40).move(x, y, 0)
        for x, y in circle(1, 9) * (3, 1.75)
    )
    return _layers(puffs(1.3, "#f6f1ff"), puffs(1.12, "#c6b8f5"), stars)


def _patchwork() -> Mesh:
    cells = [
        (column - 3, row - 2, (column * 3 + row * 2) % 5) for column in range(7) for row in range(5)
    ]
    patches = merge(
        decal(rectangle(0.92, 0.92, 0.12, 2), small.paler(small.PASTELS[tint], 0.15), (x, y, 0))
        for x, y, tint in cells
    )
    dots = merge(decal(star(6, 0.24, 0.15), "white", (x, y, 0)) for x, y, _ in cells[::2])
    return _layers(
        decal(rectangle(7.7, 5.7, 0.4), "#7fd3b6"),
        decal(rectangle(7.2, 5.2, 0.2), "white"),
        patches,
        dots,
    )


def _braided() -> Mesh:
    colors = ("#ee9a7c", "cream", "#8ccbc3", "cream", "#f7c479", "#f5b5a5", "cream")
    return _layers(
        *(
            decal(circle(3.6 - ring * 0.46, 40) * (1.15, 0.9), color)
            for ring, color in enumerate(colors)
        )
    ).scale(1, 1, 0.6)


def _doormat() -> Mesh:
    return _layers(
        decal(rectangle(3.4, 2.2, 0.5), "#f995b6"),
        decal(rectangle(3.1, 1.9, 0.4), "blush"),
        small.paw_print(0.65, "#f995b6"),
    )


def _paw_trail() -> Mesh:
    return merge(
        small.paw_print(0.24, "#f9a9c4").move(0.3 * (-1) ** step, step * 0.85 - 3, 0)
        for step in range(8)
    )


def _lemon_slice() -> Mesh:
    segment = decal(rounded([(0.12, 0), (1.15, -0.42), (1.15, 0.42)], 0.2), "#ffdd66")
    segments = merge(segment.rotate(z=turn) for turn in range(0, 360, 45))
    return _layers(decal(circle(1.5, 32), "#ffcb45"), decal(circle(1.34, 32), "#fffaf0"), segments)


def _rainbow() -> Mesh:
    arc = circle(1, 40)[:21]
    bands = merge(
        decal([*(arc * radius), *(arc[::-1] * (radius - 0.3))], color)
        for radius, color in ((2, "pink"), (1.7, "butter"), (1.4, "mint"), (1.1, "sky"))
    )
    puffs = merge(
        decal(circle(0.4, 14), "white", (x, y, 0)) for x, y in ((0.95, 0), (1.4, 0.08), (1.85, 0))
    )
    return _layers(bands, puffs.mirrored())


def _hopscotch() -> Mesh:
    cells = (
        (-2.5, 0),
        (-1.5, 0),
        (-0.5, 0.5),
        (-0.5, -0.5),
        (0.5, 0),
        (1.5, 0.5),
        (1.5, -0.5),
        (2.5, 0),
    )
    squares = merge(
        decal(rectangle(0.94, 0.94, 0.14), color, (x, y, 0))
        for (x, y), color in zip(cells, small.PASTELS, strict=True)
    )
    paws = merge(small.paw_print(0.24, "white").rotate(z=-90).move(x, y, 0) for x, y in cells)
    border = merge(decal(rectangle(1.14, 1.14, 0.2), "white", (x, y, 0)) for x, y in cells)
    return _layers(border, squares, paws)


def _runner() -> Mesh:
    fringe = merge(
        decal(rectangle(7.1, 0.07), "cream", (0, y, 0)) for y in np.linspace(-0.85, 0.85, 11)
    )

    def diamonds(size: float, color: str) -> Mesh:
        return merge(decal(circle(size, 4), color, (x, 0, 0)) for x in np.linspace(-2.4, 2.4, 5))

    return _layers(
        fringe,
        decal(rectangle(6.6, 1.9, 0.08), "#6fb9b5"),
        decal(rectangle(6.2, 1.5), "#d97f7f"),
        diamonds(0.58, "cream"),
        diamonds(0.3, "#f2b862"),
    ).scale(1, 1, 0.8)


def _fish() -> Mesh:
    body = circle(1, 40) * (1.75, 1.05)
    tail = rounded([(-1, 0), (-2.65, 1.1), (-2.25, 0), (-2.65, -1.1)], 0.35, 5)
    frill = merge(decal(circle(0.17, 10), "#fff0f0", (x, y, 0)) for x, y in body)
    scales = merge(
        decal(circle(0.24, 14), "#bfe9f5", (x, y, 0))
        + decal(circle(0.24, 14), "#8fcfea", (x + 0.1, y, 0.004))
        for x, count in ((-0.9, 2), (-0.35, 3), (0.2, 2))
        for y in (np.arange(count) - (count - 1) / 2) * 0.52
    )
    face = decal(circle(0.14, 14), "navy", (1.05, 0.25, 0)) + decal(
        circle(0.17, 14), "pink", (0.95, -0.25, 0)
    )
    return _layers(decal(tail, "#74b9e6"), frill, decal(body, "#8fcfea"), scales + face).move(x=0.4)
