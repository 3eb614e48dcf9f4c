"""Gives the core's built-in types their methods, members and constants."""

from typing import Any

import _godot
import godot
from godot import _api, _containers, _enums, _methods, _tasks

BY_NAME = {cls.__name__: cls for cls in _godot.value_types.values()}
_TEXTS = ("String", "StringName", "NodePath")
_HANDLES = ("RID", "Callable", "Signal")


def complete_types() -> None:
    _godot.define_operators(_api.operators)
    for number, record in _api.values.items():
        cls = _godot.value_types[number]
        own = {"emit"} if cls.__name__ == "Signal" else ()  # The core has a faster one.
        _methods.add_to(cls, [each for each in record["methods"] if each[0] not in own])
        _enums.add_to(cls, record["enums"])
        for name, member_type in record["members"].items():
            setattr(cls, name, _godot.Member(number, name, member_type))
        for name in record["constants"]:
            setattr(cls, name, _godot.Constant(number, name))
        _add_protocols(cls, number)
    _api.values.clear()


def _add_protocols(cls: Any, number: int) -> None:
    name = cls.__name__
    cls.__repr__ = _repr_of_text if name in _TEXTS + _HANDLES else _repr_of_numbers
    cls.__copy__ = cls.__deepcopy__ = _copy
    if name not in _HANDLES:
        cls.__reduce__ = _reduce
    if hasattr(cls, "abs"):
        cls.__abs__ = cls.abs
    if number >= _api.DICTIONARY:
        _containers.complete(cls)
    else:
        cls.__array_ufunc__ = None  # so that `numpy_float * vector` stays a vector
    if name == "Signal":
        cls.__await__ = _tasks.wait_for
    if name == "Callable":
        cls.call = cls.__call__  # which raises for a wrong call


def _repr_of_text(self: object) -> str:
    return f"{type(self).__name__}({str(self)!r})"


def _repr_of_numbers(self: object) -> str:
    return godot.var_to_str(self)


def _copy(self: object, memo: object = None) -> object:
    return type(self)(self)  # type: ignore[call-arg]


def _reduce(self: object) -> tuple[object, ...]:
    return _unpickle, (type(self), bytes(godot.var_to_bytes(self)))


def _unpickle(cls: Any, data: bytes) -> object:
    return cls(godot.bytes_to_var(data))
