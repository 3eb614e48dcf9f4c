"""Play by keyboard or gamepad: a ring that steps from bolt to bolt."""

from godot import InputEvent, Node, exposed, signal

from scripts.rules.unbolt.cursor import nearest, step_along, step_around
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.play import State
from scripts.ui.steps import Steps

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

    def __init__(self) -> None:
        self.bolt: int | None = None
        self.shown = False
        self._steps = Steps()

    def follow(self, level: Level, state: State, bolt: int | None = None) -> None:
        """Move to the given bolt, if any. If the cursor's bolt is out, move to the nearest."""
        self._level = level
        self._state = state
        start = next(each for each in (bolt, self.bolt, 0) if each is not None)
        self.bolt = nearest(level, state, start)

    def _unhandled_input(self, event: InputEvent) -> None:
        for action in (*_STEPS, *_TOOL_STEPS, "select"):
            if self._steps.takes(event, action, action in _STEPS) and self.bolt is not None:
                self.get_viewport().set_input_as_handled()
                self._apply_action(action, self.bolt)
                return

    def _apply_action(self, action: str, bolt: int) -> None:
        was_shown = self.shown
        self.shown = True
        if was_shown and action in _STEPS:
            step, direction = _STEPS[action]
            self.bolt = step(self._level, self._state, bolt, direction)
        self.moved.emit()
        if action in _TOOL_STEPS:
            self.tool_stepped.emit(_TOOL_STEPS[action])
        elif was_shown and action == "select":
            self.chosen.emit(bolt)
