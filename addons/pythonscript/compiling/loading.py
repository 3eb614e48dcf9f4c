"""Imports compiled modules without the engine, for tests and benchmarks on the game's CPython."""

import sys
from collections.abc import Sequence
from importlib.machinery import ExtensionFileLoader, ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any


def install(library: str) -> None:
    """From now on, a module that is found on the path comes from `library` if that holds it."""
    loader = ExtensionFileLoader("_compiled", library)
    compiled = loader.create_module(ModuleSpec("_compiled", loader, origin=library))
    sys.meta_path.insert(0, _Finder(compiled))


class _Finder:
    def __init__(self, compiled: Any) -> None:
        self._compiled = compiled

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not self._compiled.create(name):
            return None
        if (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = CompiledLoader(name, spec.origin, self._compiled)
        return spec


class CompiledLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, compiled: Any) -> None:
        super().__init__(name, path)
        self._compiled = compiled

    def create_module(self, spec: ModuleSpec) -> Any:
        return self._compiled.create(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        self._compiled.execute(module)
