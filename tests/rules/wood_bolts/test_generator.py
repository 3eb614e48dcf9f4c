from statistics import mean

import pytest

from scripts.rules.jobs import finish
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.generator import DIFFICULTIES, generate
from scripts.rules.wood_bolts.level_file import read_level, write_level
from scripts.rules.wood_bolts.rules import WoodBoltsRules
from tests.rules.wood_bolts.workbench import wins


@pytest.fixture(scope="module")
def levels():
    """Five seeds of each difficulty."""
    return [[finish(generate(seed, n)) for seed in range(5)] for n in range(DIFFICULTIES)]


@pytest.mark.slow
def test_every_generated_level_is_a_valid_file_whose_solution_wins(levels):
    for level in (level for row in levels for level in row):
        assert read_level(write_level(level).encode(), "endless") == level
        assert wins(Board(level), level.solution)


@pytest.mark.slow
def test_a_seed_names_one_level(levels):
    assert finish(generate(3, 2)) == levels[2][3]
    assert len({level.planks for row in levels for level in row}) == 5 * DIFFICULTIES


@pytest.mark.slow
def test_harder_levels_take_more_moves(levels):
    easy, middling, hard = (mean(level.par for level in levels[n]) for n in (0, 3, 7))
    assert easy < middling < hard


def test_an_unknown_difficulty_or_version_is_refused():
    with pytest.raises(ValueError, match="difficulty 8 is not from 0 to 7"):
        finish(generate(1, DIFFICULTIES))
    with pytest.raises(ValueError, match="no generator of version 9"):
        WoodBoltsRules().generate(1, 0, 9)
