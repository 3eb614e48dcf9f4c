"""Applies an edit to a draft, on one side or on both."""

from dataclasses import replace
from typing import Never

from scripts.rules.maker.verdict import Remark
from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.wood_bolts.level import Home, Level
from scripts.rules.wood_bolts.maker import carpentry, fitting
from scripts.rules.wood_bolts.maker.draft import RefusedError, with_piece
from scripts.rules.wood_bolts.maker.edits import (
    AddMarble,
    Draw,
    Drill,
    Edit,
    Lift,
    Mirrored,
    MoveMagnet,
    Paint,
    PieceEdit,
    PlainEdit,
    Remove,
    Resize,
    SetIron,
    SetPocket,
    SetSpring,
)
from scripts.rules.wood_bolts.maker.faults import forbidden_fault, remark_on
from scripts.rules.wood_bolts.shape import Cell


def apply(draft: Level, edit: Edit) -> Outcome[Level, Never] | Refusal[Remark]:
    """A refusal names only pieces that the draft had before."""
    changed = draft
    try:
        for each in both_sides(draft, edit.edit) if isinstance(edit, Mirrored) else [edit]:
            changed = _change(changed, each)
    except RefusedError as error:
        return Refusal(_about(draft, changed, error.remark))
    fault = forbidden_fault(changed)
    if fault is not None:
        return Refusal(_about(draft, changed, remark_on(fault)))
    return Outcome(changed)


def both_sides(draft: Level, edit: PlainEdit) -> list[PlainEdit]:
    """The edit, and its mirror image unless that is the edit itself or has nothing to work on."""
    last = draft.columns - 1
    if isinstance(edit, Draw):
        image = replace(edit, points=_flipped(edit.points, last))
        same = carpentry.is_same_shape(carpentry.sketch(edit), carpentry.sketch(image))
        return [edit] if same else [edit, image]
    if isinstance(edit, Drill):
        return [edit, Drill((last - edit.cell[0], edit.cell[1]), edit.bore)]
    if isinstance(edit, AddMarble) and 2 * edit.at[0] != last:
        return [edit, AddMarble((last - edit.at[0], edit.at[1]), (last - edit.cup[0], edit.cup[1]))]
    if isinstance(edit, AddMarble | MoveMagnet | Resize):
        return [edit]
    twin = _twin_of(draft, edit.piece)
    if twin is None or (isinstance(edit, Paint) and draft.planks[twin].home is not None):
        return [edit]
    # The later piece goes first, so that its removal leaves the other's index as it is.
    other = _for_twin(edit, twin, last)
    return [edit, other] if edit.piece > twin else [other, edit]


def _change(draft: Level, edit: PlainEdit) -> Level:
    if isinstance(edit, Draw):
        return carpentry.draw(draft, edit)
    if isinstance(edit, Drill):
        return carpentry.drill(draft, edit.cell, edit.bore)
    if isinstance(edit, Resize):
        return carpentry.resize(draft, edit.step, edit.at_top)
    if isinstance(edit, MoveMagnet):
        return fitting.move_magnet(draft, edit.cell)
    if isinstance(edit, AddMarble):
        return fitting.add_marble(draft, edit.at, edit.cup)
    return _change_piece(draft, edit)


def _change_piece(draft: Level, edit: PieceEdit) -> Level:
    if isinstance(edit, Remove):
        return carpentry.remove(draft, edit.piece)
    if isinstance(edit, Paint):
        return with_piece(draft, edit.piece, replace(draft.planks[edit.piece], color=edit.color))
    if isinstance(edit, Lift):
        return carpentry.lift(draft, edit.piece, edit.step)
    if isinstance(edit, SetPocket):
        return fitting.set_pocket(draft, edit.piece, edit.pocket)
    if isinstance(edit, SetIron):
        return fitting.set_iron(draft, edit.piece, edit.iron)
    return fitting.set_spring(draft, edit.piece, edit.spring)


def _twin_of(draft: Level, index: int) -> int | None:
    piece = draft.planks[index]
    last = draft.columns - 1
    image = replace(piece, points=_flipped(piece.points, last))
    for number, other in enumerate(draft.planks):
        if number == index or not carpentry.is_same_shape(image, other):
            continue
        if piece.at is None or other.at is None:
            return number
        if abs(last - piece.at[0] - other.at[0]) + abs(piece.at[1] - other.at[1]) < 0.1:
            return number
    return None


def _for_twin(edit: PieceEdit, twin: int, last: int) -> PieceEdit:
    if isinstance(edit, SetSpring):
        return SetSpring(twin, -edit.spring)
    if isinstance(edit, SetPocket) and edit.pocket is not None:
        x, y, cos, sin = edit.pocket
        return SetPocket(twin, Home(round(last - x, 4), y, cos, 0.0 - sin))
    return replace(edit, piece=twin)


def _flipped(cells: tuple[Cell, ...], last: int) -> tuple[Cell, ...]:
    return tuple((last - x, y) for x, y in cells)


def _about(draft: Level, changed: Level, remark: Remark) -> Remark:
    """Renumber a remark's pieces from the changed draft to the one that stays."""
    places = [(piece.points, piece.at) for piece in draft.planks]
    pieces: list[int | Cell] = []
    for piece in remark.pieces:
        if not isinstance(piece, int):
            pieces.append(piece)
        elif piece < len(changed.planks):
            place = (changed.planks[piece].points, changed.planks[piece].at)
            if place in places:
                pieces.append(places.index(place))
    return Remark(remark.text, tuple(pieces))
