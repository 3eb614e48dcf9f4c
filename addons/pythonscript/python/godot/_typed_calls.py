"""Lists and dicts, where GDScript wants an `Array[int]` or a `Dictionary[String, int]`."""

import contextlib
import functools
from collections.abc import Sequence
from typing import Any

import _godot
import godot
from godot import _api

_CONTAINERS = (list, tuple, dict)


def retry_call(function: Any, arguments: tuple[Any, ...], error: TypeError) -> Any:
    """The engine has refused these arguments."""
    target = function.get_object()
    if target is None or not _has_container(arguments):
        raise error
    script = target if isinstance(target, godot.Script) else target.get_script()
    return _godot.call(function, "call", *for_method(script, function.get_method(), arguments))


def for_method(script: Any, name: str, arguments: Sequence[Any]) -> Sequence[Any]:
    if script is None or not _has_container(arguments):
        return arguments
    methods = script.get_script_method_list()
    parameters = next((each["args"] for each in methods if each["name"] == name), ())
    typed = [_for_parameter(*pair) for pair in zip(arguments, parameters, strict=False)]
    return [*typed, *arguments[len(typed) :]]


def like(current: Any, value: Any) -> Any:
    """`value`, with the type of the container that it replaces."""
    if not isinstance(value, _CONTAINERS):
        return value
    if isinstance(current, godot.Array) and not isinstance(value, dict):
        return _array(value, _typing_of(current, "get_typed"))
    if isinstance(current, godot.Dictionary) and isinstance(value, dict):
        keys, values = (_typing_of(current, f"get_typed_{part}") for part in ("key", "value"))
        return _dictionary(value, keys, values)
    return value


def type_result(instance: object, name: str, result: object) -> object:
    """A method that is annotated `-> list[int]` gives the engine an `Array[int]`."""
    if kind := _result_type(getattr(type(instance), name, None)):
        with contextlib.suppress(TypeError, ValueError, OverflowError):  # Python enforces none.
            return kind.to_engine(result)
    return result


def typed_dictionary(pairs: Any, *typings: tuple[Any, ...]) -> Any:
    """Unlike that of an Array, this constructor takes no String for a class's name."""
    parts = [(number, godot.StringName(name), script) for number, name, script in typings]
    return godot.Dictionary(pairs, *parts[0], *parts[1])


@functools.lru_cache(maxsize=1024)
def _result_type(function: Any) -> Any:
    from godot import _variant_types

    try:
        annotation = function.__annotations__["return"]
    except (AttributeError, KeyError, NameError):
        return None
    kind = _variant_types.or_any(annotation)
    return kind if kind.number in (_api.ARRAY, _api.DICTIONARY) and kind.hint else None


def _has_container(arguments: Sequence[Any]) -> bool:
    return any(isinstance(each, _CONTAINERS) for each in arguments)


def _for_parameter(value: Any, parameter: Any) -> Any:
    hint, names = parameter["hint"], parameter["hint_string"].split(";")
    try:
        if hint == godot.PROPERTY_HINT_ARRAY_TYPE and isinstance(value, list | tuple):
            return _array(value, _typing_named(names[0]))
        if hint == godot.PROPERTY_HINT_DICTIONARY_TYPE and isinstance(value, dict):
            return _dictionary(value, *map(_typing_named, names))
    except TypeError as error:
        raise TypeError(f"argument {parameter['name']!r}: {error}") from None
    return value


def _typing_of(container: Any, prefix: str) -> tuple[Any, ...]:
    parts = ("builtin", "class_name", "script")
    return tuple(getattr(container, f"{prefix}_{part}")() for part in parts)


def _typing_named(name: str) -> tuple[Any, ...]:
    """The Variant type, engine class and script that GDScript's name for a type stands for."""
    from godot import _global_classes

    numbers = {godot.type_string(number): number for number in range(_api.VARIANT)}
    if name in ("", "Variant"):
        return _api.NIL, "", None
    if godot.ClassDB.class_exists(name):
        return _api.OBJECT, name, None
    if name not in numbers and "." not in name and (path := _global_classes.path_of(name)):
        script = godot.load(path)
        return _api.OBJECT, script.get_instance_base_type(), script
    return numbers.get(name, _api.INT), "", None  # Any other name is an enum's.


def _array(items: Any, typing: tuple[Any, ...]) -> Any:
    return godot.Array([_item(each, *typing) for each in items], *typing)


def _dictionary(items: Any, keys: tuple[Any, ...], values: tuple[Any, ...]) -> Any:
    checked = {_item(key, *keys): _item(value, *values) for key, value in items.items()}
    return typed_dictionary(checked, keys, values)


def _item(value: Any, number: int, class_name: str, script: Any) -> Any:
    """The engine would print an error for a wrong item, and carry on with an empty container."""
    from godot import _global_classes

    if number == _api.NIL:
        return value
    if number == _api.INT:
        value = _godot.convert(value, _api.VARIANT)  # An enum's member becomes its number.
    item = _godot.convert(value, number)
    if number != _api.OBJECT or item is None:
        return item
    if not item.is_class(class_name) or (script and not _global_classes.has_script(item, script)):
        expected = (script and script.get_global_name()) or class_name
        raise TypeError(f"expected {expected}, got {type(value).__name__}")
    return item
