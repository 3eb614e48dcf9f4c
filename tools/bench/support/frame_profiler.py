"""Prints where the Python of each slow frame went."""

import cProfile
from pathlib import Path
from types import CodeType

_LINES = 20
_LEAST_SHARE = 0.08


class FrameProfiler:
    def __init__(self, limit_ms: float) -> None:
        self._limit_ms = limit_ms
        self._profile = cProfile.Profile(builtins=False)

    def switch(self, is_on: bool) -> None:
        self._profile.enable() if is_on else self._profile.disable()

    def end_frame(self, phase: str | None, ms: float) -> None:
        self._profile.disable()
        if phase is not None and ms > self._limit_ms:
            print(f"{phase}: {ms:.1f} ms")
            entries = [each for each in self._profile.getstats() if _is_of_the_game(each.code)]
            for entry in sorted(entries, key=lambda each: -each.totaltime)[:_LINES]:
                if isinstance(entry.code, CodeType) and entry.totaltime * 1000 > ms * _LEAST_SHARE:
                    name = f"{Path(entry.code.co_filename).name} {entry.code.co_name}"
                    print(f"  {entry.totaltime * 1000:6.2f} ms  {entry.callcount:3} x {name}")
        self._profile.clear()
        self._profile.enable()


def _is_of_the_game(code: CodeType | str) -> bool:
    return isinstance(code, CodeType) and "scripts/" in code.co_filename
