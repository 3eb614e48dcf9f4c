"""What GDScript reaches through a script itself: constants, enums and static methods."""

import os
import sys
from typing import Any

import _godot
import godot

_offered: set[str] = set()


def constants(cls: type, members: dict[str, Any]) -> dict[str, Any]:
    """The upper-case names and the enums of the class and of its file."""
    module = vars(sys.modules[cls.__module__]) if cls.__module__ in sys.modules else {}
    found = {}
    for name, value in (module | members).items():
        is_own = name in members or getattr(value, "__module__", None) == cls.__module__
        if is_own and is_enum(value):
            found[name] = {key: each.value for key, each in value.__members__.items()}
        elif name.isupper() and not name.startswith("_") and _is_plain(value):
            found[name] = value
    return found


def as_properties(constants: dict[str, Any]) -> list[dict[str, Any]]:
    """GDScript's analyzer takes another language's constant for a type, and so refuses
    `Item.Kind.TOY` and `Item.CORNER.x`. It looks among the properties first."""
    compound = {name: godot.typeof(value) for name, value in constants.items()}
    return [
        {"name": name, "type": number, "usage": godot.PROPERTY_USAGE_NONE}
        for name, number in compound.items()
        if number >= godot.TYPE_STRING
    ]


def is_enum(value: object) -> bool:
    return "enum" in sys.modules and isinstance(value, sys.modules["enum"].EnumType)


def offer(name: str, script_class: Any) -> None:
    """The engine calls only a script resource's class methods, so each static name becomes one."""
    if name in _offered or name == "new" or godot.ClassDB.class_has_method("Script", name):
        return
    _offered.add(name)

    def call(script: Any, *arguments: object) -> Any:
        return script.__getattr__(name)(*arguments)

    setattr(script_class, f"static {name}", call)
    _godot.register_method(script_class.__name__, name, f"static {name}")


def names_in(source: str) -> list[str]:
    """The static methods of a file that has not run yet."""
    names = []
    for marker in ("@staticmethod", "@classmethod"):
        for rest in source.split(marker)[1:]:
            names.append(rest.partition("def ")[2].partition("(")[0].strip())
    return [name for name in names if name.isidentifier() and not name.startswith("_")]


def _is_plain(value: Any) -> bool:
    if isinstance(value, dict):
        return all(map(_is_plain, (*value, *value.values())))
    if isinstance(value, list | tuple | frozenset):
        return all(map(_is_plain, value))
    if isinstance(value, int):
        return -(2**63) <= value < 2**63
    plain = (float, str, bytes, os.PathLike, _godot.Wrapper, *_godot.value_types.values())
    return isinstance(value, plain) or (is_enum(type(value)) and _is_plain(value.value))
