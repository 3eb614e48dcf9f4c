"""What the engine may ask about a script's class and its instances.

src/script_callbacks.c calls the methods that take an instance, and reads NotImplemented as
"not the script's".
"""

import functools
from types import FunctionType
from typing import Any

import _godot
import godot
from godot import _api, _loans
from godot._exports import Export, export_behind
from godot._object import is_engine_class
from godot._rpc import RemoteMethod
from godot._script import signatures, statics
from godot._signals import DeclaredSignal

_DYNAMIC = {"_get", "_set", "_get_property_list", "_property_can_revert", "_property_get_revert"}
_BLANK = {"name": "", "class_name": "", "type": _api.NIL, "hint": 0, "hint_string": ""}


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
        for each in self.exports.values():
            each.belong_to(cls)
        self.has_constructor = isinstance(cls.__init__, FunctionType)
        self.static_methods = [
            name for name, each in members.items() if isinstance(each, staticmethod | classmethod)
        ]
        self.summary = (
            _godot.MethodNames(tuple(self.methods)),
            "_notification" in self.methods,
            not _DYNAMIC.isdisjoint(self.methods),
            "_validate_property" in self.methods,
        )

    def properties(self) -> list[dict[str, Any]]:
        """The exports and tool buttons, each after the headings that begin with it."""
        listed: list[dict[str, Any]] = []
        above: tuple[str, ...] = ("", "", "")
        for name, member in self._members.items():
            if export := self.exports.get(name):
                listed += [*_headings(above, export.headings), export.describe(name)]
                above = export.headings
            elif name in self.methods and (button := getattr(member, "__tool_button__", None)):
                listed.append(_button(name, button))
        return listed

    def rpc_configuration(self) -> dict[Any, Any]:
        """As in GDScript, an override stays remote without a decorator of its own."""
        members = (each for cls in reversed(self.cls.__mro__) for each in vars(cls).items())
        return {
            godot.StringName(name): each.configuration
            for name, each in members
            if isinstance(each, RemoteMethod)
        }

    def default(self, name: str) -> Any:
        return self.exports[name].type.to_engine(self.exports[name].default())

    def method_list(self) -> list[dict[str, Any]]:
        return [signatures.describe(name, each) for name, each in self.methods.items()]

    @functools.cached_property
    def constants(self) -> dict[str, Any]:
        return statics.constants(self.cls, self._members)

    def get(self, instance: Any, name: str) -> Any:
        if name in self.exports:
            kind, value = self.exports[name].type, getattr(instance, name)
            if type(value) in _loans.LENDABLE:
                return _loans.lend(instance, value, kind.to_engine, kind.to_python)
            return kind.to_engine(value)
        if name in self._members or name in vars(instance):
            value = getattr(instance, name)
            if type(value) in _loans.LENDABLE:
                return _loans.lend(instance, value, _as_variant, _as_it_is)
            if isinstance(self._members.get(name), RemoteMethod):
                return godot.Callable(instance, name)
            return self.constants.get(name, value) if isinstance(value, type) else value
        if name[:1].isupper() and name in self.constants:
            return self.constants[name]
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
        listed = self.properties() + [_BLANK | usage | dict(each) for each in extra]
        if "_validate_property" in self.methods:  # The engine asks only about its own properties.
            for each in listed:
                instance._validate_property(each)
        return listed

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


def _headings(above: tuple[str, ...], wanted: tuple[str, ...]) -> list[dict[str, Any]]:
    """A heading ends those below it in rank, and one with no name ends its own kind."""
    usages = (
        godot.PROPERTY_USAGE_CATEGORY,
        godot.PROPERTY_USAGE_GROUP,
        godot.PROPERTY_USAGE_SUBGROUP,
    )
    listed: list[dict[str, Any]] = []
    for old, new, usage in zip(above, wanted, usages, strict=True):
        is_endless = not new and usage == godot.PROPERTY_USAGE_CATEGORY
        if (new if listed else new != old) and not is_endless:
            listed.append(_BLANK | {"name": new, "usage": usage})
    return listed


def _button(name: str, text: str) -> dict[str, Any]:
    hint = {"hint": godot.PROPERTY_HINT_TOOL_BUTTON, "hint_string": text}
    usage = godot.PROPERTY_USAGE_EDITOR | godot.PROPERTY_USAGE_SCRIPT_VARIABLE
    return _BLANK | hint | {"name": name, "type": godot.TYPE_CALLABLE, "usage": usage}


def _as_variant(value: object) -> Any:
    return _godot.convert(value, _api.VARIANT)


def _as_it_is(value: object) -> object:
    return value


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
