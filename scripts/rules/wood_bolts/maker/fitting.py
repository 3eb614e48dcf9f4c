"""The edits of hardware. Each raises RefusedError if it cannot be built."""

from dataclasses import replace

from scripts.rules.text import translatable as _
from scripts.rules.wood_bolts.hardware_checks import (
    Flaw,
    magnet_covers,
    marble_world,
    placement_faults,
)
from scripts.rules.wood_bolts.hardware_codec import board_span
from scripts.rules.wood_bolts.level import COLORS, Home, Level, make_marble
from scripts.rules.wood_bolts.maker.draft import RefusedError, has_cell, with_piece
from scripts.rules.wood_bolts.overlap import distance
from scripts.rules.wood_bolts.shape import Cell, Point

_NOWHERE = (-9.0, -9.0)
_LONGEST_DROP = 150  # These steps bound the time that an edit takes.
_RISES = (0.0, 0.25, 0.5, 0.75)
_MAGNET_ROOM = 0.6


def set_pocket(draft: Level, index: int, pocket: Home | None) -> Level:
    """A new plate gets a colour that no other plate has."""
    plank = draft.planks[index]
    _refuse_marble(draft, index)
    if pocket is None:
        return with_piece(draft, index, replace(plank, home=None))
    if not is_on_board(draft, (pocket.x, pocket.y)):
        raise RefusedError(_("That is off the board."))
    taken = [other.color for i, other in enumerate(draft.planks) if other.is_plate and i != index]
    free = [color for color in (plank.color, *COLORS) if color not in taken]
    if not free:
        raise RefusedError(_("A level has at most four plates."))
    return with_piece(draft, index, replace(plank, home=pocket, color=free[0]))


def set_spring(draft: Level, index: int, spring: int) -> Level:
    _refuse_marble(draft, index)
    return with_piece(draft, index, replace(draft.planks[index], spring=spring))


def set_iron(draft: Level, index: int, iron: bool) -> Level:
    _refuse_marble(draft, index)
    draft = with_piece(draft, index, replace(draft.planks[index], iron=iron))
    if not any(plank.iron for plank in draft.planks):
        return replace(draft, magnet=None)
    return draft if draft.magnet is not None else replace(draft, magnet=_magnet_place(draft))


def move_magnet(draft: Level, cell: Cell | None) -> Level:
    if cell is None:
        wooden = tuple(replace(plank, iron=False) for plank in draft.planks)
        return replace(draft, planks=wooden, magnet=None)
    if not has_cell(draft, cell):
        raise RefusedError(_("That is off the board."))
    return replace(draft, magnet=cell)


def add_marble(draft: Level, at: Point, cup: Point) -> Level:
    rest = resting_place(draft, at)
    if not is_on_board(draft, cup):
        raise RefusedError(_("That is off the board."))
    return replace(draft, planks=(*draft.planks, make_marble(marble_color(draft), rest, cup)))


def marble_color(draft: Level) -> str:
    taken = [piece.color for piece in draft.planks if piece.is_marble]
    for color in COLORS:
        if color not in taken:
            return color
    raise RefusedError(_("A level has at most four marbles."))


def resting_place(draft: Level, at: Point) -> Point:
    """Where a marble stops that is let go at a point, or just above the plank that is there."""
    index = len(draft.planks)
    for rise in _RISES:
        start = (at[0], at[1] + rise)
        marble = make_marble(marble_color(draft), start, _NOWHERE)
        dropped = replace(draft, planks=(*draft.planks, marble))
        stuck = (Flaw.MARBLE_IN_PIECE, Flaw.MARBLE_IN_SCREW)
        if not any(f.piece == index and f.flaw in stuck for f in placement_faults(dropped)):
            return _drop(dropped, index, start)
    raise RefusedError(_("There is no room for a marble there."))


def is_on_board(draft: Level, point: Point) -> bool:
    left, right = board_span(draft.columns)
    bottom, top = board_span(draft.rows)
    return left <= point[0] <= right and bottom <= point[1] <= top


def _drop(dropped: Level, index: int, start: Point) -> Point:
    world = marble_world(dropped, index)
    while world.awake and world.steps < _LONGEST_DROP:
        world.step()
    rest = start
    for moved, pose in world.changes():
        if moved == index:
            rest = _NOWHERE if pose is None else (round(pose.x, 3), round(pose.y, 3))
    if world.awake or not is_on_board(dropped, rest):
        raise RefusedError(_("A marble needs a level plank to rest on."))
    return rest


def _magnet_place(draft: Level) -> Cell:
    """It goes high up and near the middle, and if possible where no plank hides it."""
    cells = [(x, y) for x in range(draft.columns) for y in range(draft.rows)]
    free = [cell for cell in cells if not any(magnet_covers(cell, hole) for hole in draft.holes)]
    if not free:
        raise RefusedError(_("The holes leave no room for a magnet."))

    def rank(cell: Cell) -> tuple[bool, int]:
        hidden = any(distance(plank, cell) < _MAGNET_ROOM for plank in draft.planks)
        return hidden, abs(2 * cell[0] - draft.columns + 1) - 3 * cell[1]

    return min(free, key=rank)


def _refuse_marble(draft: Level, index: int) -> None:
    if draft.planks[index].is_marble:
        raise RefusedError(_("That works only on a plank."), index)
