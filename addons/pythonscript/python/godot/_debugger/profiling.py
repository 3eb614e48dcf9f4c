"""Gives the engine's profiler the times of the project's functions, as cProfile measures them."""

from types import CodeType
from typing import Any

import _godot
from godot import _importer

Totals = tuple[int, float, float]
_NOTHING = (0, 0.0, 0.0)


class Profiler:
    def __init__(self) -> None:
        import cProfile

        self._profile: Any = cProfile.Profile(subcalls=False, builtins=False)
        self._reported: dict[int, Totals] = {}
        self._profile.enable()

    def stop(self) -> None:
        self._profile.disable()

    def write(self, rows: int, room: int, is_of_frame: bool) -> int:
        """Fills the engine's array, with the times since the last frame or since the start."""
        count = 0
        for entry in self._profile.getstats():
            code = entry.code
            if not isinstance(code, CodeType) or not code.co_filename.startswith(_importer.ROOT):
                continue
            now = (entry.callcount, entry.totaltime, entry.inlinetime)
            before = self._reported.get(id(code), _NOTHING) if is_of_frame else _NOTHING
            self._reported[id(code)] = now
            if now[0] > before[0] and count < room:
                total, own = (round((now[part] - before[part]) * 1e6) for part in (1, 2))
                signature = f"{code.co_filename}::{code.co_firstlineno}::{code.co_qualname}"
                _godot.write_profile(rows, count, signature, now[0] - before[0], total, own)
                count += 1
        return count
