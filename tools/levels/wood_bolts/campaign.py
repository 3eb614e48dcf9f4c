"""The baked levels, read from a checkout without the engine."""

from functools import cache
from pathlib import Path

from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.level_file import LEVEL_COUNT, level_path, read_level

PROJECT = Path(__file__).parents[3]
NUMBERS = range(1, LEVEL_COUNT + 1)


@cache
def campaign_level(number: int) -> Level:
    return read_level((PROJECT / level_path(number)).read_bytes(), level_path(number))
