"""Loads scenes a file at a time, so that no frame waits for a whole one."""

import gc
import re
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from importlib import import_module

from godot import FileAccess, PackedScene, Resource, ResourceLoader, load

from scripts.rules.jobs import Sliced
from scripts.services.scheduler import from_next_frame

# The engine may hold a scene whose scripts have not run yet, so its cache does not say enough.
_gone_through: set[str] = set()
_IMPORT = re.compile(r"^from (scripts[\w.]*) import (\w*)", re.MULTILINE)
_NAP_SECONDS = 0.0005


class SceneShelf:
    """What it loads stays loaded, so that coming back is quick, and because the engine leaks a
    little memory each time that it loads a sky."""

    def __init__(self) -> None:
        self._scenes: dict[str, PackedScene] = {}

    def get(self, path: str) -> PackedScene:
        if path not in self._scenes:
            self._scenes[path] = load(path, PackedScene)
        return self._scenes[path]

    def fetch(self, path: str) -> Sliced[PackedScene]:
        if path not in self._scenes:
            parts: list[Resource] = []
            yield from load_gradually(path, parts)
            self._scenes[path] = load(path, PackedScene)
            gc.freeze()  # Its modules stay, so collections can skip them and be short.
        return self._scenes[path]


def load_gradually(path: str, loaded: list[Resource]) -> Sliced[None]:
    """`loaded` holds the resource and its parts, which keeps them in the engine's cache."""
    if path.endswith(".py"):
        name = path.removeprefix("res://").removesuffix(".py").replace("/", ".")
        yield from _import_gradually(name)
    elif path.endswith(".ogg") and not ResourceLoader.has_cached(path):
        loaded.append((yield from _load_on_a_thread(path)))
    elif path not in _gone_through or not ResourceLoader.has_cached(path):
        if path.endswith((".tscn", ".tres")):
            for entry in ResourceLoader.get_dependencies(path):
                yield from load_gradually(entry.rpartition("::")[2], loaded)
        _gone_through.add(path)
        if path.endswith(".tres"):  # Its animations or its shader are parsed in one go.
            yield from from_next_frame()
        yield
    loaded.append(load(path, Resource))


def _import_gradually(name: str) -> Sliced[None]:
    """The modules that it imports come first, each in a slice of its own."""
    file = f"res://{name.replace('.', '/')}.py"
    if name not in sys.modules and FileAccess.file_exists(file):
        for module, first_name in _IMPORT.findall(FileAccess.get_file_as_string(file)):
            yield from _import_gradually(module)
            yield from _import_gradually(f"{module}.{first_name}")  # The first may be a package.
        yield
        import_module(name)
        yield


def _load_on_a_thread(path: str) -> Sliced[Resource]:
    """Only for sound: without a window, the engine's meshes and textures are not thread-safe.

    The engine's own threaded loading now and then leaks an object.
    """
    with ThreadPoolExecutor(1) as thread:
        loading = thread.submit(load, path, Resource)
        while wait([loading], _NAP_SECONDS).not_done:
            yield
    return loading.result()
