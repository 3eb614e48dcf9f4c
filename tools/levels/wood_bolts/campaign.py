"""The baked levels, read from a checkout without the engine."""

from functools import cache
from pathlib import Path

from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.level_file import LEVEL_FOLDER, level_path, read_campaign_level

PROJECT = Path(__file__).parents[3]
NUMBERS = range(1, len(list((PROJECT / LEVEL_FOLDER).glob("[0-9]*.json"))) + 1)


@cache
def campaign_level(number: int) -> Level:
    return read_campaign_level((PROJECT / level_path(number)).read_bytes(), number)
