"""The project's global classes, of either language: `from godot.classes import Inventory`."""

from typing import Any as _Any

from godot import _global_classes


def __getattr__(name: str) -> _Any:
    if name.startswith("__") or (found := _global_classes.find(name)) is None:
        raise AttributeError(f"no script of the project has the class_name {name!r}")
    return found
