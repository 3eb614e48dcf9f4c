"""What the core asks when it meets a Python object that it does not know."""

import contextlib
import functools
import os
import sys
from collections.abc import Mapping, Sequence, Set
from types import FunctionType, MethodType
from typing import Any

import _godot
import godot
from godot._rpc import BoundRemoteMethod

_PACKED_BY_FORMAT = {
    ("B", 1): "PackedByteArray",
    ("i", 4): "PackedInt32Array",
    ("l", 4): "PackedInt32Array",
    ("l", 8): "PackedInt64Array",
    ("q", 8): "PackedInt64Array",
    ("f", 4): "PackedFloat32Array",
    ("d", 8): "PackedFloat64Array",
}


def simplify(value: Any) -> object:
    """Something equivalent that is a Variant, or closer to one; or NotImplemented."""
    if isinstance(value, godot.globals._Pending):
        return value.__node__()
    if "enum" in sys.modules and isinstance(value, sys.modules["enum"].Enum):
        return value.value
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    with contextlib.suppress(TypeError, ValueError), memoryview(value) as view:
        if view.ndim == 1 and (name := _PACKED_BY_FORMAT.get((view.format, view.itemsize))):
            return getattr(godot, name)(view)
    if hasattr(value, "tolist"):  # numpy's scalars and other arrays
        return value.tolist()
    if isinstance(value, Sequence | Set):
        return list(value)
    for method in ("__index__", "__float__"):
        if hasattr(value, method) and not isinstance(value, complex):
            return getattr(value, method)()
    return NotImplemented


def make_box(value: object) -> object:
    from godot import _boxes

    return _boxes.box_for(value)


def callable_owner(function: object) -> object:
    """The object that a callable works on. Its connections end when that object is freed."""
    owner = None
    if isinstance(function, MethodType | BoundRemoteMethod):
        owner = function.__self__
    elif isinstance(function, functools.partial):
        return callable_owner(function.func)
    elif isinstance(function, FunctionType) and "self" in function.__code__.co_freevars:
        cell = (function.__closure__ or ())[function.__code__.co_freevars.index("self")]
        with contextlib.suppress(ValueError):  # not assigned yet
            owner = cell.cell_contents
    return owner if isinstance(owner, _godot.Wrapper) else None
