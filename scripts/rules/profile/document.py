"""JSON files with limits, and checked access to their fields. Every failure is a ValueError."""

import json
import math
import time
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias, TypeVar

Json: TypeAlias = Any
T = TypeVar("T")

MAX_BYTES = 8 * 1024 * 1024
MAX_DEPTH = 32

_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_SQUARE = bytes.maketrans(b"{}", b"[]")
_KINDS = {int: "a whole number", str: "text", bool: "true or false", list: "a list"}
_ENCODER = json.JSONEncoder(separators=(",", ":"), allow_nan=False)


class NewerVersionError(Exception):
    """The file comes from a later release, so this one must leave it alone."""


def parse(data: bytes) -> Json:
    _check_size(data)
    text = data.decode(json.detect_encoding(data))
    if not text.strip():
        raise ValueError("the file is empty")
    _check_nesting(text.encode())
    return json.loads(text, parse_float=_finite, parse_constant=_finite)


def dump(value: Json) -> bytes:
    """The file's bytes. Refuses whatever `parse` would refuse."""
    data = "".join(_chunks(value, "\n")).encode() + b"\n"
    _check_size(data)
    _check_nesting(data)
    return data


def fields(value: Json, name: str) -> dict[str, Json]:
    """An object's members, under lower-case names."""
    if not isinstance(value, Mapping):
        raise ValueError(f"{name} must be an object")
    return {key.lower(): member for key, member in value.items()}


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
    """The top-level fields of a file that this release can read."""
    members = fields(value, "the file")
    version = expect(members.get("version"), int, "version")
    if version > current:
        raise NewerVersionError(f"version {version!s:.20} is newer than {current}")
    whole(version, "version", 1, current)
    return members


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text[:20]} is not a finite number")
    return number


def _check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise ValueError(f"the file is larger than {MAX_BYTES >> 20} MB")


def _check_nesting(data: bytes) -> None:
    """Peel off the innermost brackets, a level at a time, so that the parser never goes deep."""
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = b"".join(unescaped.split(b'"')[::2]).translate(_SQUARE, _NOT_BRACKETS)
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or brackets.count(b"[") > MAX_DEPTH:
        raise ValueError(f"the file is nested more than {MAX_DEPTH} deep")


def _chunks(value: Json, newline: str) -> Iterator[str]:
    """Objects get a member a line, and so do lists of objects."""
    inner = newline + "  "
    if isinstance(value, Mapping) and value:
        for index, (key, member) in enumerate(value.items()):
            yield f"{',' if index else '{'}{inner}{_ENCODER.encode(str(key))}: "
            yield from _chunks(member, inner)
        yield newline + "}"
    elif isinstance(value, list | tuple) and value and isinstance(value[0], dict):
        for index, item in enumerate(value):
            yield f"{',' if index else '['}{inner}{_ENCODER.encode(item)}"
            time.sleep(0)  # Hands the GIL to the frame, which would otherwise wait 5 ms for it.
        yield newline + "]"
    else:
        yield _ENCODER.encode(value)
