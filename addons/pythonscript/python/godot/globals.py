"""The project's autoloads, by name: `godot.globals.Sound`."""

from typing import Any as _Any

import _godot
import godot as _engine

# The engine announces each autoload before it joins the tree.
_announced: dict[str, _Any] = {}


def __getattr__(name: str) -> _Any:
    if not name.startswith("__"):
        if (node := _find(name)) is not None:
            return node
        if _engine.ProjectSettings.has_setting(f"autoload/{name}"):
            return _Pending(name)
    raise AttributeError(f"the project has no autoload named {name!r}")


def _find(name: str) -> _Any:
    tree = _engine.Engine.get_main_loop()
    root = tree.root if isinstance(tree, _engine.SceneTree) else None
    node = root and root.get_node_or_null(name)
    return node or (_announced[name] if _godot.is_alive(_announced.get(name)) else None)


class _Pending:
    """Stands for an autoload that a script imports before the engine has made it."""

    def __init__(self, name: str) -> None:
        vars(self)["__autoload__"] = name

    def __node__(self) -> _Any:
        if (node := _find(self.__autoload__)) is None:
            raise RuntimeError(f"the autoload {self.__autoload__} does not exist yet")
        return node

    def __getattr__(self, name: str) -> _Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(self.__node__(), name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self.__node__(), name, value)

    def __eq__(self, other: object) -> bool:
        return bool(self.__node__() == other)

    def __hash__(self) -> int:
        return hash(self.__node__())
