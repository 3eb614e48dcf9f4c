"""`@exposed`: marks the class that a script file gives to its nodes."""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, TypeVar, overload

from godot._object import ObjectBase

_C = TypeVar("_C", bound=type)
_SLOT = "__exposed__"


@overload
def exposed(cls: _C, /) -> _C: ...
@overload
def exposed(*, tool: bool = False) -> Callable[[_C], _C]: ...
def exposed(cls: Any = None, /, *, tool: bool = False) -> Any:
    """Makes this class its file's script. With `tool=True` it also runs in the editor."""
    if cls is None:
        return lambda cls: _expose(cls, tool)
    return _expose(cls, tool)


def _expose(cls: Any, tool: bool) -> Any:
    if not (isinstance(cls, type) and issubclass(cls, ObjectBase)):
        raise TypeError(f"@exposed needs a class that extends an engine class, not {cls!r}")
    cls._is_tool = tool  # type: ignore[attr-defined]
    module = sys.modules.get(cls.__module__)
    if module is not None and cls.__qualname__ == cls.__name__:
        earlier = class_of(module)
        if earlier is not None and earlier.__name__ != cls.__name__:
            raise TypeError(f"a file has one @exposed class, and {earlier.__name__} came first")
        setattr(module, _SLOT, cls)
    return cls


def class_of(module: ModuleType) -> Any:
    return vars(module).get(_SLOT)


def forget(module: ModuleType) -> None:
    vars(module).pop(_SLOT, None)


def is_tool(cls: type) -> bool:
    return bool(vars(cls).get("_is_tool"))
