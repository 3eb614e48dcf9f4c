"""Discs with a soft edge, worked out once and then laid anywhere on the grid."""

from functools import lru_cache
from math import ceil, sqrt

from scripts.rules.purr_clean.floor_plan import DEPTH, WIDTH, Point
from scripts.rules.purr_clean.grid import CELLS, COLUMNS, SPACING
from scripts.rules.purr_clean.stains import SOFT_EDGE, coverage

_STEPS = 6
"""A disc's centre snaps to this many places across a cell, which is finer than the eye can tell."""


def stamp(centre: Point, radius: float) -> list[tuple[int, float]]:
    """Each cell that the disc touches, and how much of it is covered, from 0 to 1."""
    column, x = divmod(round((centre[0] + WIDTH / 2) / SPACING * _STEPS), _STEPS)
    row, z = divmod(round((centre[1] + DEPTH / 2) / SPACING * _STEPS), _STEPS)
    middle = row * COLUMNS + column
    leftmost, rightmost = -column, COLUMNS - 1 - column
    first, last = -middle, CELLS - 1 - middle
    return [
        (middle + offset, share)
        for across, offset, share in _shape(x, z, radius)
        if leftmost <= across <= rightmost and first <= offset <= last
    ]


@lru_cache(maxsize=512)
def _shape(x: int, z: int, radius: float) -> list[tuple[int, int, float]]:
    outer = radius + SOFT_EDGE / 2
    reach = ceil(outer / SPACING)
    steps = range(1 - reach, reach + 1)
    columns = [(across, (across - x / _STEPS) * SPACING) for across in steps]
    shape = []
    for down in steps:
        rise = (down - z / _STEPS) * SPACING
        for across, run in columns:
            if (distance := sqrt(run * run + rise * rise)) < outer:
                shape.append((across, down * COLUMNS + across, coverage(radius - distance)))
    return shape
