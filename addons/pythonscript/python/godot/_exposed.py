"""`@exposed`: marks the class that a script file gives to its nodes."""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, TypeVar, overload

from godot import _classes
from godot._object import ObjectBase

_C = TypeVar("_C", bound=type)
_SLOT = "__exposed__"


@overload
def exposed(cls: _C, /) -> _C: ...
@overload
def exposed(
    *, tool: bool = False, class_name: str = "", icon: str = "", abstract: bool = False
) -> Callable[[_C], _C]: ...
def exposed(
    cls: Any = None,
    /,
    *,
    tool: bool = False,
    class_name: str = "",
    icon: str = "",
    abstract: bool = False,
) -> Any:
    """Makes this class its file's script.

    With `tool=True` it also runs in the editor. A `class_name` makes it a global class, shown with
    `icon`. Only the subclasses of an `abstract` class have instances.
    """
    if class_name and not class_name.isidentifier():
        raise ValueError(f"a class_name must be an identifier, not {class_name!r}")
    if class_name and _classes.exists(class_name):
        raise ValueError(f"the class_name {class_name!r} hides a class of the engine")
    marks = {
        "__is_tool__": tool,
        "__class_name__": class_name,
        "__class_icon__": icon,
        "__forbids_instances__": abstract,
    }
    if cls is None:
        return lambda cls: _expose(cls, marks)
    return _expose(cls, marks)


def _expose(cls: Any, marks: dict[str, Any]) -> Any:
    if not (isinstance(cls, type) and issubclass(cls, ObjectBase)):
        raise TypeError(f"@exposed needs a class that extends an engine class, not {cls!r}")
    for name, value in marks.items():
        setattr(cls, name, value)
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
    return bool(vars(cls).get("__is_tool__"))


def is_abstract(cls: type) -> bool:
    return bool(vars(cls).get("__forbids_instances__"))


def global_name(cls: type) -> str:
    return str(vars(cls).get("__class_name__", ""))


def icon_path(icon: str, script_path: str) -> str:
    """As in GDScript, a relative path starts at the script's folder."""
    return icon if not icon or "://" in icon else f"{script_path.rpartition('/')[0]}/{icon}"
