"""Makes any edit, or says why it cannot be built."""

from collections.abc import Sequence
from dataclasses import replace

from scripts.rules.maker.verdict import Remark
from scripts.rules.outcome import Refusal
from scripts.rules.text import translatable as _
from scripts.rules.unbolt.figure import Figure
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker import bolts
from scripts.rules.unbolt.maker.edits import (
    AddStrap,
    BoltEdit,
    Edit,
    Fit,
    Hardware,
    SetBolt,
    SetDish,
    SetOrder,
    SetProject,
    StartOver,
    Strip,
)
from scripts.rules.unbolt.maker.order import edit_order, with_order_matched
from scripts.rules.unbolt.maker.remarks import refusal
from scripts.rules.unbolt.maker.stack import edit_stack, first_stack
from scripts.rules.unbolt.parts import Color

_FIRST_COLORS = Color.RED, Color.BLUE, Color.GREEN


def first_figure(figure: Figure) -> Level:
    seated = tuple(_FIRST_COLORS[seat % len(_FIRST_COLORS)] for seat in range(len(figure.seats)))
    return Level((), figure=figure, seated=seated)


def edited(draft: Level, edit: Edit) -> Level | Refusal[Remark]:
    if isinstance(edit, StartOver):
        return replace(first_figure(edit.figure) if edit.figure else first_stack(), name=draft.name)
    if isinstance(edit, (SetDish, SetOrder, SetProject)):
        return edit_order(draft, edit)
    if isinstance(edit, (SetBolt, Fit, Strip, AddStrap)):
        result = _edit_bolt(draft, edit)
    else:
        result = edit_stack(draft, edit)
    return result if isinstance(result, Refusal) else with_order_matched(result)


def after_edits(draft: Level, edits: Sequence[Edit]) -> Level | None:
    """It is None if one of them is refused."""
    for edit in edits:
        result = edited(draft, edit)
        if isinstance(result, Refusal):
            return None
        draft = result
    return draft


def mirror_image(edit: BoltEdit, twins: Sequence[int]) -> BoltEdit | None:
    """The same edit on the other side, given each seat's twin. There is only one key."""
    twin = twins[edit.bolt]
    if isinstance(edit, AddStrap):
        # Two bolts that are each other's twins would lock each other in.
        image = AddStrap(twin, twins[edit.holder])
        return None if image == edit or twin == edit.holder else image
    if twin == edit.bolt:
        return None
    if isinstance(edit, SetBolt):
        return SetBolt(twin, edit.color)
    if isinstance(edit, Strip):
        return Strip(twin, edit.hardware)
    return None if edit.hardware is Hardware.KEY else Fit(twin, edit.hardware)


def _edit_bolt(draft: Level, edit: BoltEdit) -> Level | Refusal[Remark]:
    if not 0 <= edit.bolt < bolts.seat_count(draft):
        return refusal(_("There is no seat there."))
    if isinstance(edit, SetBolt):
        return bolts.set_bolt(draft, edit.bolt, edit.color)
    if isinstance(edit, Strip):
        return bolts.strip(draft, edit.bolt, edit.hardware)
    for bolt in (edit.bolt, edit.holder) if isinstance(edit, AddStrap) else (edit.bolt,):
        if bolt not in draft.colors:
            return refusal(_("Put a bolt into this seat first."), bolt)
    if isinstance(edit, Fit):
        return bolts.fit(draft, edit.bolt, edit.hardware)
    return bolts.add_strap(draft, edit.bolt, edit.holder)
