"""The grid on which dirt lies. A cell is a number, counted row by row from the back left."""

from collections.abc import Iterator
from math import ceil, floor, sqrt

from scripts.rules.purr_clean.floor_plan import DEPTH, WIDTH, Point

SPACING = 0.25
COLUMNS = round(WIDTH / SPACING) + 1
ROWS = round(DEPTH / SPACING) + 1
CELLS = COLUMNS * ROWS

_LEFT = -WIDTH / 2
_BACK = -DEPTH / 2


def cell_at(point: Point) -> int:
    """The nearest cell, also for a point outside the room."""
    column = round((point[0] - _LEFT) / SPACING)
    row = round((point[1] - _BACK) / SPACING)
    if 0 <= column < COLUMNS and 0 <= row < ROWS:
        return row * COLUMNS + column
    return min(max(row, 0), ROWS - 1) * COLUMNS + min(max(column, 0), COLUMNS - 1)


def point_of(cell: int) -> Point:
    row, column = divmod(cell, COLUMNS)
    return _LEFT + column * SPACING, _BACK + row * SPACING


def _neighbours(cell: int) -> tuple[int, ...]:
    column = cell % COLUMNS
    found = [other for other in (cell - COLUMNS, cell + COLUMNS) if 0 <= other < CELLS]
    if column > 0:
        found.append(cell - 1)
    if column < COLUMNS - 1:
        found.append(cell + 1)
    return tuple(found)


NEIGHBOURS = tuple(map(_neighbours, range(CELLS)))


def around(centre: Point, half_width: float, half_depth: float) -> list[tuple[int, float, float]]:
    """Each cell within a rectangle, with its x and z."""
    x = centre[0] - _LEFT
    z = centre[1] - _BACK
    left = max(ceil((x - half_width) / SPACING), 0)
    right = min(floor((x + half_width) / SPACING) + 1, COLUMNS)
    back = max(ceil((z - half_depth) / SPACING), 0)
    front = min(floor((z + half_depth) / SPACING) + 1, ROWS)
    return [
        (row * COLUMNS + column, _LEFT + column * SPACING, _BACK + row * SPACING)
        for row in range(back, front)
        for column in range(left, right)
    ]


def disc(centre: Point, radius: float) -> Iterator[tuple[int, float]]:
    """Each cell within the radius, with its distance from the centre."""
    x = (centre[0] - _LEFT) / SPACING
    z = (centre[1] - _BACK) / SPACING
    reach = radius / SPACING
    for row in range(max(ceil(z - reach), 0), min(floor(z + reach) + 1, ROWS)):
        rise = (row - z) * (row - z)
        half = sqrt(max(reach * reach - rise, 0))
        first = row * COLUMNS
        for column in range(max(ceil(x - half), 0), min(floor(x + half) + 1, COLUMNS)):
            yield first + column, sqrt((column - x) * (column - x) + rise) * SPACING
