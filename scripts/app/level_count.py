"""A campaign is as long as its folder of level files says."""

import re

from scripts.app.project_files import file_names

_LEVEL_FILE = re.compile(r"([0-9]+)\.json")


def count_levels(folder: str) -> int:
    """The highest level number in a folder of the project, such as "assets/levels/unbolt"."""
    matches = (_LEVEL_FILE.fullmatch(name) for name in file_names(folder))
    return max((int(match[1]) for match in matches if match), default=0)
