"""Answers imports of old names from the table. Nothing is loaded until one is asked for."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from scripts.compatibility.table import MODULES, NAMES

_OLD_MODULES = {*MODULES, *(name.rpartition(".")[0] for name in NAMES)}


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _OLD_MODULES:
            return None
        others = (finder for finder in sys.meta_path if finder is not self)
        found = (finder.find_spec(name, path, target) for finder in others)
        spec = next(filter(None, found), None) or ModuleSpec(name, None)
        spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
    """Makes a module that looks its missing names up in the table."""

    def __init__(self, file_loader: Any) -> None:
        self._file_loader = file_loader

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        # A module that still has a file is then run by that file's own loader.
        spec.loader = self._file_loader or spec.loader
        made = self._file_loader and self._file_loader.create_module(spec)
        module = made or ModuleType(spec.name)
        vars(module)["__getattr__"] = partial(_look_up, spec.name)
        return module

    def exec_module(self, module: ModuleType) -> None:
        """A module that is gone has no code to run."""


def _look_up(module: str, name: str) -> Any:
    if moved := NAMES.get(f"{module}.{name}"):
        new_module, _, new_name = moved.rpartition(".")
        return getattr(import_module(new_module), new_name)
    if module in MODULES and not name.startswith("__"):
        return getattr(import_module(MODULES[module]), name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")
