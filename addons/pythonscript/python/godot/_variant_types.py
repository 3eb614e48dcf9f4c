"""How the engine sees a Python type: its Variant type, inspector hint and conversions."""

import sys
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

import _godot
import godot
from godot import _api, _classes, _exposed, _global_classes
from godot._object import ObjectBase
from godot._typed_calls import typed_dictionary

_PLAIN = {
    bool: _api.BOOL,
    int: _api.INT,
    float: _api.FLOAT,
    str: _api.STRING,
    dict: _api.DICTIONARY,
    list: _api.ARRAY,
    bytes: _api.ARRAY + 1,
    object: _api.VARIANT,
    Any: _api.VARIANT,
    **{cls: number for number, cls in _godot.value_types.items()},
}


class VariantType:
    """A type that converts by the engine's own rules."""

    def __init__(self, number: int, hint: int = 0, hint_string: str = "") -> None:
        self.number, self.hint, self.hint_string = number, hint, hint_string
        self.class_name = ""

    def describe(self, name: str, usage: int) -> dict[str, Any]:
        """The engine's PropertyInfo for a value of this type."""
        is_any = self.number == _api.VARIANT
        return {
            "name": name,
            "type": _api.NIL if is_any else self.number,
            "class_name": self.class_name,
            "hint": self.hint,
            "hint_string": self.hint_string,
            "usage": usage | godot.PROPERTY_USAGE_NIL_IS_VARIANT * is_any,
        }

    def item_hint(self) -> str:
        """Its part in the hint of an array or dictionary of this type."""
        number = _api.NIL if self.number == _api.VARIANT else self.number
        return f"{number}/{self.hint}:{self.hint_string}" if self.hint else f"{number}:"

    def typing(self) -> tuple[int, str, Any]:
        """What the constructor of a typed array or dictionary takes for it."""
        return _api.NIL if self.number == _api.VARIANT else self.number, "", None

    def empty(self) -> Any:
        if self.number in (_api.VARIANT, _api.OBJECT):
            return None
        is_text = self.number == _api.STRING  # which would spell out the null
        return self.to_python("" if is_text else godot.type_convert(None, self.number))

    def to_python(self, value: Any) -> Any:
        return _godot.convert(value, self.number)

    def to_engine(self, value: Any) -> Any:
        return _godot.convert(value, self.number)


class _PythonContainer(VariantType):
    """`dict` and `bytes`, which a script gets as such."""

    def __init__(self, cls: type) -> None:
        super().__init__(_PLAIN[cls])
        self._class = cls

    def to_python(self, value: Any) -> Any:
        return self._class(super().to_python(value))


class ListType(VariantType):
    def __init__(self, item: VariantType) -> None:
        super().__init__(_api.ARRAY)
        self.item = item
        if item.number != _api.VARIANT:
            self.hint = godot.PROPERTY_HINT_TYPE_STRING
            self.hint_string = item.item_hint()

    def to_python(self, value: Any) -> Any:
        return [self.item.to_python(each) for each in super().to_python(value)]

    def to_engine(self, value: Any) -> Any:
        item = self.item
        items = [item.to_engine(each) for each in value]
        if item.number == _api.VARIANT:
            return godot.Array(items)
        return godot.Array(items, *item.typing())


class _Dict(VariantType):
    def __init__(self, key: VariantType, value: VariantType) -> None:
        hint_string = f"{key.item_hint()};{value.item_hint()}"
        super().__init__(_api.DICTIONARY, godot.PROPERTY_HINT_TYPE_STRING, hint_string)
        self._key, self._value = key, value

    def to_python(self, value: Any) -> Any:
        pairs = super().to_python(value).items()
        return {self._key.to_python(key): self._value.to_python(each) for key, each in pairs}

    def to_engine(self, value: Any) -> Any:
        pairs = {self._key.to_engine(key): self._value.to_engine(v) for key, v in value.items()}
        return typed_dictionary(pairs, self._key.typing(), self._value.typing())


class _Object(VariantType):
    def __init__(self, cls: Any) -> None:
        # The editor can choose only by an engine class or a global class.
        self._named = next((each for each in cls.__mro__ if _global_name(each)), None)
        name = _global_name(self._named) if self._named else cls.__engine_class__
        super().__init__(_api.OBJECT, hint_string=name)
        self.class_name = name
        # In the editor a value is not an instance of the script's class.
        self._base = _classes.class_for(cls.__engine_class__)
        if issubclass(self._base, godot.Resource):
            self.hint = godot.PROPERTY_HINT_RESOURCE_TYPE
        elif issubclass(self._base, godot.Node):
            self.hint = godot.PROPERTY_HINT_NODE_TYPE

    def typing(self) -> tuple[int, str, Any]:
        return _api.OBJECT, self._base.__engine_class__, self._script()

    def to_python(self, value: Any) -> Any:
        if value is None:
            return None
        fits = isinstance(value, self._base)
        if not fits or (self._named and not _global_classes.has_script(value, self._script())):
            raise TypeError(f"expected {self.class_name}, got {type(value).__name__}")
        return value

    def to_engine(self, value: Any) -> Any:
        return value if _godot.is_alive(value) else None

    def _script(self) -> Any:
        from godot._script.script import script_of

        if isinstance(self._named, _global_classes.ForeignClass):
            return self._named.__loaded__()
        return self._named and script_of(self._named)


def _global_name(cls: type) -> str:
    is_foreign = isinstance(cls, _global_classes.ForeignClass)
    return cls.__name__ if is_foreign else _exposed.global_name(cls)


class _Enum(VariantType):
    def __init__(self, cls: Any) -> None:
        self._class = cls
        self._is_flag = issubclass(cls, sys.modules["enum"].Flag)
        hint = godot.PROPERTY_HINT_FLAGS if self._is_flag else godot.PROPERTY_HINT_ENUM
        if all(isinstance(each.value, int) for each in cls):
            labels = (f"{each.name.replace('_', ' ').title()}:{each.value}" for each in cls)
            super().__init__(_api.INT, hint, ",".join(labels))
        elif all(isinstance(each.value, str) for each in cls):
            super().__init__(_api.STRING, hint, ",".join(each.value for each in cls))
        else:
            raise TypeError(f"the values of {cls.__name__} must be all int or all str")

    def empty(self) -> Any:
        return self._class(0) if self._is_flag else next(iter(self._class))

    def to_python(self, value: Any) -> Any:
        return self._class(value)

    def to_engine(self, value: Any) -> Any:
        return self._class(value).value


def variant_type(annotation: Any) -> VariantType:
    """Raises TypeError for a type that the engine cannot hold."""
    cls, parts = get_origin(annotation) or annotation, get_args(annotation)
    if cls in (Union, UnionType) and len(parts) == 2 and NoneType in parts:
        kind = variant_type(parts[parts[0] is NoneType])
        if kind.number == _api.OBJECT:
            return kind
        raise TypeError(f"only a node or a resource can be None, so use object for {annotation!r}")
    if cls is list:
        return ListType(variant_type(next(iter(parts), Any)))
    if cls is dict and any(or_any(each).number != _api.VARIANT for each in parts):
        return _Dict(*map(or_any, parts))
    if cls in (dict, bytes):
        return _PythonContainer(cls)
    if cls in _PLAIN:
        return VariantType(_PLAIN[cls])
    if isinstance(cls, _global_classes.ForeignClass):
        return _Object(cls)
    if isinstance(cls, type) and issubclass(cls, ObjectBase):
        return _Object(cls)
    if "enum" in sys.modules and isinstance(cls, sys.modules["enum"].EnumType):
        return _Enum(cls)
    raise TypeError(f"the engine has no type for {annotation!r}")


def or_any(annotation: Any) -> VariantType:
    try:
        return variant_type(annotation)
    except TypeError:
        return VariantType(_api.VARIANT)
