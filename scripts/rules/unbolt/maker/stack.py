"""Edits of a stack's plates."""

from dataclasses import replace

from scripts.rules.maker.verdict import Remark
from scripts.rules.outcome import Refusal
from scripts.rules.text import translatable as _
from scripts.rules.unbolt._stack_codec import (
    COLUMNS,
    MAX_PLATES,
    MAX_RADIUS,
    MIN_COLUMNS,
    MIN_RADIUS,
    overhangs,
)
from scripts.rules.unbolt.level import Level, Plate
from scripts.rules.unbolt.maker.bolts import with_hardware_moved
from scripts.rules.unbolt.maker.edits import (
    AddPlate,
    PlateAt,
    RemovePlate,
    SetColumns,
    SetPlate,
    SetTopper,
    StackEdit,
)
from scripts.rules.unbolt.maker.remarks import refusal
from scripts.rules.unbolt.parts import Color, Paint, Shape, Topper

_NEW_PAINTS = Paint.OAK, Paint.CREAM, Paint.MINT, Paint.ROSE, Paint.SKY, Paint.LILAC


def first_stack() -> Level:
    """It has both bolts and empty seats in front, to show what there is to do."""
    plates = (
        Plate(1.15, (Color.RED, None, None, Color.BLUE), Shape.ROUND, _NEW_PAINTS[0]),
        Plate(1.0, (None, None, None, Color.RED), Shape.ROUND, _NEW_PAINTS[1]),
        Plate(0.85, (Color.BLUE, None, None, None), Shape.ROUND, _NEW_PAINTS[2]),
    )
    return Level(plates, topper=Topper.STAR)


def edit_stack(draft: Level, edit: StackEdit) -> Level | Refusal[Remark]:
    if draft.figure:
        return refusal(_("A figure has no plates. The Figure tool brings back a stack."))
    if isinstance(edit, AddPlate):
        return _add_plate(draft)
    if isinstance(edit, SetColumns):
        return _set_columns(draft, edit.count)
    if isinstance(edit, SetTopper):
        return replace(draft, topper=edit.topper)
    if not 0 <= edit.index < len(draft.plates):
        return refusal(_("There is no plate there."))
    if isinstance(edit, RemovePlate):
        return _remove_plate(draft, edit.index)
    return _set_plate(draft, edit)


def _add_plate(draft: Level) -> Level | Refusal[Remark]:
    count = len(draft.plates)
    if count == MAX_PLATES:
        return refusal(_("The spindle holds {count} plates at most."), count=MAX_PLATES)
    bolts: list[Color | None] = [None] * draft.columns
    bolts[0] = draft.tools[count % len(draft.tools)]
    plate = replace(draft.plates[-1], bolts=tuple(bolts), paint=_NEW_PAINTS[count])
    return replace(draft, plates=(*draft.plates, plate))


def _remove_plate(draft: Level, index: int) -> Level | Refusal[Remark]:
    if len(draft.plates) == 1:
        return refusal(_("A stack needs at least one plate."), PlateAt(index))
    plates = (*draft.plates[:index], *draft.plates[index + 1 :])
    if _has_overhang(plates):
        return refusal(
            _("The plate above would jut out, and hide the bolts under it."), PlateAt(index + 1)
        )
    places = {
        bolt: bolt - draft.columns if draft.plate_of(bolt) > index else bolt
        for bolt in draft.colors
        if draft.plate_of(bolt) != index
    }
    return with_hardware_moved(replace(draft, plates=plates), places)


def _set_plate(draft: Level, edit: SetPlate) -> Level | Refusal[Remark]:
    plates = list(draft.plates)
    old = plates[edit.index]
    radius = old.radius if edit.radius is None else edit.radius
    if not MIN_RADIUS <= radius <= MAX_RADIUS:
        return refusal(_("No plate is made in that size."), PlateAt(edit.index))
    plates[edit.index] = Plate(radius, old.bolts, edit.shape or old.shape, edit.paint or old.paint)
    if _has_overhang(tuple(plates)):
        return refusal(
            _("A plate much wider than the one below would hide its bolts."), PlateAt(edit.index)
        )
    return replace(draft, plates=tuple(plates))


def _set_columns(draft: Level, count: int) -> Level | Refusal[Remark]:
    """Seats come and go at the back, so that the front stays as it was."""
    if not MIN_COLUMNS <= count <= len(COLUMNS):
        text = _("A plate has {fewest} to {most} seats.")
        return refusal(text, fewest=MIN_COLUMNS, most=len(COLUMNS))
    kept = min(count, draft.columns)
    on_right = (kept + 1) // 2
    columns = {column: column for column in range(on_right)}
    columns |= {draft.columns - back: count - back for back in range(1, kept - on_right + 1)}
    plates: list[Plate] = []
    places: dict[int, int] = {}
    for index, plate in enumerate(draft.plates):
        bolts: list[Color | None] = [None] * count
        for old, new in columns.items():
            bolts[new] = plate.bolts[old]
            if bolts[new]:
                places[index * draft.columns + old] = index * count + new
        if not any(bolts):
            return refusal(_("Each plate needs a bolt to hold it on."), PlateAt(index))
        plates.append(replace(plate, bolts=tuple(bolts)))
    return with_hardware_moved(replace(draft, plates=tuple(plates)), places)


def _has_overhang(plates: tuple[Plate, ...]) -> bool:
    return any(overhangs(plates[index], plates[index - 1]) for index in range(1, len(plates)))
