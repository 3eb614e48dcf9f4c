"""Turns taps, the mouse and the cursor into edits with the tool in hand."""

from godot import Node, Vector2, exposed, onready

from scripts.puzzle.workbench import Desk
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker import gestures, tools
from scripts.rules.unbolt.maker.bolts import strap_over
from scripts.rules.unbolt.maker.editing import after_edits, mirror_image
from scripts.rules.unbolt.maker.edits import AddStrap, BoltEdit, Edit, PlateAt, SetBolt, Strip
from scripts.rules.unbolt.maker.shelf import Shelf
from scripts.services.autoload import autoload
from scripts.services.sound import Sound
from scripts.unbolt.contraption import Contraption
from scripts.unbolt.maker.demonstration import Demonstration
from scripts.unbolt.maker.marks import Marks
from scripts.unbolt.maker.seat_cursor import SeatCursor
from scripts.unbolt.maker.seats import Seats
from scripts.unbolt.maker.tray import Tray
from scripts.unbolt.turntable import Turntable

_IN_VIEW_DEGREES = 40.0


@exposed
class Hand(Node):
    _sound = autoload(Sound)
    _turntable = onready(Turntable, "%Turntable")
    _contraption = onready(Contraption, "%Contraption")
    _seats = onready(Seats, "%Seats")
    _marks = onready(Marks, "%Marks")
    _cursor = onready(SeatCursor, "%Cursor")
    _demonstration = onready(Demonstration, "%Demonstration")
    _tray = onready(Tray, "%Tray")

    def __init__(self) -> None:
        self._desk: Desk | None = None

    def begin(self, desk: Desk, shelf: Shelf) -> None:
        self._desk = desk
        self._shelf = shelf

    def let_go(self) -> None:
        """Drop a half-laid strap, and aim afresh, since the draft or the tool has changed."""
        self._marks.first = None
        self._aim_at(self._cursor_target() if self._cursor.shown else None)

    def _idle_desk(self) -> Desk | None:
        return None if self._demonstration.is_running else self._desk

    def _cursor_target(self) -> int | PlateAt | None:
        if (desk := self._idle_desk()) is None:
            return None
        return gestures.target_of(desk.draft, desk.brush, self._cursor.seat)

    def _target_at(self, point: Vector2) -> int | PlateAt | None:
        if (desk := self._idle_desk()) is None:
            return None
        seat = self._seats.seat_at(point)
        if gestures.works_on_seats(desk.brush) or desk.draft.figure:
            return seat
        if seat is not None and desk.brush.tool == tools.ERASE:
            return gestures.target_of(desk.draft, desk.brush, seat)
        plate = self._seats.plate_at(point)
        return None if plate is None else PlateAt(plate)

    def _aim_at(self, target: int | PlateAt | None) -> None:
        self._marks.aim = ()
        if (desk := self._idle_desk()) is None or target is None:
            return
        edit = gestures.edit_for(desk.draft, desk.brush, target, self._marks.first)
        self._marks.ghost = edit.color if isinstance(edit, SetBolt) else None
        if edit is not None and isinstance(target, int) and desk.brush.mirror:
            self._marks.aim = target, self._shelf.twins(desk.draft)[target]
        elif edit is not None:
            self._marks.aim = (target,)

    def _use_on(self, target: int | PlateAt | None) -> None:
        if (desk := self._idle_desk()) is None:
            return
        draft: Level = desk.draft
        first = self._marks.first
        edit = None if target is None else gestures.edit_for(draft, desk.brush, target, first)
        if edit is None:
            self._drop_strap(desk)
        elif isinstance(edit, AddStrap) and draft.plates and edit.bolt == edit.holder:
            self._begin_or_end_strap(desk, edit)
        else:
            self._make(desk, edit)

    def _begin_or_end_strap(self, desk: Desk, edit: AddStrap) -> None:
        draft: Level = desk.draft
        is_strapped = strap_over(draft, edit.bolt) is not None
        if edit.bolt not in draft.colors:
            desk.edit(edit)  # The refusal says what is missing.
        elif self._marks.first is not None and is_strapped:
            self._make(desk, Strip(edit.bolt))
        elif self._marks.first is not None:
            self._drop_strap(desk)
        elif not draft.strap_holds(edit.bolt):
            self._sound.play("ui/refuse")
            desk.say(self.tr("A strap needs a bolt next to this one: above, below or beside."))
        else:
            self._marks.first = edit.bolt
            self._sound.play("unbolt/tool_select")
            if is_strapped:
                desk.say(self.tr("Tap it again to take the strap off, or tap a ringed bolt."))
            else:
                desk.say(self.tr("Now tap a ringed bolt, which will hold the strap."))

    def _drop_strap(self, desk: Desk) -> None:
        if self._marks.first is not None:
            self._marks.first = None
            desk.say(self.tr(gestures.advice_for(desk.brush)))

    def _make(self, desk: Desk, edit: Edit) -> None:
        """If only the mirror image cannot be built, the edit itself is still made."""
        edits = [edit]
        objection = None
        if desk.brush.mirror and isinstance(edit, BoltEdit):
            image = mirror_image(edit, self._shelf.twins(desk.draft))
            if image is not None and (objection := desk.objection(edit, image)) is None:
                edits.append(image)
        if after_edits(desk.draft, edits) == desk.draft:
            self._sound.play("ui/tap")
            if isinstance(edit, BoltEdit) and edit.bolt in self._contraption.bolts:
                self._contraption.bolts[edit.bolt].flash_as_blocker()
            self._drop_strap(desk)
        elif desk.edit(*edits) and objection is not None:
            reason = objection.text.render(self.tr)
            desk.say(self.tr("Not mirrored: {reason}").format(reason=reason))

    def _on_tapped(self, point: Vector2) -> None:
        self._cursor.shown = False
        self._marks.aim = ()
        self._use_on(self._target_at(point))

    def _on_hovered(self, point: Vector2) -> None:
        self._cursor.shown = False
        self._aim_at(self._target_at(point))

    def _on_dragged(self, relative: Vector2) -> None:
        self._marks.aim = ()
        self._turntable.drag(relative)

    def _on_cursor_moved(self) -> None:
        if (desk := self._idle_desk()) is None:
            return
        if desk.brush.tool in (tools.FIGURE, tools.ORDER):
            self._cursor.shown = False
            self._tray.take_focus()
            return
        self._turntable.bring_into_view(self._seats.angle_of(self._cursor.seat), _IN_VIEW_DEGREES)
        self._aim_at(self._cursor_target())

    def _on_cursor_chosen(self) -> None:
        self._use_on(self._cursor_target())

    def _on_cursor_left_below(self) -> None:
        if self._tray.take_focus():
            self._cursor.shown = False
            self._marks.aim = ()
