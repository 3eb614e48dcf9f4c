"""Floors, walls and ceilings. A wall's inner face is at z = 0, and it is centred on x = 0."""

from collections.abc import Callable

import numpy as np

from scripts.rules.prng import Prng
from scripts.rules.purr_clean.floor_plan import DEPTH, WIDTH
from tools.assets.kit import Mesh, circle, merge, mix, rectangle, star
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, decal, heart
from tools.assets.purr_clean.knickknacks import paler, paw_print

HEIGHT = 5.8
_PINK = "#ffdfe3"
_BEIGE = "#ebd7bb"


def models() -> dict[str, Mesh]:
    wallpapers: dict[str, tuple[Color, Callable[[float], Mesh]]] = {
        "living_room": ("#f9b9c8", _stripes),
        "sunny_kitchen": ("#ffe49a", lambda length: _motif(length, _lemon())),
        "dreamy_bedroom": (
            "#c9baf3",
            lambda length: _motif(length, decal(star(5, 0.17, 0.08), "#cdb8f2")),
        ),
        "craft_room": ("#a8e4cb", lambda length: _motif(length, decal(heart(0.14), "#fbb4c6"))),
        "cozy_attic": ("#e9b98a", _rafters),
        "supermarket": ("#a6dcf2", lambda length: _motif(length, paw_print(0.18, "#fff6f4"))),
    }
    walls = {
        f"{room}_{side}": _wall(length, accent) + paper(length)
        for room, (accent, paper) in wallpapers.items()
        for side, length in (("back", WIDTH), ("side", DEPTH))
    }
    return walls | {
        "floor_boards": _boards(),
        "floor_tiles": _tiles(),
        "ceiling": _ceiling(),
        "plinth": _plinth(),
    }


def _wall(length: float, accent: Color) -> Mesh:
    plaster = box((length + 0.7, HEIGHT, 0.35), _PINK, (0, 0, -0.175), 0.04)
    count = int(length / 1.25)
    panels = (
        decal(
            rectangle(0.95, 0.85, 0.1, 2),
            paler(accent, 0.3),
            (length * ((index + 0.5) / count - 0.5), 0.92, 0.04),
        )
        for index in range(count)
    )
    trim = (
        box((length, size, 0.2), "white", (0, y, 0.02))
        for y, size in ((0, 0.32), (1.5, 0.13), (HEIGHT - 0.3, 0.3))
    )
    return merge([plaster, decal(rectangle(length, 1.5), accent, (0, 0.75, 0.02)), *panels, *trim])


def _stripes(length: float) -> Mesh:
    return merge(
        decal(rectangle(0.42, 4), "#ffeeee", (x, 3.6, 0.012))
        for x in np.arange(0.5 - length / 2, length / 2)
    )


def _lemon() -> Mesh:
    return decal(circle(0.14, 10) * (1.25, 1), "#ffdf75") + decal(
        circle(0.05, 6) * (1.8, 1), "#9ad89a", (0.12, 0.14, 0.004)
    )


def _motif(length: float, drawing: Mesh) -> Mesh:
    return merge(
        drawing.rotate(z=20 * (-1) ** row).move(x + row % 2 * 0.6, 2.1 + row * 0.75, 0.012)
        for row in range(5)
        for x in np.arange(0.5 - length / 2, length / 2 - 0.8, 1.2)
    )


def _rafters(length: float) -> Mesh:
    seams = (
        decal(rectangle(length, 0.04), "#f3c3c2", (0, y, 0.012))
        for y in np.arange(2.1, HEIGHT - 0.4, 0.55)
    )
    half = length / 2
    post = box((0.36, HEIGHT, 0.2), "wood", (half - 0.3, 0, 0.04))
    slope = box((np.hypot(half - 1.5, 3.1), 0.38, 0.3), "wood", (0, -0.19, 0)).rotate(
        z=-np.degrees(np.arctan2(3.1, half - 1.5))
    )
    gable = decal(
        [(1.4, HEIGHT - 0.2), (half, 2.45), (half, HEIGHT - 0.2)], "#eab894", (0, 0, 0.03)
    )
    return merge([*seams, (post + gable + slope.move(half / 2 + 0.65, 4.05, 0.06)).mirrored()])


def _floor(pieces: list[Mesh], joint: Color) -> Mesh:
    drawing = decal(rectangle(WIDTH, DEPTH), joint, (0, 0, -0.01)) + merge(pieces)
    return drawing.rotate(x=-90)


def _boards() -> Mesh:
    prng, boards = Prng(3), []
    for row, y in enumerate(np.arange(0.35 - DEPTH / 2, DEPTH / 2, 0.7)):
        edges = np.clip(
            np.arange(-WIDTH / 2 - row * 1.3 % 3.4, WIDTH / 2 + 3.4, 3.4), -WIDTH / 2, WIDTH / 2
        )
        for left, width in zip(edges, np.diff(edges), strict=False):
            if width > 0.1:
                color = mix(_BEIGE, "#dcbf9c", prng.uniform(0, 0.55))
                boards.append(
                    decal(rectangle(width - 0.035, 0.665), color, (left + width / 2, y, 0))
                )
    return _floor(boards, "#cfae8e")


def _tiles() -> Mesh:
    tiles = [
        decal(
            rectangle(0.97, 0.97),
            _BEIGE if (column + row) % 2 else "#fbecd6",
            (column + 0.5 - WIDTH / 2, row + 0.5 - DEPTH / 2, 0),
        )
        for column in range(int(WIDTH))
        for row in range(int(DEPTH))
    ]
    return _floor(tiles, "#e8c8a4")


def _ceiling() -> Mesh:
    beams = (box((0.35, 0.25, DEPTH), "#f6dcc0", (x, -0.25, 0)) for x in range(-6, 7, 4))
    return merge([box((WIDTH + 0.7, 0.2, DEPTH + 0.7), "#fff3ea"), *beams]).finish("unlit")


def _plinth() -> Mesh:
    """The rim that stays when a wall fades, and that closes the open front."""
    long = box((WIDTH + 0.9, 0.72, 0.42), "#fff4ec", (0, -0.6, DEPTH / 2 + 0.22), 0.06)
    short = box((0.42, 0.72, DEPTH + 0.9), "#fff4ec", (WIDTH / 2 + 0.22, -0.6, 0), 0.06)
    corner = ball(0.3, "pink", (WIDTH / 2 + 0.22, 0.3, DEPTH / 2 + 0.22))
    bricks = (
        box((0.82, 0.2, 0.06), "#f3a9a4", (x + row * 0.45, row * 0.25 - 0.46, DEPTH / 2 + 0.43))
        for row in range(2)
        for x in np.arange(-WIDTH / 2, WIDTH / 2, 0.9)
    )
    return merge([long, short, *bricks]).around(2) + corner.mirrored()
