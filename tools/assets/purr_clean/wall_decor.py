"""What hangs on walls. Each piece is centred on the origin, with its back at z = 0."""

import numpy as np

from tools.assets.kit import Mesh, circle, merge, rectangle, rounded, star
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, cord, decal, disc, heart, plaque
from tools.assets.purr_clean import knickknacks as small

# Each letter is a list of strokes in a box 0.6 wide and 1 high.
_LETTERS: dict[str, list[list[tuple[float, float]]]] = {
    "P": [[(0, 0), (0, 1)], [(0, 1), (0.42, 0.96), (0.58, 0.72), (0.42, 0.48), (0, 0.44)]],
    "U": [[(0, 1), (0, 0.35), (0.1, 0.07), (0.3, 0), (0.5, 0.07), (0.6, 0.35), (0.6, 1)]],
    "M": [
        [(-0.05, 0), (-0.05, 1)],
        [(-0.05, 1), (0.3, 0.4)],
        [(0.3, 0.4), (0.65, 1)],
        [(0.65, 1), (0.65, 0)],
    ],
    "A": [[(0, 0), (0.3, 1)], [(0.3, 1), (0.6, 0)], [(0.12, 0.3), (0.48, 0.3)]],
    "T": [[(0.3, 0), (0.3, 1)], [(0, 1), (0.6, 1)]],
}
_LETTERS["R"] = [*_LETTERS["P"], [(0.25, 0.44), (0.58, 0)]]


def models() -> dict[str, Mesh]:
    return {
        "pictures": _pictures(),
        "clock": _clock(),
        "door": _door(),
        "bunting": _bunting(),
        "fairy_lights": _fairy_lights(),
        "wall_shelf": _wall_shelf(),
        "pans": _pans(),
        "pinboard": _pinboard(),
        "market_sign": _market_sign(),
    }


def _framed(width: float, height: float, frame: Color, ground: Color, art: Mesh) -> Mesh:
    return (
        plaque(rectangle(width, height, 0.12), 0.1, frame, (0, 0, 0.06))
        + decal(rectangle(width - 0.2, height - 0.2, 0.06), ground, (0, 0, 0.12))
        + art.move(z=0.13)
    )


def _pictures() -> Mesh:
    return merge(
        [
            _framed(1.35, 1.55, "wood_light", "mint", small.cat_face(0.4, "orange").move(y=-0.08)),
            _framed(0.9, 0.9, "white", "butter", decal(heart(0.25), "red"))
            .rotate(z=4)
            .move(-1.35, 0.2, 0),
            _framed(0.9, 1.0, "white", "lavender", small.paw_print(0.28, "white"))
            .rotate(z=-4)
            .move(1.35, -0.15, 0),
        ]
    )


def _clock() -> Mesh:
    ear = plaque(
        rounded([(0.1, 0.4), (0.58, 0.15), (0.55, 0.85)], 0.08), 0.12, "teal", (0, 0, 0.08)
    )
    marks = merge(
        decal(circle(0.035, 6), "ink", (0, 0.37, 0.18)).rotate(z=hour * 30) for hour in range(12)
    )
    hands = merge(
        decal(rectangle(0.05, size), "coral", (0, size / 2, 0.19)).rotate(z=turn)
        for size, turn in ((0.32, -60), (0.22, 55))
    )
    tail = cord(
        [(0, -0.5, 0.06), (0, -0.95, 0.06), (0.15, -1.12, 0.06), (0.3, -0.98, 0.06)], 0.06, "teal"
    )
    return (
        plaque(circle(0.58), 0.15, "teal", (0, 0, 0.09))
        + ear.mirrored()
        + decal(circle(0.47), "white", (0, 0, 0.17))
        + marks
        + hands
        + tail
    )


def _door() -> Mesh:
    """Its origin is on the floor."""

    def arch(width: float, height: float, depth: float, color: Color) -> Mesh:
        turn = np.linspace(0, np.pi, 11)
        top = np.column_stack([np.cos(turn), np.sin(turn)]) * width / 2 + (0, height - width / 2)
        return plaque([(-width / 2, 0), (width / 2, 0), *top], depth, color, (0, 0, depth / 2))

    pane = plaque(circle(0.42), 0.06, "white", (0, 2.7, 0.24)) + decal(
        circle(0.33), "sky", (0, 2.7, 0.28)
    )
    flap = arch(0.9, 1.0, 0.28, "white") + small.paw_print(0.22, "pink").move(0, 0.45, 0.29)
    return (
        arch(2.3, 3.8, 0.18, "white")
        + arch(1.95, 3.62, 0.23, "#8fd3c7")
        + pane
        + flap
        + ball(0.11, "brass", (0.7, 1.7, 0.3))
    )


def _swags(count: int) -> list[tuple[float, float, float]]:
    """Points along a string 12 long that hangs in three curves."""
    return [(x, -0.5 * abs(np.sin((x + 6) * np.pi / 4)), 0.14) for x in np.linspace(-6, 6, count)]


def _bunting() -> Mesh:
    points = _swags(22)
    flag = rounded([(-0.24, 0), (0, -0.55), (0.24, 0)], 0.05, 1)
    flags = (decal(flag, small.PASTELS[index % 7], at) for index, at in enumerate(points))
    return merge([cord(points, 0.02, "white"), *flags])


def _fairy_lights() -> Mesh:
    points = _swags(25)
    colors = ("#fff2a8", "#ffc9dd", "#c8f3ff")
    bulbs = (
        ball((0.09, 0.11, 0.09), colors[index % 3], at).move(y=-0.1)
        for index, at in enumerate(points)
    )
    return merge([cord(points, 0.016, "wood_dark"), *bulbs]).finish("unlit")


def _wall_shelf() -> Mesh:
    board = (
        box((2.6, 0.12, 0.6), "wood_light", (0, -0.12, 0.3))
        + box((0.1, 0.3, 0.35), "white", (0.9, -0.4, 0.18)).mirrored()
    )
    things = (
        small.seedling("pink").move(x=-0.95)
        + small.jar("butter").move(x=-0.3)
        + small.mug("sky").move(x=0.2)
        + small.books(0.7, 4).move(x=0.85)
    )
    return board + things.move(z=0.3)


def _pans() -> Mesh:
    parts = [cord([(-1.1, 0.5, 0.1), (1.1, 0.5, 0.1)], 0.045, "brass")]
    for x, size, color in ((-0.75, 0.36, "coral"), (0.05, 0.29, "teal"), (0.72, 0.22, "purple")):
        pan = disc(size, 0.12, color).rotate(x=90) + decal(
            circle(size * 0.75), small.paler(color), (0, 0, 0.125)
        )
        parts += [pan.move(x, -size, 0.05), cord([(x, 0.5, 0.12), (x, 0, 0.12)], 0.05, "wood_dark")]
    return merge(parts)


def _pinboard() -> Mesh:
    notes = [
        ("white", small.cat_face(0.2, "stone"), -0.95, 0.25, 6),
        ("butter", decal(star(5, 0.24, 0.11), "orange"), -0.2, -0.25, -8),
        ("sky", decal(heart(0.2), "red"), 0.4, 0.3, 5),
        ("blush", small.paw_print(0.22, "purple"), 1.05, -0.22, -5),
    ]
    pinned = (
        (
            decal(rectangle(0.62, 0.72), paper)
            + art.move(0, -0.04, 0.01)
            + ball(0.05, "teal", (0, 0.3, 0.02))
        )
        .rotate(z=tilt)
        .move(x, y, 0)
        for paper, art, x, y, tilt in notes
    )
    return _framed(3.1, 1.8, "white", "wood_light", merge(pinned))


def _market_sign() -> Mesh:
    strokes = (
        cord(
            [((x + index * 0.95 - 3.62) * 0.72, (y - 0.5) * 0.62, 0.2) for x, y in stroke],
            0.068,
            "white",
        )
        for index, letter in enumerate("PURRMART")
        for stroke in _LETTERS[letter]
    )
    board = plaque(rectangle(8.2, 1.15, 0.55), 0.16, "#f77fa8", (0, 0, 0.08))
    return merge(
        [board, *strokes, small.cat_face(0.36, "butter").move(3.35, -0.05, 0.17).mirrored()]
    )
