"""Reads the campaign's levels, from the project's folder or from an exported pack."""

from godot import FileAccess

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.level_file import level_path, read_level


def load_level(number: int, proven: bool = True) -> Level:
    path = f"res://{level_path(number)}"
    if not FileAccess.file_exists(path):
        raise ValueError(f"{path}: there is no such level")
    return read_level(bytes(FileAccess.get_file_as_bytes(path)), path, proven)
