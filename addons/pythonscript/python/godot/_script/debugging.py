"""The language's answers to the engine's debugger and profiler."""

import os
import sys
from typing import TYPE_CHECKING, Any

import godot
from godot import _debugpy, _errors

if TYPE_CHECKING:
    from godot._debugger.profiling import Profiler
    from godot._debugger.tracing import Tracer


def _stops() -> Any:
    from godot._debugger import stops

    return stops


class DebuggerAnswers:
    _tracer: "Tracer | None" = None
    _profiler: "Profiler | None" = None

    def attach_debugger(self) -> None:
        """With no debugger, nothing watches the scripts."""
        if _debugpy.is_on:
            return
        if godot.EngineDebugger.is_active() and not godot.Engine.is_editor_hint():
            from godot._debugger.tracing import Tracer

            self._tracer = Tracer()
            _errors.after_report = self._stop_at_exception
        sys.breakpointhook = self._stop_here

    def detach_debugger(self) -> None:
        sys.breakpointhook, _errors.after_report = sys.__breakpointhook__, None
        self._profiling_stop()
        if self._tracer:
            self._tracer.close()

    def _stop_here(self, *arguments: Any, **keywords: Any) -> None:
        """Python's `breakpoint()`. In a release it does nothing, like GDScript's."""
        if self._tracer:
            _stops().at_frame(sys._getframe(1), "Breakpoint Statement")
            self._tracer.carry_on()
        elif godot.OS.has_feature("editor") and os.isatty(0):
            import pdb

            pdb.Pdb(stdout=sys.__stdout__).set_trace(sys._getframe(1))

    def _stop_at_exception(self, error: BaseException, title: str) -> None:
        if self._tracer:
            _stops().at_exception(error.__traceback__, title)
            self._tracer.carry_on()

    def _debug_get_error(self) -> str:
        return str(_stops().current.reason)

    def _debug_get_stack_level_count(self) -> int:
        return len(_stops().current.levels)

    def _debug_get_stack_level_line(self, level: int) -> int:
        return int(_stops().current.levels[level][1])

    def _debug_get_stack_level_function(self, level: int) -> str:
        return str(_stops().current.levels[level][0].f_code.co_qualname)

    def _debug_get_stack_level_source(self, level: int) -> str:
        return str(_stops().current.levels[level][0].f_code.co_filename)

    def _debug_get_stack_level_locals(self, level: int, *limits: int) -> Any:
        return _stops().locals_at(level) if self._has_level(level) else {}

    def _debug_get_stack_level_members(self, level: int, *limits: int) -> Any:
        return _stops().members_at(level) if self._has_level(level) else {}

    def _debug_get_stack_level_instance(self, level: int) -> Any:
        return _stops().instance_at(level) if self._has_level(level) else 0

    def _debug_get_globals(self, *limits: int) -> Any:
        return _stops().globals_shown()

    def _debug_parse_stack_level_expression(self, level: int, code: str, *limits: int) -> str:
        """This is `print` in the terminal's debugger, which `godot -d` starts."""
        try:
            frame = _stops().current.levels[level][0]
            return repr(eval(code, frame.f_globals, frame.f_locals))
        except Exception as error:
            return f"{type(error).__name__}: {error}"

    def _has_level(self, level: int) -> bool:
        return 0 <= level < self._debug_get_stack_level_count()

    def _profiling_start(self) -> None:
        from godot._debugger.profiling import Profiler

        self._profiling_stop()
        self._profiler = Profiler()

    def _profiling_stop(self) -> None:
        if self._profiler:
            self._profiler.stop()

    def _profiling_get_accumulated_data(self, rows: int, room: int) -> int:
        return self._profiler.write(rows, room, is_of_frame=False) if self._profiler else 0

    def _profiling_get_frame_data(self, rows: int, room: int) -> int:
        return self._profiler.write(rows, room, is_of_frame=True) if self._profiler else 0
