"""Imports `res://a/b.py` as `a.b`. Inside a .pck there are no real files, so the engine reads."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import decode_source
from types import CodeType, ModuleType

from godot import DirAccess, FileAccess, _bytecode

ROOT = "res://"


class Loader:
    def __init__(self, path: str) -> None:
        self.path = path

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(self.get_code(), vars(module))

    def get_code(self, name: str = "") -> CodeType:
        return _bytecode.compile_cached(self.get_data(self.path), self.path)

    def get_source(self, name: str = "") -> str:
        return decode_source(self.get_data(self.path))

    def get_data(self, path: str) -> bytes:
        if not FileAccess.file_exists(path):
            raise FileNotFoundError(path)
        return bytes(FileAccess.get_file_as_bytes(path))


class Finder:
    """Stands last, so that no file of the project hides the standard library."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        for folder in [ROOT] if path is None else path:
            if not folder.startswith(ROOT):
                continue
            stem = f"{folder.removesuffix('/')}/{name.rpartition('.')[2]}"
            if FileAccess.file_exists(f"{stem}/__init__.py"):
                return spec_for(name, f"{stem}/__init__.py", stem)
            if FileAccess.file_exists(f"{stem}.py"):
                return spec_for(name, f"{stem}.py")
            if DirAccess.dir_exists_absolute(stem):
                spec = ModuleSpec(name, None, is_package=True)
                spec.submodule_search_locations = [stem]
                return spec
        return None


def spec_for(name: str, path: str, folder: str | None = None) -> ModuleSpec:
    spec = ModuleSpec(name, Loader(path), origin=path)  # type: ignore[arg-type]
    spec.has_location = True
    spec.submodule_search_locations = [folder] if folder else None
    return spec


def module_name(path: str) -> str | None:
    """None if `import` cannot reach the file, or would find something else under its name."""
    if not path.startswith(ROOT) or not path.endswith(".py"):
        return None
    parts = path.removeprefix(ROOT).removesuffix(".py").removesuffix("/__init__").split("/")
    top = parts[0]
    if any("." in part for part in parts) or top in sys.stdlib_module_names:
        return None
    is_taken = not is_of_project(sys.modules[top]) if top in sys.modules else _is_installed(top)
    return None if is_taken else ".".join(parts)


def is_of_project(module: object) -> bool:
    spec = getattr(module, "__spec__", None)
    places = [spec.origin, *(spec.submodule_search_locations or ())] if spec else []
    return any(isinstance(place, str) and place.startswith(ROOT) for place in places)


def _is_installed(name: str) -> bool:
    return PathFinder.find_spec(name) is not None
