"""Finds the hole that a finger or a direction key means."""

from collections.abc import Sequence
from math import hypot

from scripts.rules.wood_bolts.shape import Cell

# This is just over half a cell's diagonal, so a tap anywhere in a hole's square hits it.
REACH = 0.72


def nearest(cells: Sequence[Cell], x: float, y: float, reach: float = REACH) -> Cell | None:
    closest = min(cells, key=lambda cell: hypot(cell[0] - x, cell[1] - y), default=None)
    return closest if closest and hypot(closest[0] - x, closest[1] - y) <= reach else None


def step(cells: Sequence[Cell], start: Cell, direction: Cell) -> Cell:
    """Up and down visit every row, and left and right the whole row, so no cell is missed."""
    dx, dy = direction
    ahead = [(x, y) for x, y in cells if (x - start[0]) * dx + (y - start[1]) * dy > 0]
    return min(ahead, key=lambda c: (abs(c[1] - start[1]), abs(c[0] - start[0])), default=start)
