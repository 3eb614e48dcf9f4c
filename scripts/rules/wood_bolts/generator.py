"""The generators of endless and daily levels, by version.

A share code must give the same puzzle for good, so a row is only ever added to this table.
"""

from dataclasses import replace
from datetime import date

from scripts.rules.jobs import Sliced
from scripts.rules.puzzle.versions import GeneratorVersion
from scripts.rules.wood_bolts.board import choose_rules_version
from scripts.rules.wood_bolts.generator_v1 import levels as version_1
from scripts.rules.wood_bolts.generator_v2 import levels as version_2
from scripts.rules.wood_bolts.level import Level

GENERATORS = {
    1: GeneratorVersion(version_1.generate, first_daily=date.min),
    2: GeneratorVersion(version_2.generate, first_daily=date(2027, 2, 1)),
}
GENERATOR_VERSION = max(GENERATORS)
DIFFICULTIES = version_1.DIFFICULTIES


def generate(seed: int, difficulty: int, version: int = 1) -> Sliced[Level]:
    if version not in GENERATORS:
        raise ValueError(f"Wood Bolts has no generator of version {version}")
    return _generate(GENERATORS[version], seed, difficulty)


def _generate(generator: GeneratorVersion[Level], seed: int, difficulty: int) -> Sliced[Level]:
    """The rules are chosen here, in slices, so that the first move need not wait for it."""
    level = yield from generator.generate(seed, difficulty)
    if level.rules_version is not None:
        return level
    rules_version = yield from choose_rules_version(level)
    return replace(level, rules_version=rules_version)
