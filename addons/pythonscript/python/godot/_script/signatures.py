"""A Python method, as the engine's MethodInfo."""

from typing import Any

import godot
from godot._variant_types import variant_type


def describe(name: str, member: Any) -> dict[str, Any]:
    import inspect

    is_static = isinstance(member, staticmethod)
    function = inspect.unwrap(getattr(member, "__func__", member))
    code = function.__code__
    names = code.co_varnames[0 if is_static else 1 : code.co_argcount]
    annotations = _annotations(function)
    flags = godot.METHOD_FLAG_NORMAL
    flags |= godot.METHOD_FLAG_STATIC * isinstance(member, staticmethod | classmethod)
    flags |= godot.METHOD_FLAG_VARARG * bool(code.co_flags & inspect.CO_VARARGS)
    return {
        "name": name,
        "flags": flags,
        "args": [_value(each, annotations.get(each, Any)) for each in names],
        "default_args": [None] * len(function.__defaults__ or ()),
        "return": _value("", Any),
    }


def _annotations(function: Any) -> dict[str, Any]:
    try:
        return dict(function.__annotations__)
    except NameError:  # a name that only type checkers see
        return {}


def _value(name: str, annotation: Any) -> dict[str, Any]:
    try:
        kind = variant_type(annotation)
    except TypeError:
        kind = variant_type(Any)
    return kind.describe(name, godot.PROPERTY_USAGE_DEFAULT)
