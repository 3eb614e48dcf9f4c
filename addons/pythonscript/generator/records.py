"""The file that godot._api reads. Each class is packed apart, to be unpacked on first use."""

import marshal

from . import signatures
from .api import INT, NIL, OBJECT, VARIANT, Api, Entry, python_name, result_of

_OPERATORS = ("==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "unary-", "unary+", "%")


def pack(api: Api) -> bytes:
    return marshal.dumps(
        {
            "classes": {name: marshal.dumps(_class(api, name)) for name in api.classes},
            "singletons": frozenset(api.singletons),
            "values": {api.number(each["name"]): _value(api, each) for each in api.values},
            "operators": _operators(api),
            "enums": _enums(api.enums),
            "utilities": {each["name"]: _method(api, None, each) for each in api.utilities},
        }
    )


def _method(api: Api, owner: str | None, method: Entry) -> tuple[object, ...]:
    name = method["name"]
    flags = signatures.flags(api, owner, method)
    return python_name(name), name, flags, signatures.spec(api, method)


def _enums(enums: list[Entry]) -> Entry:
    return {
        each["name"]: (
            each.get("is_bitfield", False),
            {value["name"]: value["value"] for value in each["values"]},
        )
        for each in enums
    }


def _class(api: Api, name: str) -> Entry:
    entry = api.classes[name]
    methods = entry.get("methods", [])
    return {
        "parent": entry.get("inherits"),
        "instantiable": entry["is_instantiable"],
        "methods": [_method(api, name, each) for each in methods if not each["is_virtual"]],
        "virtuals": {each["name"]: _virtual(api, each) for each in methods if each["is_virtual"]},
        "properties": [_property(api, name, each) for each in api.properties(name)],
        "signals": [each["name"] for each in entry.get("signals", [])],
        "constants": {each["name"]: each["value"] for each in entry.get("constants", [])},
        "enums": _enums(entry.get("enums", [])),
    }


def _virtual(api: Api, method: Entry) -> tuple[object, ...]:
    result, arguments = result_of(method), method.get("arguments", [])
    return (
        api.number(result),
        api.is_ref_counted(result),
        bytes(api.number(each["type"]) for each in arguments),
        tuple(python_name(each["name"]) for each in arguments),
        method.get("is_required", False),
    )


def _property(api: Api, owner: str, prop: Entry) -> tuple[object, ...]:
    """An accessor is a method's name; "" if only Object.get or Object.set reaches it."""
    getter, setter = (api.accessor(owner, prop, role) for role in ("getter", "setter"))
    return (
        python_name(prop["name"]),
        prop["name"],
        api.number(prop["type"]),
        getter["name"] if getter else "",
        setter["name"] if setter else "" if prop.get("setter") else None,
        prop.get("index"),
    )


def _value(api: Api, entry: Entry) -> Entry:
    return {
        "methods": [_method(api, entry["name"], each) for each in entry.get("methods", [])],
        "members": {each["name"]: api.number(each["type"]) for each in entry.get("members", [])},
        "constants": [each["name"] for each in entry.get("constants", [])],
        "enums": _enums(entry.get("enums", [])),
    }


def _operators(api: Api) -> bytes:
    """Rows of operator, left type, right type and result, as _godot.define_operators takes."""
    rows = []
    for entry in api.values:
        left = api.number(entry["name"])
        for each in entry["operators"]:
            right = api.number(each.get("right_type", "Nil"))
            if each["name"] not in _OPERATORS or right in (VARIANT, OBJECT):
                continue
            operator, result = _OPERATORS.index(each["name"]), api.number(each["return_type"])
            rows += [operator, left, right, result]
            if each["name"] == "*" and NIL < right <= INT + 1:  # 2 * vector, 0.5 * vector
                rows += [operator, right, left, result] if _scales(entry["name"]) else []
    return bytes(rows)


def _scales(name: str) -> bool:
    return name.startswith("Vector") or name in ("Quaternion", "Color")
