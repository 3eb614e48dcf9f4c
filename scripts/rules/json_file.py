"""The one reader and writer of JSON files. `fields.Field` checks the values that it returns."""

import json
import math
import time
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from scripts.rules.fields import Field, FieldError, printable_name

Json: TypeAlias = Any

MAX_BYTES = 8 * 1024 * 1024
MAX_DEPTH = 32

_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_BRACES_TO_BRACKETS = bytes.maketrans(b"{}", b"[]")
_ENCODER = json.JSONEncoder(separators=(",", ":"), allow_nan=False)


class NewerVersionError(Exception):
    """The file comes from a later release, so this one must leave it alone."""


def parse(
    data: bytes, max_bytes: int = MAX_BYTES, max_depth: int = MAX_DEPTH, unique_keys: bool = False
) -> Json:
    """The value that a file holds. Every refusal is a FieldError that names its cause."""
    _check_size(data, max_bytes)
    try:
        value = json.loads(
            data,
            parse_int=_read_integer,
            parse_float=_read_float,
            parse_constant=_read_float,
            object_pairs_hook=_without_repeats if unique_keys else None,
        )
        _check_depth(_ENCODER.encode(value).encode(), max_depth)
    except RecursionError:
        raise _too_deep(max_depth) from None
    except UnicodeDecodeError as error:
        raise FieldError(f"byte {error.start}: is not valid text; save the file as UTF-8") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise FieldError("size: the file is empty") from None
        raise FieldError(f"line {error.lineno}, column {error.colno}: {error.msg}") from None
    return value


def dump(value: Json) -> bytes:
    """The file's bytes. It refuses whatever `parse` would refuse."""
    data = "".join(_chunks(value, "\n")).encode() + b"\n"
    _check_size(data, MAX_BYTES)
    _check_depth(data, MAX_DEPTH)
    return data


def check_version(file: Field, newest: int) -> None:
    """Raise unless the file's `version` is one that this release can read."""
    version = file.member("version")
    if isinstance(version.value, int | float) and version.value >= newest + 1:
        raise NewerVersionError(f"version {version.value!s:.20} is newer than {newest}")
    version.integer(1, newest)


def _read_integer(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:
        raise FieldError(f"{digits[:20]}…: has too many digits") from None


def _read_float(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise FieldError(f"{text[:20]}: is not a finite number")
    return number


def _without_repeats(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    members: dict[str, Json] = {}
    for name, value in pairs:
        if name in members:
            raise FieldError(f"{printable_name(name)}: is given twice")
        members[name] = value
    return members


def _check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise FieldError(f"size: the file is over the limit of {limit} bytes")


def _check_depth(encoded: bytes, limit: int) -> None:
    """Remove the innermost brackets `limit` times. This is far quicker than walking the value."""
    unescaped = encoded.replace(b"\\\\", b"").replace(b'\\"', b"")
    outside_strings = b"".join(unescaped.split(b'"')[::2])
    brackets = outside_strings.translate(_BRACES_TO_BRACKETS, _NOT_BRACKETS)
    for _ in range(limit):
        brackets = brackets.replace(b"[]", b"")
    if brackets:
        raise _too_deep(limit)


def _too_deep(limit: int) -> FieldError:
    return FieldError(f"nesting: is deeper than the limit of {limit}")


def _chunks(value: Json, newline: str) -> Iterator[str]:
    """Each member of an object gets a line, and so does each object in a list."""
    inner = newline + "  "
    if isinstance(value, Mapping) and value:
        for index, (key, member) in enumerate(value.items()):
            yield f"{',' if index else '{'}{inner}{_ENCODER.encode(str(key))}: "
            yield from _chunks(member, inner)
        yield newline + "}"
    elif isinstance(value, list | tuple) and value and isinstance(value[0], dict):
        for index, item in enumerate(value):
            yield f"{',' if index else '['}{inner}{_ENCODER.encode(item)}"
            time.sleep(0)  # The frame may be waiting for the interpreter's lock.
        yield newline + "]"
    else:
        yield _ENCODER.encode(value)
