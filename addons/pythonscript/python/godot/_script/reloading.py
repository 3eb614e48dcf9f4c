"""Runs a module's new source so that its importers, and live objects, see the new code.

A class keeps its identity and takes on the new body. Whatever cannot, such as a function, is
replaced in each module that imported it.
"""

import builtins
import enum
import linecache
import sys
from types import FunctionType, ModuleType
from typing import Any

from godot import _exposed, _importer, _object

_OF_THE_TYPE = ("__dict__", "__weakref__", "_abc_impl")


def run_again(module: ModuleType, source: str) -> None:
    path = module.__file__ or "<script>"
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    if isinstance(module.__loader__, _importer.Loader):
        module.__loader__.stamp = hash(source.encode())
    code = compile(source, path, "exec", dont_inherit=True)
    namespace = vars(module)
    earlier = {
        name: each
        for name, each in namespace.items()
        if isinstance(each, type | FunctionType) and each.__module__ == module.__name__
    }
    build = builtins.__build_class__

    def build_in_place(body: Any, name: str, /, *bases: Any, **keywords: Any) -> Any:
        new = build(body, name, *bases, **keywords)
        if body.__globals__ is not namespace or "<locals>" in new.__qualname__:
            return new
        old = classes.get(new.__qualname__)
        return old if old and _take_on(old, new) else new

    classes = _with_nested([each for each in earlier.values() if isinstance(each, type)])
    _exposed.forget(module)
    builtins.__build_class__ = build_in_place
    try:
        exec(code, namespace)
    finally:
        builtins.__build_class__ = build
    _tell_importers({id(old): namespace.get(name, old) for name, old in earlier.items()})


def renew_members(instance: object) -> None:
    """An enum whose members changed is a new class, so a live object needs the new members."""
    for name, value in list(vars(instance).items()):
        if isinstance(value, enum.Enum):
            current: Any = sys.modules.get(type(value).__module__)
            for part in type(value).__qualname__.split("."):
                current = getattr(current, part, None)
            if isinstance(current, enum.EnumType):
                vars(instance)[name] = current.__members__.get(value.name, value)


def _with_nested(classes: list[type]) -> dict[str, type]:
    found = {cls.__qualname__: cls for cls in classes}
    for cls in classes:
        inner = [each for each in vars(cls).values() if isinstance(each, type)]
        prefix = f"{cls.__qualname__}."
        found |= _with_nested([each for each in inner if each.__qualname__.startswith(prefix)])
    return found


def _take_on(old: Any, new: Any) -> bool:
    """Gives the old class the new one's body, if they have the same shape."""
    if type(old) is not type(new) or old.__bases__ != new.__bases__:
        return False
    if "__slots__" in vars(old) or "__slots__" in vars(new):
        return False
    if isinstance(old, enum.EnumType):
        if _members(old) != _members(new):
            return False
        kinds = (FunctionType, property, classmethod, staticmethod)
        body = {name: each for name, each in vars(new).items() if isinstance(each, kinds)}
    else:
        body = {name: each for name, each in vars(new).items() if name not in _OF_THE_TYPE}
        for name in vars(old).keys() - vars(new).keys() - set(_OF_THE_TYPE):
            _remove(old, name)
    for name, member in body.items():
        setattr(old, name, member)
        _point_super_at(old, new, member)
    if issubclass(old, _object.ObjectBase):
        _object.speed_up_attributes(old)
    return True


def _remove(cls: Any, name: str) -> None:
    if name == "__annotations_cache__":
        cls.__annotate__ = cls.__annotate__ or (lambda format: {})  # Setting it drops the cache.
    else:
        delattr(cls, name)


def _members(cls: Any) -> dict[str, Any]:
    return {name: each.value for name, each in cls.__members__.items()}


def _point_super_at(old: type, new: type, member: Any) -> None:
    """`super()` finds its class in a cell, which all the methods of one class body share."""
    if getattr(member, "_owner", None) is new:  # an export
        member._owner = old
    for name in ("__wrapped__", "__func__", "fget", "fset", "func"):
        if not isinstance(member, type) and (inner := getattr(member, name, None)) is not None:
            _point_super_at(old, new, inner)
    if isinstance(member, FunctionType) and "__class__" in member.__code__.co_freevars:
        cell = (member.__closure__ or ())[member.__code__.co_freevars.index("__class__")]
        if cell.cell_contents is new:
            cell.cell_contents = old


def _tell_importers(replacements: dict[int, Any]) -> None:
    for module in list(sys.modules.values()):
        if _importer.is_of_project(module):
            names = vars(module)
            names.update(
                {n: replacements[id(v)] for n, v in names.items() if id(v) in replacements}
            )
