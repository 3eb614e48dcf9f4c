"""Reads the campaign's levels out of the project or its exported pack."""

from godot import FileAccess

from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.level_file import (
    MAX_BYTES,
    LevelError,
    level_path,
    read_campaign_level,
)


def load_level(number: int) -> Level:
    """Raises LevelError, whose message names the file and the cause."""
    name = level_path(number)
    if not FileAccess.file_exists(f"res://{name}"):
        raise LevelError(f"{name}: there is no such file")
    file = FileAccess.open(f"res://{name}", FileAccess.READ)
    if file is None:
        raise LevelError(f"{name}: the file cannot be opened")
    # One byte past the limit is enough for the reader to refuse a huge file.
    content = bytes(file.get_buffer(min(file.get_length(), MAX_BYTES + 1)))
    return read_campaign_level(content, number)
