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
    column = min(max(round((point[0] - _LEFT) / SPACING), 0), COLUMNS - 1)
    row = min(max(round((point[1] - _BACK) / SPACING), 0), ROWS - 1)
    return row * COLUMNS + column


def point_of(cell: int) -> Point:
    row, column = divmod(cell, COLUMNS)
    return _LEFT + column * SPACING, _BACK + row * SPACING


def neighbours(cell: int) -> list[int]:
    column = cell % COLUMNS
    found = [other for other in (cell - COLUMNS, cell + COLUMNS) if 0 <= other < CELLS]
    if column > 0:
        found.append(cell - 1)
    if column < COLUMNS - 1:
        found.append(cell + 1)
    return found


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
