"""Imports `res://a/b.py` as `a.b`. Inside a .pck there are no real files, so the engine reads."""

import builtins
import sys
from collections.abc import Iterator, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import decode_source
from types import CodeType, ModuleType
from typing import Any

from godot import DirAccess, FileAccess, _bytecode, _compiled

ROOT = "res://"
# The package of the files and folders whose own name is taken, such as res://code.
_HIDDEN = "_project"


def install() -> None:
    sys.meta_path.append(Finder)
    sys.path_hooks.insert(0, _FolderFinder)
    if taken := sys.stdlib_module_names.intersection(DirAccess.get_directories_at(ROOT)):
        _share_names(taken)


class Loader:
    def __init__(self, path: str) -> None:
        self.path = path
        self.stamp = 0  # It stands for the source that ran last.

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return _compiled.create(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        # The compiled part runs only once, but a script whose source failed may be imported again.
        is_compiled = _compiled.is_script(module) or _compiled.execute(module)
        if is_compiled and not _compiled.is_script(module):
            return
        source = self.get_data(self.path)
        self.stamp = hash(source)
        exec(_bytecode.compile_cached(source, self.path), vars(module))
        if is_compiled:
            _compiled.use_bodies(module)

    def get_resource_reader(self, name: str) -> object:
        from godot._package_data import Reader

        return Reader(self.path.rpartition("/")[0])

    def get_code(self, name: str = "") -> CodeType:
        return _bytecode.compile_cached(self.get_data(self.path), self.path)

    def get_source(self, name: str = "") -> str:
        return decode_source(self.get_data(self.path))

    def get_data(self, path: str) -> bytes:
        if not FileAccess.file_exists(path):
            raise FileNotFoundError(path)
        return bytes(FileAccess.get_file_as_bytes(path))


class _FolderLoader:
    """For a package with no `__init__.py`."""

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        module.__file__ = None

    def get_resource_reader(self, name: str) -> object:
        from godot._package_data import Reader

        return Reader(self._folder)


class _FolderFinder:
    """Lets `pkgutil.iter_modules` list a package of the project."""

    def __init__(self, folder: str) -> None:
        if not folder.startswith(ROOT):
            raise ImportError("not a folder of the project")
        self._folder = folder

    def find_spec(self, name: str, target: object = None) -> ModuleSpec | None:
        return Finder.find_spec(name, [self._folder])

    def iter_modules(self, prefix: str = "") -> Iterator[tuple[str, bool]]:
        for name in DirAccess.get_files_at(self._folder):
            if name.endswith(".py") and name != "__init__.py":
                yield prefix + name.removesuffix(".py"), False
        for name in DirAccess.get_directories_at(self._folder):
            if FileAccess.file_exists(f"{self._folder}/{name}/__init__.py"):
                yield prefix + name, True


class Finder:
    """Stands last, so that no file of the project hides the standard library."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name == _HIDDEN:
            return _folder_spec(name, ROOT)
        parent, _, last = name.rpartition(".")
        if parent == _HIDDEN and not _is_taken(last):
            return None  # It would otherwise run a second time, under another name.
        for folder in [ROOT] if path is None else path:
            if not folder.startswith(ROOT):
                continue
            stem = f"{folder.removesuffix('/')}/{last}"
            if FileAccess.file_exists(f"{stem}/__init__.py"):
                return spec_for(name, f"{stem}/__init__.py", stem)
            if FileAccess.file_exists(f"{stem}.py"):
                return spec_for(name, f"{stem}.py")
            if DirAccess.dir_exists_absolute(stem):
                return _folder_spec(name, stem)
        return None


def _folder_spec(name: str, folder: str) -> ModuleSpec:
    spec = ModuleSpec(name, _FolderLoader(folder), is_package=True)  # type: ignore[arg-type]
    spec.submodule_search_locations = [folder]
    return spec


def spec_for(name: str, path: str, folder: str | None = None) -> ModuleSpec:
    spec = ModuleSpec(name, Loader(path), origin=path)  # type: ignore[arg-type]
    spec.has_location = True
    spec.submodule_search_locations = [folder] if folder else None
    return spec


def module_name(path: str) -> str | None:
    """None if `import` cannot reach the file."""
    if not path.startswith(ROOT) or not path.endswith(".py"):
        return None
    parts = path.removeprefix(ROOT).removesuffix(".py").removesuffix("/__init__").split("/")
    if any("." in part for part in parts):
        return None
    return ".".join([_HIDDEN, *parts] if _is_taken(parts[0]) else parts)


def is_of_project(module: object) -> bool:
    spec = getattr(module, "__spec__", None)
    places = [spec.origin, *(spec.submodule_search_locations or ())] if spec else []
    return any(isinstance(place, str) and place.startswith(ROOT) for place in places)


def _is_taken(name: str) -> bool:
    if name in sys.stdlib_module_names:
        return True
    if name in sys.modules:
        return not is_of_project(sys.modules[name])
    return PathFinder.find_spec(name) is not None


def _share_names(taken: frozenset[str]) -> None:
    """Lets scripts import `code.enemy` from res://code, while `code` stays the standard module."""
    plain = builtins.__import__

    def is_in_project(name: str) -> bool:
        stem = ROOT + name.replace(".", "/")
        return FileAccess.file_exists(f"{stem}.py") or DirAccess.dir_exists_absolute(stem)

    def import_(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        top = name.partition(".")[0]
        if not level and top in taken and str((globals or {}).get("__file__")).startswith(ROOT):
            wanted = [name] if name != top else [f"{name}.{each}" for each in fromlist or ()]
            if wanted and all(map(is_in_project, wanted)):
                module = plain(f"{_HIDDEN}.{name}", globals, locals, fromlist, 0)
                return module if fromlist else sys.modules[f"{_HIDDEN}.{top}"]
        return plain(name, globals, locals, fromlist, level)

    builtins.__import__ = import_
