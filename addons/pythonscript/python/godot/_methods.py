"""Engine methods and functions. The core asks for a signature at the first call."""

from collections.abc import Iterable
from typing import Any

import _godot
import godot
from godot import _api

_STATIC = 1


def add_to(owner: type, methods: Iterable[tuple[str, str, int, object]]) -> None:
    for python_name, name, flags, spec in methods:
        method = _godot.Method(owner, name, flags, spec)
        setattr(owner, python_name, staticmethod(method) if flags & _STATIC else method)


def utility(name: str) -> _godot.Method:
    return _godot.Method(None, *_api.utilities[name][1:])


def describe_method(spec: tuple[Any, ...]) -> tuple[object, ...]:
    from godot._classes import class_for

    method_hash, result, types, classes, names, defaults = spec
    classes = tuple(pair and (class_for(pair[0]), pair[1]) for pair in classes)
    return method_hash, result, types, classes, names, tuple(map(_default, defaults))


def _default(packed: object) -> object:
    match packed:
        case list([str(text)]) if text.endswith("()"):
            return getattr(godot, text.removesuffix("()"))()
        case list([str(text)]):
            return godot.str_to_var(text)
    return packed
