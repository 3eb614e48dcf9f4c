"""Finds a script by its `class_name`, and lets another language's script act as a class."""

import functools
import re
from collections.abc import Iterator
from typing import Any

import _godot
import godot

_foreign: dict[str, "ForeignClass"] = {}


class ForeignClass(type):
    """A class whose attributes are a script's constants, static variables and static functions."""

    __script_path__: str
    __script__: Any

    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> Any:
        if bases:
            raise TypeError(f"{name} cannot extend a script of another language")
        return super().__new__(cls, name, bases, namespace)

    def __loaded__(cls) -> Any:
        """Loaded at the first use, since that script may in turn be loading its importer."""
        if cls.__script__ is None:
            type.__setattr__(cls, "__script__", godot.load(cls.__script_path__))
        return cls.__script__

    def __call__(cls, *arguments: object) -> Any:
        return cls.__loaded__().new(*arguments)

    def __instancecheck__(cls, value: object) -> bool:
        return _godot.is_alive(value) and has_script(value, cls.__loaded__())

    def __subclasscheck__(cls, other: type) -> bool:
        return isinstance(other, ForeignClass) and _inherits(other.__loaded__(), cls.__loaded__())

    def __getattr__(cls, name: str) -> Any:
        if name == "__engine_class__":
            return cls.__loaded__().get_instance_base_type()
        if name.startswith("__"):
            raise AttributeError(name)
        # The script's own names come before those that it has as a resource.
        found = cls if name == "new" else _godot.get_named(cls.__loaded__(), name, NotImplemented)
        if found is NotImplemented:
            raise AttributeError(f"the class {cls.__name__} has no attribute {name!r}")
        if isinstance(found, godot.Dictionary) and _is_enum(name, found):
            return _enum(name, tuple(found.items()))
        return found

    def __setattr__(cls, name: str, value: object) -> None:
        cls.__loaded__().__set_script_attribute__(name, value)


def find(name: str) -> Any:
    """The class, or None."""
    from godot import _exposed
    from godot._script import modules

    if name in _foreign:
        return _foreign[name]
    if not (path := path_of(name)):
        return None
    if path.endswith(".py"):
        return _exposed.class_of(modules.from_file(path))
    namespace = {"__module__": "godot.classes", "__script_path__": path, "__script__": None}
    return _foreign.setdefault(name, ForeignClass(name, (), namespace))


def path_of(name: str) -> str | None:
    for entry in godot.ProjectSettings.get_global_class_list():
        if entry["class"] == name:
            return str(entry["path"])
    if not godot.OS.has_feature("editor"):
        return None
    # The editor writes that list only when it has scanned the project, and scripts run earlier.
    word = re.escape(name)
    patterns = {"gd": rf"^[^#\n]*\bclass_name\s+{word}\b", "py": rf"class_name *= *.{word}[\"']"}
    for path in _files("res://"):
        pattern = patterns.get(path.rpartition(".")[2])
        if pattern and re.search(pattern, godot.FileAccess.get_file_as_string(path), re.MULTILINE):
            return path
    return None


def has_script(target: Any, script: Any) -> bool:
    return _inherits(target.get_script(), script)


def _is_enum(name: str, members: Any) -> bool:
    """The engine gives an enum as a constant Dictionary. Only the style of its name tells."""
    is_type_name = name[0].isupper() and not name.isupper()
    pairs = ((type(key), type(value)) for key, value in members.items())
    return is_type_name and members.is_read_only() and all(each == (str, int) for each in pairs)


@functools.cache
def _enum(name: str, members: tuple[tuple[str, int], ...]) -> Any:
    import enum

    return enum.IntEnum(name, members)


def _inherits(script: Any, base: Any) -> bool:
    while script is not None and script != base:
        script = script.get_base_script()
    return script is not None


def _files(folder: str) -> Iterator[str]:
    if not godot.FileAccess.file_exists(f"{folder}.gdignore"):
        yield from (folder + name for name in godot.DirAccess.get_files_at(folder))
        for name in godot.DirAccess.get_directories_at(folder):
            yield from _files(f"{folder}{name}/")
