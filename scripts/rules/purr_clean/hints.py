"""Which dirt a hint points to: plenty of it, and not far away."""

from math import dist

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.dirt import LAYERS
from scripts.rules.purr_clean.floor_plan import Point

_SQUARE = 6
"""The floor is compared in squares of this many cells, about as wide as the vacuum."""
_LENGTH = _SQUARE * grid.SPACING


def dirtiest_cell(cleaning: Cleaning) -> int | None:
    dirt = cleaning.dirt
    # No sum of layers overflows a byte, so whole planes and rows can be added as big numbers.
    planes = (int.from_bytes(plane.translate(LAYERS)) for plane in (dirt.dust, dirt.stains))
    layers = sum(planes).to_bytes(grid.CELLS)
    best_score = 0.0
    best_corner = None
    for row in range(0, grid.ROWS, _SQUARE):
        starts = range(row * grid.COLUMNS, grid.CELLS, grid.COLUMNS)[:_SQUARE]
        rows = (int.from_bytes(layers[start : start + grid.COLUMNS]) for start in starts)
        columns = sum(rows).to_bytes(grid.COLUMNS)
        for column in range(0, grid.COLUMNS, _SQUARE):
            if weight := sum(columns[column : column + _SQUARE]):
                distance = dist(_middle(starts[0] + column), cleaning.body.spot)
                if (score := weight / (distance + 2)) > best_score:
                    best_score = score
                    best_corner = starts[0] + column
    if best_corner is None:
        return None
    dirty = (found for found in grid.disc(_middle(best_corner), _LENGTH) if layers[found[0]])
    return min(dirty, key=lambda found: found[1])[0]


def stand_to_clean(cleaning: Cleaning, cell: int) -> Point:
    """Where the vacuum must go to clean a dirty cell."""
    stand = cleaning.terrain.stand_for(cell)
    return grid.point_of(cell if stand is None else stand)


def _middle(corner: int) -> Point:
    x, z = grid.point_of(corner)
    return x + _LENGTH / 2, z + _LENGTH / 2
