"""How the engine sees a Python type: its Variant type, inspector hint and conversions."""

import functools
import sys
from typing import Any, get_args, get_origin

import _godot
import godot
from godot import _api, _classes
from godot._object import ObjectBase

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


class _List(VariantType):
    def __init__(self, item: VariantType) -> None:
        super().__init__(_api.ARRAY)
        self._item = item
        if item.number != _api.VARIANT:
            self.hint = godot.PROPERTY_HINT_TYPE_STRING
            self.hint_string = f"{item.number}/{item.hint}:{item.hint_string}"

    def to_python(self, value: Any) -> Any:
        return [self._item.to_python(each) for each in super().to_python(value)]

    def to_engine(self, value: Any) -> Any:
        item = self._item
        items = [item.to_engine(each) for each in value]
        if item.number == _api.VARIANT:
            return godot.Array(items)
        return godot.Array(items, item.number, item.class_name, None)


class _Object(VariantType):
    def __init__(self, cls: type[ObjectBase]) -> None:
        super().__init__(_api.OBJECT, hint_string=cls._engine_class)
        self.class_name = cls._engine_class
        # In the editor, and after a reload, a value is not an instance of the script's class.
        self._engine_class = _classes.class_for(self.class_name)
        if issubclass(cls, godot.Resource):
            self.hint = godot.PROPERTY_HINT_RESOURCE_TYPE
        elif issubclass(cls, godot.Node):
            self.hint = godot.PROPERTY_HINT_NODE_TYPE

    def to_python(self, value: Any) -> Any:
        if value is not None and not isinstance(value, self._engine_class):
            raise TypeError(f"expected {self.class_name}, got {type(value).__name__}")
        return value

    def to_engine(self, value: Any) -> Any:
        return value if _godot.is_alive(value) else None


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


@functools.lru_cache(maxsize=256)
def variant_type(annotation: Any) -> VariantType:
    """Raises TypeError for a type that the engine cannot hold."""
    cls = get_origin(annotation) or annotation
    if cls is list:
        return _List(variant_type(next(iter(get_args(annotation)), Any)))
    if cls in (dict, bytes):
        return _PythonContainer(cls)
    if cls in _PLAIN:
        return VariantType(_PLAIN[cls])
    if isinstance(cls, type) and issubclass(cls, ObjectBase):
        return _Object(cls)
    if "enum" in sys.modules and isinstance(cls, sys.modules["enum"].EnumType):
        return _Enum(cls)
    raise TypeError(f"the engine has no type for {annotation!r}")
