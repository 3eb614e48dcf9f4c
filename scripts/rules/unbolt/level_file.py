"""Where the campaign's levels are, and how their files are read."""

from scripts.rules.profile.document import parse
from scripts.rules.unbolt.codec import decode_level
from scripts.rules.unbolt.level import Level

MAX_BYTES = 64 * 1024


def level_path(number: int) -> str:
    """Relative to the project's folder."""
    return f"assets/levels/unbolt/{number:02}.json"


def read_level(data: bytes, file_name: str, proven: bool = True) -> Level:
    try:
        if len(data) > MAX_BYTES:
            raise ValueError(f"a level file may hold {MAX_BYTES // 1024} KB at most")
        return decode_level(parse(data), proven)
    except ValueError as error:
        raise ValueError(f"{file_name}: {error}") from error
