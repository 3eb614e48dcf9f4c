"""The .pyi files that describe the generated half of `godot` to type checkers and editors."""

import builtins
from collections.abc import Iterator

from . import stub_members as members
from .annotations import class_name, given, taken
from .api import Api, Entry, python_name, result_of
from .stub_values import value_class

_HEADER = """\
# Generated from the engine's API.
# mypy: ignore-errors
import builtins as _builtins
import collections.abc as _abc
import enum as _enum
from typing import Any as _Any, Final as _Final, Self as _Self, overload as _overload
from typing_extensions import Buffer as _Buffer, TypeVar as _TypeVar
"""
_ENGINE_HEADER = """\
from godot._object import ObjectBase as _ObjectBase
_K = _TypeVar("_K", default=_Any)
_T = _TypeVar("_T", default=_Any)
"""
# The caller knows which class comes back, and a type checker cannot.
_RESULTS = {
    **dict.fromkeys(("get_node", "get_node_or_null", "get_child", "get_parent"), "_Any"),
    **dict.fromkeys(("find_child", "find_parent", "instantiate", "duplicate"), "_Any"),
    "get_first_node_in_group": "_Any",
    **dict.fromkeys(("get_children", "find_children", "get_nodes_in_group"), "Array[_Any]"),
}
# A script may write these as `async def`.
_MAY_BE_ASYNC = "_Any"


def files(api: Api) -> dict[str, str]:
    """Functions named like Python's own stand apart, where they hide nothing from the rest."""
    shadowing = [each for each in api.utilities if hasattr(builtins, each["name"])]
    others = [members.function(api, each, []) for each in shadowing]
    return {
        "_godot_engine.pyi": _HEADER + _ENGINE_HEADER + "\n".join(_engine(api)) + "\n",
        "_godot_utilities.pyi": _HEADER + "\n".join(others).replace("-> str", "-> _builtins.str"),
    }


def _engine(api: Api) -> Iterator[str]:
    yield from members.enum_lines(each for each in api.enums if "." not in each["name"])
    yield from (f"{name}: _Final[float]" for name in ("PI", "TAU", "INF", "NAN"))
    of_variant = [each for each in api.enums if "." in each["name"]]
    yield "class Variant:"
    for enum in of_variant:
        yield from members.indented(members.enum_class(enum))
    for enum in of_variant:
        yield from members.enum_constants(enum)
    for entry in api.values:
        yield from value_class(api, entry)
    for name, entry in api.classes.items():
        parent = class_name(api, entry.get("inherits", "_ObjectBase"))
        yield f"class {class_name(api, name)}({parent}):"
        yield from members.indented(_class_body(api, entry))
    yield from (f"{name}: _{name}" for name in api.singletons)
    for utility in api.utilities:
        if not hasattr(builtins, utility["name"]) and utility["name"] != "is_instance_valid":
            yield members.function(api, utility, [])


def _class_body(api: Api, entry: Entry) -> Iterator[str]:
    owner = entry["name"]
    yield from members.enum_lines(entry.get("enums", []))
    yield from (f"{each['name']}: _Final[int]" for each in entry.get("constants", []))
    for signal in entry.get("signals", []):
        yield from members.attribute(signal["name"], "Signal", None)
    for prop in api.properties(owner):
        yield from _property(api, owner, prop)
    for method in entry.get("methods", []):
        if method["name"] == "new":
            yield "new: _Any"  # Of the class, it makes a script; of a script, an instance.
        else:
            yield from members.method_lines(api, method, _result(api, method))


def _property(api: Api, owner: str, prop: Entry) -> Iterator[str]:
    getter, setter = (api.accessor(owner, prop, role) for role in ("getter", "setter"))
    read = result_of(getter) if getter else prop["type"]
    written = setter["arguments"]["index" in prop]["type"] if setter else read
    accepted = taken(api, written) if prop.get("setter") else None
    return members.attribute(python_name(prop["name"]), given(api, read), accepted)


def _result(api: Api, method: Entry) -> str | None:
    result = result_of(method)
    if method["is_virtual"]:
        return _MAY_BE_ASYNC if result == "Nil" else taken(api, result)
    return _RESULTS.get(method["name"]) if result.endswith(("Node", "Resource")) else None
