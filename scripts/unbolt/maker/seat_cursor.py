"""Editing by keyboard or gamepad: a ring that steps from seat to seat."""

from godot import InputEvent, Node, exposed, onready, signal

from scripts.rules.unbolt.cursor import step_towards
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker.bolts import seat_count
from scripts.ui.presses import is_press
from scripts.unbolt.figure_seats import DIRECTIONS
from scripts.unbolt.maker.seats import Seats


@exposed
class SeatCursor(Node):
    moved = signal()
    chosen = signal()
    left_below = signal()
    """It was pushed down from the lowest seat, towards the tray."""

    _seats = onready(Seats, "%Seats")

    def __init__(self) -> None:
        self.seat = 0
        self.shown = False
        self._draft: Level | None = None

    def follow(self, draft: Level) -> None:
        self._draft = draft
        self.seat = min(self.seat, seat_count(draft) - 1)

    def _unhandled_input(self, event: InputEvent) -> None:
        for action in (*DIRECTIONS, "select"):
            if is_press(event, action, repeats=action in DIRECTIONS):
                if self._draft is not None and self.get_viewport().gui_get_focus_owner() is None:
                    self.get_viewport().set_input_as_handled()
                    self._apply_action(self._draft, action)
                return

    def _apply_action(self, draft: Level, action: str) -> None:
        """The first press only shows the ring."""
        was_shown = self.shown
        before = self.seat
        self.shown = True
        if was_shown and action in DIRECTIONS:
            self.seat = self._step(draft, complex(DIRECTIONS[action]))
        self.moved.emit()
        if was_shown and action == "select":
            self.chosen.emit()
        elif was_shown and action == "cursor_down" and self.seat == before:
            self.left_below.emit()

    def _step(self, draft: Level, direction: complex) -> int:
        if draft.figure:
            return step_towards(self._seats.front_places(), self.seat, direction)
        seat = draft.beside(self.seat, int(direction.real)) + draft.columns * int(direction.imag)
        return seat if 0 <= seat < seat_count(draft) else self.seat
