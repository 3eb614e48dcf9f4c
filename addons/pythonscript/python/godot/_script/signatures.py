"""A Python method, as the engine's MethodInfo."""

from typing import Any

import godot
from godot._variant_types import or_any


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


def constructor(cls: Any, class_name: str) -> dict[str, Any]:
    """GDScript checks the arguments of `new` against a method named `_init`."""
    result = _value("", godot.Object) | {"class_name": class_name or cls.__engine_class__}
    described = describe("_init", cls.__init__)
    return described | {"flags": described["flags"] | godot.METHOD_FLAG_STATIC, "return": result}


def _annotations(function: Any) -> dict[str, Any]:
    try:
        return dict(function.__annotations__)
    except NameError:  # a name that only type checkers see
        return {}


def _value(name: str, annotation: Any) -> dict[str, Any]:
    return or_any(annotation).describe(name, godot.PROPERTY_USAGE_DEFAULT)
