"""The engine's type names as Python annotations."""

from .api import ARRAY, DICTIONARY, INT, OBJECT, POINTER, Api

PACKED_ITEMS = {
    "PackedByteArray": "int",
    "PackedInt32Array": "int",
    "PackedInt64Array": "int",
    "PackedFloat32Array": "float",
    "PackedFloat64Array": "float",
    "PackedStringArray": "str",
    "PackedVector2Array": "Vector2",
    "PackedVector3Array": "Vector3",
    "PackedColorArray": "Color",
    "PackedVector4Array": "Vector4",
}
_GIVEN = {"Nil": "None", "Variant": "_Any", "String": "str", "StringName": "str"}
_TAKEN = {
    "StringName": "str | StringName",
    "NodePath": "str | NodePath",
    "Callable": "_abc.Callable[..., _Any]",
    "Vector2": "Vector2 | Vector2i",
    "Vector3": "Vector3 | Vector3i",
    "Rect2": "Rect2 | Rect2i",
}


def class_name(api: Api, name: str) -> str:
    """A singleton's own name stands for its instance."""
    return f"_{name}" if name in api.singletons else name


def given(api: Api, name: str) -> str:
    """What Python gets from the engine."""
    number = api.number(name)
    if number in (INT, POINTER):
        return "int"
    if number == ARRAY:
        return f"Array[{given(api, _item(name))}]"
    if number == DICTIONARY:
        return "Dictionary[_Any, _Any]"
    if number == OBJECT:
        return class_name(api, name) if name in api.classes else "_Any"
    return _GIVEN.get(name, name)


def taken(api: Api, name: str, accepts_none: bool = True) -> str:
    """What the engine takes from Python."""
    number = api.number(name)
    if number == ARRAY:
        return f"_abc.Sequence[{taken(api, _item(name))}]"
    if number == DICTIONARY:
        return "_abc.Mapping[_Any, _Any]"
    if name in PACKED_ITEMS:
        return f"_abc.Sequence[{PACKED_ITEMS[name]}] | _Buffer"
    if number == OBJECT and accepts_none:
        return f"{given(api, name)} | None"
    return _TAKEN.get(name) or given(api, name)


def _item(array: str) -> str:
    return array.rpartition(":")[2] if ":" in array and not array.endswith(":") else "Variant"
