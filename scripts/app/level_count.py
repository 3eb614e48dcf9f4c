"""A campaign is as long as its folder of level files says."""

import re
from pathlib import Path

_LEVEL_FILE = re.compile(r"([0-9]+)\.json")


def count_levels(folder: str) -> int:
    """The highest level number in a folder of the project, such as "assets/levels/unbolt"."""
    matches = (_LEVEL_FILE.fullmatch(name) for name in _file_names(folder))
    return max((int(match[1]) for match in matches if match), default=0)


def _file_names(folder: str) -> list[str]:
    # Only the engine can look into an exported pack, but tools read the catalogue without it.
    if __file__.startswith("res://"):
        from godot import DirAccess

        return list(DirAccess.get_files_at(f"res://{folder}"))
    return [path.name for path in (Path(__file__).parents[2] / folder).iterdir()]
