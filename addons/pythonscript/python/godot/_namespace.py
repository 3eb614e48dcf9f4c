"""Finds the engine's names for the `godot` package."""

import builtins
import functools
import sys
from typing import Any

from godot import _api, _classes, _enums, _methods, _values

_values.complete_types()
_NUMBERS = {"PI": 3.141592653589793, "TAU": 6.283185307179586}
_NUMBERS |= {"INF": float("inf"), "NAN": float("nan")}


def look_up(name: str) -> Any:
    if name == "__all__":
        return [each for each in list_names() if each[0] != "_" and not hasattr(builtins, each)]
    found = None if name.startswith("_") else _find(name)
    if found is None:
        raise AttributeError(f"module 'godot' has no attribute {name!r}", name=name)
    setattr(sys.modules["godot"], name, found)
    return found


def list_names() -> list[str]:
    """All that this build of the engine has: an exported game lacks the editor's classes."""
    classes = filter(_classes.exists, _api.packed_classes)
    enums = (name.partition(".")[0] for name in _api.enums)
    own = set(vars(sys.modules["godot"])) - {"TYPE_CHECKING"}
    names = {*own, *classes, *enums, *_values.BY_NAME, *_api.utilities, *_constants()}
    return sorted(name for name in names if name not in _api.singletons or _classes.singleton(name))


def _find(name: str) -> object:
    if name in _api.singletons:
        return _classes.singleton(name)
    if name in _api.packed_classes:
        return _classes.class_for(name)
    if name in _values.BY_NAME:
        return _values.BY_NAME[name]
    if name in _api.utilities:
        return _methods.utility(name)
    if name in _api.enums:
        return _enums.make(name, *_api.enums[name])
    if name == "Variant":
        holder = type(name, (), {"__module__": "godot"})
        prefix = f"{name}."
        own = {key.removeprefix(prefix): enum for key, enum in _api.enums.items() if prefix in key}
        _enums.add_to(holder, own)
        return holder
    if name in _constants():
        return _constants()[name]
    # A class of another extension.
    return _classes.class_for(name) if name[:1].isupper() and _classes.exists(name) else None


@functools.cache
def _constants() -> dict[str, float]:
    return _NUMBERS | {name: each for _, enum in _api.enums.values() for name, each in enum.items()}
