"""The released way to read JSON, which now stands on `json_file` and `fields.Field`."""

from typing import TypeVar

from scripts.rules.fields import Field
from scripts.rules.json_file import (
    MAX_BYTES,
    MAX_DEPTH,
    Json,
    NewerVersionError,
    check_version,
    dump,
    parse,
)

__all__ = ["MAX_BYTES", "MAX_DEPTH", "Json", "NewerVersionError", "dump", "parse"]

T = TypeVar("T")

_KINDS = {int: "a whole number", str: "text", bool: "true or false", list: "a list"}


def fields(value: Json, name: str) -> dict[str, Json]:
    return Field(value, name).as_dict()


def expect(value: Json, kind: type[T], name: str) -> T:
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not kind:
        raise ValueError(f"{name} must be {_KINDS[kind]}")
    return value


def whole(value: Json, name: str, low: int, high: int) -> int:
    number = expect(value, int, name)
    if not low <= number <= high:
        raise ValueError(f"{name} must lie between {low} and {high}")
    return number


def versioned(value: Json, current: int) -> dict[str, Json]:
    check_version(Field(value), current)
    return Field(value).as_dict()
