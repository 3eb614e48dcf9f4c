"""Sends `print` to the engine's log, which the editor's Output panel and Android's logcat show."""

import io
import sys
from collections.abc import Callable

import godot


class _EngineStream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, print_line: Callable[[str], None], descriptor: int) -> None:
        self._print_line = print_line
        self._descriptor = descriptor
        self._unfinished = ""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor

    def write(self, text: str, /) -> int:
        lines, newline, self._unfinished = (self._unfinished + text).rpartition("\n")
        if newline:
            self._print_line(lines.encode(errors="backslashreplace").decode())
        return len(text)

    def finish(self) -> None:
        if self._unfinished:
            self.write("\n")


def redirect() -> None:
    sys.stdout = _EngineStream(godot.print, 1)
    sys.stderr = _EngineStream(godot.printerr, 2)


def restore() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, _EngineStream):
            stream.finish()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
