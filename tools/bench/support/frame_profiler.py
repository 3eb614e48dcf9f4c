"""Prints the game's slow calls in each slow frame, as a tree.

Only the game's own interpreted functions are watched, which adds little to their time.
"""

import sys
from dataclasses import dataclass
from threading import current_thread, main_thread
from time import thread_time
from types import CodeType

_GAME = "res://scripts/"
_LEAST_MS = 0.7


@dataclass(slots=True)
class _Call:
    code: CodeType
    depth: int
    began: float
    ms: float = 0.0


class FrameProfiler:
    def __init__(self, limit_ms: float) -> None:
        self._limit_ms = limit_ms
        self._is_on = True
        self._calls: list[_Call] = []
        self._open: list[_Call] = []
        monitoring = vars(sys)["monitoring"]  # The type checker knows only an older Python.
        self._unwatch = monitoring.DISABLE
        tool, events = monitoring.PROFILER_ID, monitoring.events
        callbacks = {
            events.PY_START: self._enter,
            events.PY_RESUME: self._enter,
            events.PY_RETURN: self._leave,
            events.PY_YIELD: self._leave,
            events.PY_UNWIND: self._unwind,
        }
        monitoring.use_tool_id(tool, "frames")
        for event, callback in callbacks.items():
            monitoring.register_callback(tool, event, callback)
        monitoring.set_events(tool, sum(callbacks))

    def switch(self, is_on: bool) -> None:
        self._is_on = is_on

    def end_frame(self, phase: str | None, ms: float) -> None:
        if phase is not None and ms > self._limit_ms:
            scripts = sum(call.ms for call in self._calls if not call.depth)
            print(f"{phase}: {ms:.1f} ms, {scripts:.1f} of them under scripts")
            for call in self._calls:
                if call.ms > _LEAST_MS:
                    name = f"{call.code.co_filename.removeprefix(_GAME)} {call.code.co_name}"
                    print(f"  {' ' * call.depth}{call.ms:.1f} ms {name}")
        self._calls.clear()

    def _enter(self, code: CodeType, _offset: int) -> object:
        if not code.co_filename.startswith(_GAME):
            return self._unwatch
        if self._is_on and current_thread() is main_thread():
            self._open.append(_Call(code, len(self._open), thread_time()))
            self._calls.append(self._open[-1])
        return None

    def _leave(self, code: CodeType, offset: int, value: object) -> object:
        self._unwind(code, offset, value)
        return None if code.co_filename.startswith(_GAME) else self._unwatch

    def _unwind(self, code: CodeType, _offset: int, _value: object) -> None:
        if self._open and self._open[-1].code is code and current_thread() is main_thread():
            call = self._open.pop()
            call.ms = (thread_time() - call.began) * 1000
