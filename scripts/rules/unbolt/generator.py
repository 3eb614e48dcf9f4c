"""The generators of endless and daily contraptions, by version.

A share code must give the same puzzle for good, so a row is only ever added to this table.
"""

from datetime import date

from scripts.rules.jobs import Sliced
from scripts.rules.puzzle.versions import GeneratorVersion
from scripts.rules.unbolt.generator_v1 import levels as version_1
from scripts.rules.unbolt.generator_v2 import levels as version_2
from scripts.rules.unbolt.level import Level

GENERATORS = {
    1: GeneratorVersion(version_1.generate, first_daily=date.min),
    2: GeneratorVersion(version_2.generate, first_daily=date(2027, 2, 1)),
}
VERSION = max(GENERATORS)


def generate(seed: int, difficulty: int, version: int = 1) -> Sliced[Level]:
    if version not in GENERATORS:
        raise ValueError(f"this release has no version {version} of the contraption generator")
    return (yield from GENERATORS[version].generate(seed, difficulty))
