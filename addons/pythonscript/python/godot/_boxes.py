"""Carries a Python object that the engine has no type for. The core unpacks it again."""

import weakref
from typing import Any

import _godot
from godot import RefCounted


class PythonObject(RefCounted):
    """GDScript reads and writes the object's attributes as this one's properties."""

    def __init__(self, content: object) -> None:
        self.__content__ = content

    def _get(self, name: str) -> Any:
        return None if name == "script" else getattr(self.__content__, name, None)

    def _set(self, name: str, value: object) -> bool:
        if is_known := name != "script" and hasattr(self.__content__, name):
            setattr(self.__content__, name, value)
        return is_known

    def _to_string(self) -> str:
        return str(self.__content__)


# An object has one box, so that the engine finds it again in an Array or among a Dictionary's keys.
_boxes: "weakref.WeakValueDictionary[int, PythonObject]" = weakref.WeakValueDictionary()
_godot.set_hooks(box_type=PythonObject)


def box_for(content: object) -> PythonObject:
    if (box := _boxes.get(id(content))) is None:
        box = _boxes[id(content)] = PythonObject(content)
    return box
