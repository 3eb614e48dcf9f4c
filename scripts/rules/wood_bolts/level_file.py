"""Level files: JSON that is laid out for people to read."""

import json
import re

from scripts.rules.fields import FieldError, shown
from scripts.rules.wood_bolts.codec import decode_level, encode_level
from scripts.rules.wood_bolts.level import Level

LEVEL_COUNT = 60
LEVEL_FOLDER = "assets/levels/wood_bolts"
MAX_BYTES = 256 * 1024
MAX_NESTING = 8

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.?)*+"?|[][{}]', re.DOTALL)


class LevelError(ValueError):
    """Its message names the file, the field and the cause."""


def level_path(number: int) -> str:
    """Of a campaign level, counted from 1, relative to the project."""
    return f"{LEVEL_FOLDER}/{number:02}.json"


def read_level(content: bytes, file_name: str) -> Level:
    try:
        return decode_level(_parse(content))
    except FieldError as error:
        raise LevelError(f"{file_name}: {error}") from None


def write_level(level: Level) -> str:
    """One line for each row of the board, each plank and each move."""
    lines = []
    for name, value in encode_level(level).items():
        if isinstance(value, list):
            items = ",\n".join(f"    {json.dumps(item)}" for item in value)
            lines.append(f'  "{name}": [\n{items}\n  ]')
        else:
            lines.append(f'  "{name}": {json.dumps(value, ensure_ascii=False)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _parse(content: bytes) -> object:
    if len(content) > MAX_BYTES:
        raise FieldError(f"size: the file is over the limit of {MAX_BYTES} bytes")
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise FieldError(f"byte {error.start}: is not valid text; save the file as UTF-8") from None
    if not text.strip():
        raise FieldError("size: the file is empty")
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > MAX_NESTING:
            raise FieldError(f"nesting: is deeper than the limit of {MAX_NESTING}")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_number)
    except json.JSONDecodeError as error:
        raise FieldError(f"line {error.lineno}, column {error.colno}: {error.msg}") from None


def _number(digits: str) -> float:
    """Python refuses to read thousands of digits as an int, and would not say where they are."""
    return int(digits) if len(digits) < 20 else float(digits)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields:
            raise FieldError(f"{shown(name)}: is given twice")
        fields[name] = value
    return fields
