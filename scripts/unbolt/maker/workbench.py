"""Shows the maker's draft on the game's own turntable."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from godot import Node3D, Rect2, Vector3, exposed, onready

from scripts.puzzle.stage.watcher import Watcher
from scripts.puzzle.workbench import Desk
from scripts.rules.maker.tools import Brush
from scripts.rules.maker.verdict import Solvable
from scripts.rules.unbolt.codec import decode_level
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker import gestures, tools
from scripts.rules.unbolt.maker.edits import Edit, StartOver
from scripts.rules.unbolt.maker.rules import UnboltMaker
from scripts.rules.unbolt.play import State
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.settings import Settings
from scripts.services.sound import Sound
from scripts.unbolt.contraption import Contraption
from scripts.unbolt.framing import Framing
from scripts.unbolt.maker.demonstration import Demonstration
from scripts.unbolt.maker.figure_strip import mechanism_of
from scripts.unbolt.maker.hand import Hand
from scripts.unbolt.maker.marks import Marks
from scripts.unbolt.maker.rebuilding import Rebuilding, bounce
from scripts.unbolt.maker.seat_cursor import SeatCursor
from scripts.unbolt.maker.seats import Seats
from scripts.unbolt.maker.tray import Tray
from scripts.unbolt.piece import Motion
from scripts.unbolt.turntable import Turntable

_IN_VIEW_DEGREES = 75.0
_ROOMY_HEIGHT = 420.0
"""In a lower stage the contraption fills the picture, and its turntable may be cut off."""


@exposed
class UnboltWorkbench(Node3D):
    _device = autoload(Device)
    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _camera = onready(Framing, "%Camera")
    _turntable = onready(Turntable, "%Turntable")
    _contraption = onready(Contraption, "%Contraption")
    _rebuilding = onready(Rebuilding, "%Rebuilding")
    _seats = onready(Seats, "%Seats")
    _marks = onready(Marks, "%Marks")
    _cursor = onready(SeatCursor, "%Cursor")
    _hand = onready(Hand, "%Hand")
    _demonstration = onready(Demonstration, "%Demonstration")
    _tray = onready(Tray, "%Tray")
    _cat = onready(Watcher, "%Cat")

    def __init__(self) -> None:
        self._desk: Desk | None = None
        self._draft: Level | None = None
        self._brush: Brush | None = None
        self._area = Rect2()
        self._is_framed = False

    def begin(self, desk: Desk) -> None:
        self._desk = desk
        assert isinstance(desk.rules, UnboltMaker)
        shelf = desk.rules.shelf
        self._hand.begin(desk, shelf)
        self._tray.begin(shelf, partial(self._make, desk))

    def frame(self, area: Rect2) -> None:
        self._area = area
        window = self.get_viewport().get_visible_rect().size
        self._cat.visible = window.x > window.y  # An upright window would cut it in half.
        self._tray.place(area)
        self._frame_camera()

    def show_draft(self, draft: Level, cause: str) -> None:
        old = self._draft
        if self._demonstration.is_running:
            self.stop_solution()
        self._draft = draft
        self._turntable.glides = self._is_animated
        self._tray.order.is_still = not self._is_animated
        if old is None or cause == "opened" or old.figure != draft.figure:
            self._set_up(draft, arrives=old is not None)
            sound = "unbolt/plate_land", 1.0
            touched = []
        else:
            sound = self._rebuilding.change(old, draft, self._is_animated)
            touched = self._rebuilding.touched
        self._follow(draft)
        self._turn_to(touched)
        if cause == "edit":
            self._sound.play(sound[0], pitch=sound[1])
            self._device.vibrate(10)

    def show_brush(self, brush: Brush) -> None:
        self._brush = brush
        self._tray.show()
        if not self._demonstration.is_running:
            self._show_tool()
        if self._desk is not None and brush.tool == tools.HARDWARE:
            self._desk.say(self.tr(gestures.advice_for(brush)))

    def mark(self, pieces: Sequence[Any], cause: str) -> None:
        bolts = [
            each for each in pieces if isinstance(each, int) and each in self._contraption.bolts
        ]
        if cause == "fault":
            self._marks.faults = pieces
            self._tray.order.mark_faults(pieces)
            return
        self._marks.flash(pieces, cause == "refused")
        if cause == "changed":
            self._turn_to(bolts)
            return
        self._cat.notice_refusal()
        for bolt in bolts:
            self._contraption.bolts[bolt].refuse()

    def show_solution(self, proof: Solvable, on_done: Callable[[], None]) -> None:
        def finish() -> None:
            self.stop_solution()
            on_done()

        self.stop_solution()
        self._par = proof.par
        self._marks.hide()
        self._seats.show_sockets(False)
        self._tray.show_brush(None)
        motion = Motion.FULL if self._is_animated else Motion.CALM
        self._demonstration.play(decode_level(proof.level), self._tray.card, motion, finish)

    def stop_solution(self) -> None:
        if self._demonstration.is_running and self._draft is not None:
            self._demonstration.stop()
            self._marks.show()
            self._contraption.build(self._draft, State())
            self._follow(self._draft)
            self._show_tool()
            if self._is_animated:
                bounce(self._contraption, Vector3(1.1, 0.85, 1.1))

    @property
    def _is_animated(self) -> bool:
        return not self._settings.values.reduced_motion

    def _make(self, desk: Desk, edit: Edit) -> None:
        if desk.edit(edit) and isinstance(edit, StartOver):
            desk.say(self.tr(mechanism_of(edit.figure)))

    def _set_up(self, draft: Level, arrives: bool) -> None:
        self._contraption.scale = Vector3.ONE
        self._contraption.build(draft, State())
        self._turntable.reset(0.0, bool(draft.figure))
        if arrives and self._is_animated:
            self._turntable.spin_in()
            self._cat.notice_fall()

    def _follow(self, draft: Level) -> None:
        """The contraption has been built anew, and all that points into it must follow."""
        self._contraption.set_animated(self._is_animated)
        self._seats.fit(draft)
        self._marks.draft = draft
        self._cursor.follow(draft)
        self._tray.show_draft(draft)
        self._hand.let_go()
        self._frame_camera()

    def _show_tool(self) -> None:
        if self._brush is not None:
            self._seats.show_sockets(self._brush.tool not in (tools.FIGURE, tools.ORDER))
            self._tray.show_brush(self._brush)
            self._hand.let_go()

    def _turn_to(self, seats: Sequence[int]) -> None:
        """A change round the back is brought into view, unless part of it is seen already."""
        if seats and not any(self._seats.is_in_view(seat) for seat in seats):
            self._turntable.bring_into_view(self._seats.angle_of(seats[0]), _IN_VIEW_DEGREES)

    def _frame_camera(self) -> None:
        stage = self._tray.stage if self._tray.visible else self._area
        if self._draft is not None and stage.has_area() and self.is_inside_tree():
            glides = self._is_framed and self._is_animated
            is_tight = stage.size.y < _ROOMY_HEIGHT
            self._camera.frame(self._draft, self._contraption.figure, stage, is_tight, glides)
            self._is_framed = self._tray.visible

    def _on_turn_pressed(self, direction: int) -> None:
        if self._draft is not None:
            self._turntable.step_round(self._draft, direction)

    def _on_tool_changed(self, changes: int) -> None:
        if self._desk is not None:
            score = self.tr("Tool changes: {cost} • Par: {par}")
            self._desk.say(score.format(cost=changes, par=self._par))

    def _on_sounded(self, name: str) -> None:
        self._sound.play(name)
        if name == "unbolt/plate_release":
            self._cat.notice_fall()
