"""What the engine may ask about a script's class and its instances.

src/script_callbacks.c calls the methods that take an instance, and reads NotImplemented as
"not the script's".
"""

from types import FunctionType
from typing import Any

import godot
from godot._exports import Export, export_behind
from godot._object import is_engine_class
from godot._script import signatures
from godot._signals import DeclaredSignal

_DYNAMIC = {"_get", "_set", "_get_property_list", "_property_can_revert", "_property_get_revert"}


class ClassInfo:
    def __init__(self, cls: Any) -> None:
        self.cls = cls
        self._members = members = _own_members(cls)
        self.methods = {name: each for name, each in members.items() if _is_method(each)}
        self.signals = {
            name: each for name, each in members.items() if isinstance(each, DeclaredSignal)
        }
        self.exports: dict[str, Export[Any]] = {
            name: found for name, each in members.items() if (found := export_behind(each))
        }
        self.summary = (
            frozenset(self.methods),
            tuple(map(godot.StringName, self.methods)),
            "_notification" in self.methods,
            not _DYNAMIC.isdisjoint(self.methods),
        )

    def properties(self) -> list[dict[str, Any]]:
        return [each.describe(name) for name, each in self.exports.items()]

    def default(self, name: str) -> Any:
        return self.exports[name].type.to_engine(self.exports[name].default())

    def method_list(self) -> list[dict[str, Any]]:
        return [signatures.describe(name, each) for name, each in self.methods.items()]

    def constants(self) -> dict[str, Any]:
        return {
            name: each
            for name, each in self._members.items()
            if name.isupper() and isinstance(each, bool | int | float | str)
        }

    def get(self, instance: Any, name: str) -> Any:
        if name in self.exports:
            return self.exports[name].type.to_engine(getattr(instance, name))
        if name in self._members or name in vars(instance):
            return getattr(instance, name)
        value = instance._get(name) if "_get" in self.methods else None
        return NotImplemented if value is None else value

    def set(self, instance: Any, name: str, value: Any) -> Any:
        if name in self.exports:
            value = self._converted(name, value)
        elif not self._is_variable(instance, name):
            return "_set" in self.methods and bool(instance._set(name, value))
        setattr(instance, name, value)
        return True

    def can_revert(self, instance: Any, name: str) -> Any:
        return "_property_can_revert" in self.methods and bool(instance._property_can_revert(name))

    def get_revert(self, instance: Any, name: str) -> Any:
        has_answer = "_property_get_revert" in self.methods
        return instance._property_get_revert(name) if has_answer else NotImplemented

    def property_type(self, instance: Any, name: str) -> Any:
        return self.exports[name].describe(name)["type"] if name in self.exports else NotImplemented

    def argument_count(self, instance: Any, name: str) -> Any:
        if name not in self.methods:
            return NotImplemented
        return len(signatures.describe(name, self.methods[name])["args"])

    def to_string(self, instance: Any) -> Any:
        if "_to_string" in self.methods:
            return str(instance._to_string())
        return NotImplemented if self.cls.__str__ is object.__str__ else str(instance)

    def instance_properties(self, instance: Any) -> list[dict[str, Any]]:
        extra = instance._get_property_list() if "_get_property_list" in self.methods else []
        usage = {"usage": godot.PROPERTY_USAGE_DEFAULT}
        return self.properties() + [usage | dict(each) for each in extra]

    def instance_methods(self, instance: Any) -> list[dict[str, Any]]:
        return self.method_list()

    def _is_variable(self, instance: Any, name: str) -> bool:
        if name in self.methods or name in self.signals:
            return False
        return name in self._members or name in vars(instance)

    def _converted(self, name: str, value: Any) -> Any:
        try:
            return self.exports[name].type.to_python(value)
        except (TypeError, ValueError) as error:
            raise TypeError(f"{self.cls.__name__}.{name}: {error}") from None


def _own_members(cls: type) -> dict[str, Any]:
    """Those of the script's classes and mixins, a base's before its subclass's."""
    return {
        name: member
        for each in reversed(cls.__mro__)
        if not is_engine_class(each) and each.__module__ not in ("builtins", "_godot")
        for name, member in vars(each).items()
        if not name.startswith("__")
    }


def _is_method(member: object) -> bool:
    return isinstance(member, FunctionType | staticmethod | classmethod) or (
        callable(member) and hasattr(member, "__wrapped__")
    )
