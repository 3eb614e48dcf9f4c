"""Loads scenes a file at a time, so that no frame waits for a whole one."""

from importlib import import_module

from godot import PackedScene, Resource, ResourceLoader, load

from scripts.rules.jobs import Sliced

# The engine may hold a scene whose scripts have not run yet, so its cache does not say enough.
_gone_through: set[str] = set()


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
        return self._scenes[path]


def load_gradually(path: str, loaded: list[Resource]) -> Sliced[None]:
    """`loaded` holds the resource and its parts, which keeps them in the engine's cache."""
    if path.endswith(".py"):
        yield
        import_module(path.removeprefix("res://").removesuffix(".py").replace("/", "."))
    elif path not in _gone_through or not ResourceLoader.has_cached(path):
        if path.endswith((".tscn", ".tres")):
            parts = [entry.rpartition("::")[2] for entry in ResourceLoader.get_dependencies(path)]
            # A scene's own script is listed first, and imports those of its children.
            parts.reverse()
            for part in sorted(parts, key=lambda part: part.endswith(".py")):
                yield from load_gradually(part, loaded)
        _gone_through.add(path)
        yield
    loaded.append(load(path, Resource))
