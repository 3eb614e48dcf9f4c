"""Where a hint leads: to a chore, or else to plenty of dirt that is not far away."""

from math import dist

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.dirt import LAYERS
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.twists.base import Errand

_SQUARE = 6
"""The floor is compared in squares of this many cells, about as wide as the vacuum."""
_LENGTH = _SQUARE * grid.SPACING


def chore_errand(cleaning: Cleaning) -> Errand | None:
    """What a twist asks for now. A full bag comes before any chore."""
    plays = sorted(cleaning.plays, key=lambda play: not play.stops_brush)
    return next(filter(None, (play.errand() for play in plays)), None)


def sweeping_errand(cleaning: Cleaning) -> Errand | None:
    """A trip to dirt, or to what that dirt needs first. A clean floor has none."""
    if (cell := _dirtiest_cell(cleaning)) is None:
        return None

    def first_needed() -> Errand | None:
        return next(filter(None, (play.errand_to_clean(cell) for play in cleaning.plays)), None)

    def is_done() -> bool:
        is_stopped = any(play.stops_brush for play in cleaning.plays)
        return not cleaning.dirt.layers_at(cell) or is_stopped or first_needed() is not None

    spot = cleaning.terrain.spot_to_clean(cell)
    return first_needed() or Errand(lambda: spot, is_done)


def _dirtiest_cell(cleaning: Cleaning) -> int | None:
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
                middle = _middle(starts[0] + column)
                score = weight / (dist(middle, cleaning.body.spot) + 2)
                for play in cleaning.plays:
                    score *= play.favour(middle)
                if score > best_score:
                    best_score = score
                    best_corner = starts[0] + column
    if best_corner is None:
        return None
    dirty = (found for found in grid.disc(_middle(best_corner), _LENGTH) if layers[found[0]])
    return min(dirty, key=lambda found: found[1])[0]


def _middle(corner: int) -> Point:
    x, z = grid.point_of(corner)
    return x + _LENGTH / 2, z + _LENGTH / 2
