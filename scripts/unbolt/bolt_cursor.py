"""Play by keyboard or gamepad: a ring that steps from bolt to bolt."""

from godot import InputEvent, Node, exposed, onready, signal

from scripts.rules.unbolt.cursor import nearest, step_along, step_around, step_towards
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.play import State
from scripts.ui.presses import is_press
from scripts.unbolt.contraption import Contraption
from scripts.unbolt.figure_seats import DIRECTIONS, front_place

_STEPS = {
    "cursor_left": (step_around, -1),
    "cursor_right": (step_around, 1),
    "cursor_down": (step_along, -1),
    "cursor_up": (step_along, 1),
}
_TOOL_STEPS = {"previous_tool": -1, "next_tool": 1}


@exposed
class BoltCursor(Node):
    moved = signal()
    chosen = signal(int)
    tool_stepped = signal(int)

    _contraption = onready(Contraption, "%Contraption")

    def __init__(self) -> None:
        self.bolt: int | None = None
        self.shown = False

    def follow(self, level: Level, state: State, bolt: int | None = None) -> None:
        """Move to the given bolt, if any. If the cursor's bolt is out, move to the nearest."""
        self._level = level
        self._state = state
        start = next(each for each in (bolt, self.bolt, 0) if each is not None)
        if level.figure is None:
            self.bolt = nearest(level, state, start)
            return
        places = self._places()
        start = start if start in level.colors else min(level.colors)
        was = front_place(self._contraption, self._contraption.bolts[start])
        self.bolt = min(places, key=lambda each: abs(places[each] - was), default=None)

    def _unhandled_input(self, event: InputEvent) -> None:
        for action in (*_STEPS, *_TOOL_STEPS, "select"):
            if is_press(event, action, repeats=action in _STEPS) and self.bolt is not None:
                self.get_viewport().set_input_as_handled()
                self._apply_action(action, self.bolt)
                return

    def _apply_action(self, action: str, bolt: int) -> None:
        was_shown = self.shown
        self.shown = True
        if was_shown and action in _STEPS and self._level.figure:
            self.bolt = step_towards(self._places(), bolt, DIRECTIONS[action])
        elif was_shown and action in _STEPS:
            step, direction = _STEPS[action]
            self.bolt = step(self._level, self._state, bolt, direction)
        self.moved.emit()
        if action in _TOOL_STEPS:
            self.tool_stepped.emit(_TOOL_STEPS[action])
        elif was_shown and action == "select":
            self.chosen.emit(bolt)

    def _places(self) -> dict[int, complex]:
        bolts = self._contraption.bolts
        left = [bolt for bolt in bolts if bolt not in self._state.removed]
        return {bolt: front_place(self._contraption, bolts[bolt]) for bolt in left}
