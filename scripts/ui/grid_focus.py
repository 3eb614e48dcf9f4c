"""The engine's own search for a neighbour skips the cells of a grid that are scrolled away."""

from collections.abc import Sequence

from godot import Control


def link_cell(cells: Sequence[Control], index: int, columns: int, heading: Control) -> None:
    """Links a cell with those before it, so call it for each in order. `heading` is above them."""
    cell, before = cells[index], cells[max(index - 1, 0)]
    path = cell.get_path()
    cell.focus_neighbor_left = before.get_path()
    before.focus_neighbor_right = path
    cell.focus_neighbor_right = cell.focus_neighbor_bottom = path
    if index < columns:
        cell.focus_neighbor_top = heading.get_path()
        return
    cell.focus_neighbor_top = cells[index - columns].get_path()
    # The row may end here, and then the rest of the row above leads down to this cell too.
    for above in cells[index - columns : index - index % columns]:
        above.focus_neighbor_bottom = path
