"""Where the campaign's levels are, and how their files are read."""

from scripts.rules.json_file import parse
from scripts.rules.puzzle.campaign_files import campaign_file
from scripts.rules.unbolt.codec import decode_level
from scripts.rules.unbolt.level import Level

MAX_BYTES = 64 * 1024


def level_path(number: int) -> str:
    """The path is relative to the project's folder."""
    return campaign_file("unbolt", number)


def read_level(data: bytes, file_name: str, proven: bool = True) -> Level:
    try:
        return decode_level(parse(data, MAX_BYTES), proven)
    except ValueError as error:
        raise ValueError(f"{file_name}: {error}") from error
