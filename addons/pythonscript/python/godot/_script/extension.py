"""Registers the addon's own classes with the engine, which then calls their virtual methods."""

from typing import Any, TypeVar

import _godot
from godot import _api
from godot._object import ObjectBase, is_engine_class

_T = TypeVar("_T", bound=ObjectBase)
_singles: dict[type, Any] = {}


def register(cls: Any) -> None:
    """A required virtual that the class lacks does nothing, returns zero, and takes no GIL."""
    parent = cls.__engine_class__
    own = [each for each in reversed(cls.__mro__) if not is_engine_class(each)]
    defined = {name: member for each in own for name, member in vars(each).items()}
    virtuals = [
        (name, defined.get(name), result, returns_reference, argument_types)
        for base in {getattr(each, "__engine_class__", None) or parent for each in cls.__mro__}
        for name, (result, returns_reference, argument_types, _, is_required) in _api.class_record(
            base
        )["virtuals"].items()
        if (is_required and base == parent) or name in defined
    ]
    _godot.register_class(cls, cls.__name__, parent, virtuals)


def create(cls: type[_T]) -> _T:
    created: _T = _godot.construct(cls.__name__)
    return created


def single(cls: type[_T]) -> _T:
    if cls not in _singles:
        _singles[cls] = create(cls)
    found: _T = _singles[cls]
    return found
