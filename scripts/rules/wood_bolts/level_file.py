"""Level files: JSON that is laid out for people to read."""

import json
from dataclasses import replace

from scripts.rules.fields import FieldError
from scripts.rules.json_file import parse
from scripts.rules.puzzle.campaign_files import campaign_file, campaign_folder
from scripts.rules.wood_bolts.codec import decode_level, encode_level
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.state import RULES_VERSION

LEVEL_FOLDER = campaign_folder("wood_bolts")
MAX_BYTES = 256 * 1024
MAX_NESTING = 8

_OLDER_RULES = {49: 1}
"""The campaign levels whose solutions need older rules. That of level 49 relies on a jam."""


class LevelError(ValueError):
    """Its message names the file, the field and the cause."""


def level_path(number: int) -> str:
    """The file of a campaign level, counted from 1. It is relative to the project's folder."""
    return campaign_file("wood_bolts", number)


def read_level(content: bytes, file_name: str) -> Level:
    try:
        return decode_level(parse(content, MAX_BYTES, MAX_NESTING, unique_keys=True))
    except FieldError as error:
        raise LevelError(f"{file_name}: {error}") from None


def read_campaign_level(content: bytes, number: int) -> Level:
    """The tests prove which rules each one needs, so that the game does not have to replay it."""
    level = read_level(content, level_path(number))
    return replace(level, rules_version=_OLDER_RULES.get(number, RULES_VERSION))


def write_level(level: Level) -> str:
    """The file's text, with a line for each row of the board, each plank and each move."""
    lines = []
    for name, value in encode_level(level).items():
        if isinstance(value, list) and name != "magnet":
            items = ",\n".join(f"    {json.dumps(item)}" for item in value)
            lines.append(f'  "{name}": [\n{items}\n  ]')
        else:
            lines.append(f'  "{name}": {json.dumps(value, ensure_ascii=False)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"
