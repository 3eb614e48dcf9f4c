"""Finds breakpoints and counts steps, with `sys.monitoring`.

A line that has no breakpoint is switched off at its first run, and then runs at full speed. The
engine does not say when it gets a new breakpoint, so each frame asks about some of those lines.
"""

import sys
from types import CodeType
from typing import Any

import _godot
from godot import EngineDebugger, _importer
from godot._debugger import stops

monitoring: Any = sys.monitoring  # type: ignore[attr-defined]
# Python reserves the numbers up to 2 for debugpy, coverage and cProfile, which a script may use.
_TOOL = 3
_LINES_PER_FRAME = 500
_EVENTS = monitoring.events
_ENTERING = (_EVENTS.PY_START, _EVENTS.PY_RESUME, _EVENTS.PY_THROW)
_LEAVING = (_EVENTS.PY_RETURN, _EVENTS.PY_YIELD, _EVENTS.PY_UNWIND)


class Tracer:
    def __init__(self) -> None:
        self._silenced: list[tuple[int, str]] = []
        self._next_to_check = 0
        self._is_stepping = False
        monitoring.use_tool_id(_TOOL, "Godot's debugger")
        monitoring.register_callback(_TOOL, _EVENTS.LINE, self._at_line)
        for event in _ENTERING:
            monitoring.register_callback(_TOOL, event, self._entering)
        for event in _LEAVING:
            monitoring.register_callback(_TOOL, event, self._leaving)
        monitoring.set_events(_TOOL, _EVENTS.LINE)
        _godot.set_hooks(before_call=self._follow_gdscript)

    def close(self) -> None:
        _godot.set_hooks(before_call=None)
        monitoring.free_tool_id(_TOOL)

    def look_for_breakpoints(self) -> None:
        start = self._next_to_check if self._next_to_check < len(self._silenced) else 0
        self._next_to_check = start + _LINES_PER_FRAME
        for line, path in self._silenced[start : self._next_to_check]:
            if EngineDebugger.is_breakpoint(line, path):
                return self._watch_every_line()

    def carry_on(self) -> None:
        """After a stop, in which the user may have set breakpoints, or asked for a step."""
        self._set_stepping(EngineDebugger.get_lines_left() > 0)
        self._watch_every_line()

    def _follow_gdscript(self) -> None:
        if EngineDebugger.get_lines_left() > 0 and not self._is_stepping:
            self.carry_on()

    def _watch_every_line(self) -> None:
        self._silenced.clear()
        monitoring.restart_events()

    def _set_stepping(self, is_stepping: bool) -> None:
        self._is_stepping = is_stepping
        monitoring.set_events(_TOOL, _EVENTS.LINE | sum(_ENTERING + _LEAVING) * is_stepping)

    def _at_line(self, code: CodeType, line: int) -> Any:
        path = code.co_filename
        if not path.startswith(_importer.ROOT):
            return monitoring.DISABLE
        lines_left = EngineDebugger.get_lines_left()
        has_breakpoint = EngineDebugger.is_breakpoint(line, path)
        # These two counters are GDScript's too, so a step can pass from one language to the other.
        ends_step = lines_left == 1 and EngineDebugger.get_depth() <= 0
        if ends_step or (has_breakpoint and not EngineDebugger.is_skipping_breakpoints()):
            EngineDebugger.set_lines_left(-1)
            stops.at_frame(sys._getframe(1))
            self.carry_on()
        elif lines_left <= 0 and not has_breakpoint:
            if self._is_stepping:
                self._set_stepping(False)
            self._silenced.append((line, path))
            return monitoring.DISABLE
        return None

    def _entering(self, code: CodeType, *details: object) -> None:
        _add_to_depth(code, 1)

    def _leaving(self, code: CodeType, *details: object) -> None:
        _add_to_depth(code, -1)


def _add_to_depth(code: CodeType, change: int) -> None:
    """The depth counts the calls that a step must get out of. At -1, any line ends the step."""
    depth = EngineDebugger.get_depth()
    if code.co_filename.startswith(_importer.ROOT) and depth >= 0:
        EngineDebugger.set_depth(depth + change)
