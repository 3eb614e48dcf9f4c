"""Finds or makes the module of a script."""

import importlib
import itertools
import sys
from types import ModuleType

from godot import _importer

_numbers = itertools.count(1)


def imported(path: str) -> ModuleType | None:
    """The module, if `import` has already run the file."""
    return sys.modules.get(_importer.module_name(path) or "")


def from_file(path: str) -> ModuleType:
    if name := _importer.module_name(path):
        return importlib.import_module(name)
    module = private(path)
    _importer.Loader(path).exec_module(module)
    return module


def private(path: str) -> ModuleType:
    """An empty module, under a name that hides no other."""
    module = ModuleType(f"_script_{next(_numbers)}")
    module.__spec__ = _importer.spec_for(module.__name__, path)
    module.__file__, module.__loader__ = path, module.__spec__.loader
    sys.modules[module.__name__] = module
    return module
