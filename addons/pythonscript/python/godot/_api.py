"""The engine's API, as the generator packed it. generator/records.py has the layout."""

import marshal
from typing import Any

Record = dict[str, Any]

# Variant types, as the engine numbers them, and the core's number for "any".
NIL, BOOL, INT, FLOAT, STRING = range(5)
OBJECT, DICTIONARY, ARRAY, VARIANT = 24, 27, 28, 39

with open(__file__.rpartition("_api.")[0] + "api.bin", "rb") as _file:
    _data = marshal.loads(_file.read())

packed_classes: dict[str, bytes] = _data["classes"]
singletons: frozenset[str] = _data["singletons"]
values: dict[int, Record] = _data["values"]
operators: bytes = _data["operators"]
enums: dict[str, tuple[bool, dict[str, int]]] = _data["enums"]
utilities: dict[str, tuple[str, str, int, object]] = _data["utilities"]


def class_record(name: str) -> Record:
    record: Record = marshal.loads(packed_classes[name])
    return record
