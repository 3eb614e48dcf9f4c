"""Adapts the parts of Python that expect to be a program of their own, or that slow a start."""

import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

_SYSTEM_ZONES = ("/usr/share/zoneinfo", "/usr/lib/zoneinfo", "/usr/share/lib/zoneinfo")


def adapt() -> None:
    _set_up_signals()
    # This is Python's own way to say that there is no program to start.
    sys.executable = sys._base_executable = ""  # type: ignore[attr-defined]
    sys.meta_path.insert(0, _AfterImport)


def _set_up_signals() -> None:
    signals: Any = __import__("_signal")  # Its wrapper, `signal`, would slow every start.
    # As in a Python program, a closed pipe or a file's size limit raises, and kills nothing.
    for name in ("SIGPIPE", "SIGXFSZ"):
        if hasattr(signals, name):
            signals.signal(getattr(signals, name), signals.SIG_IGN)
    # The import has taken over Ctrl+C, which would then end one callback instead of the game.
    if signals.getsignal(signals.SIGINT) is signals.default_int_handler:
        signals.signal(signals.SIGINT, signals.SIG_DFL)


def _adapt_asyncio(module: Any) -> None:
    from godot import _asyncio

    _asyncio.install()


def _adapt_dataclasses(module: Any) -> None:
    from godot import _dataclasses

    _dataclasses.adapt(module)


def _adapt_processes(spawn: Any) -> None:
    chosen = spawn.get_executable

    def get_executable() -> Any:
        if program := chosen():
            return program
        raise RuntimeError(
            "a game has no Python program to start processes with. Use ThreadPoolExecutor or the "
            "engine's WorkerThreadPool, or name a program with multiprocessing.set_executable()."
        )

    spawn.get_executable = get_executable


def _adapt_zones(zoneinfo: Any) -> None:
    zoneinfo.reset_tzpath([folder for folder in _SYSTEM_ZONES if os.name == "posix"])
    load = zoneinfo._common.load_tzdata

    def load_tzdata(key: str) -> Any:
        try:
            return load(key)
        except zoneinfo.ZoneInfoNotFoundError as error:
            if "tzdata" not in sys.modules:
                error.args = (f"{error.args[0]}. If it is real, add tzdata to requirements.txt.",)
            raise

    zoneinfo._common.load_tzdata = load_tzdata


_ADAPTERS: dict[str, Callable[[Any], None]] = {
    "asyncio": _adapt_asyncio,
    "dataclasses": _adapt_dataclasses,
    "multiprocessing.spawn": _adapt_processes,
    "zoneinfo": _adapt_zones,
}


class _AfterImport:
    """Adapts each of those modules at its first import, so that other games never load it."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name not in _ADAPTERS or (spec := PathFinder.find_spec(name, path)) is None:
            return None
        loader: Any = spec.loader
        run = loader.exec_module

        def exec_module(module: object) -> None:
            run(module)
            if adapter := _ADAPTERS.pop(name, None):
                adapter(module)

        loader.exec_module = exec_module
        return spec
