"""A level of My levels is played as it was proved."""

from pathlib import Path

import pytest

from scripts.app.makers import all_makers, maker_of
from scripts.rules.jobs import finish
from scripts.rules.maker.kept_source import EntryProver, KeptSource
from scripts.rules.maker.library import Library
from scripts.rules.maker.receiving import read_file
from scripts.rules.puzzle.sources import LevelLibrary
from scripts.rules.wood_bolts.level_file import level_path
from scripts.rules.wood_bolts.maker.proving import prove
from scripts.rules.wood_bolts.state import RULES_VERSION

ROOT = Path(__file__).parents[3]


class Store:
    library = Library()

    def update(self, change):
        self.library = change(self.library)


class HastyMaker:
    """Its search gives up at once, so only the level's own solution can prove it."""

    def __getattr__(self, name):
        return getattr(maker_of("wood-bolts").maker, name)

    def prove(self, draft, known=None):
        return prove(draft, known, work=1)


@pytest.mark.parametrize(("number", "version"), [(3, RULES_VERSION), (49, 1)])
def test_a_level_is_played_under_the_rules_that_its_proof_used(number, version):
    entry = read_file((ROOT / level_path(number)).read_bytes(), all_makers())
    maker = HastyMaker()
    prover = EntryProver(entry, maker, Store(), finish)
    source = KeptSource(prover, LevelLibrary(maker.puzzle, pytest.fail, 0, 0))
    level = finish(source.load())
    assert source.is_proved
    assert level.rules_version == version
