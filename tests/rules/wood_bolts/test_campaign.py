from dataclasses import replace
from itertools import combinations, pairwise
from statistics import mean

import pytest

from scripts.rules.jobs import finish
from scripts.rules.wood_bolts.board import Board, choose_rules_version
from scripts.rules.wood_bolts.level_file import LEVEL_FOLDER, level_path, write_level
from tests.rules.wood_bolts.workbench import wins
from tools.levels.wood_bolts.baker import GAMES, bake
from tools.levels.wood_bolts.blueprints import read_blueprints
from tools.levels.wood_bolts.campaign import NUMBERS, PROJECT, campaign_level
from tools.levels.wood_bolts.drawings import read_drawings
from tools.levels.wood_bolts.players import greedy_player, random_player, win_rate

ALL_LEVELS = [campaign_level(number) for number in NUMBERS]
LEVELS = [level for level in ALL_LEVELS if not level.has_hardware]


def test_every_level_has_a_drawing_or_a_blueprint_and_a_file():
    assert len(ALL_LEVELS) >= 100
    sources = [*read_drawings(), *read_blueprints()]
    assert [level.name for level in ALL_LEVELS] == [source.name for source in sources]
    assert len(list((PROJECT / LEVEL_FOLDER).glob("*.json"))) == len(ALL_LEVELS)


@pytest.mark.parametrize("number", NUMBERS)
def test_the_stored_solution_wins(number):
    assert wins(Board(campaign_level(number)), campaign_level(number).solution)


@pytest.mark.slow
@pytest.mark.parametrize("number", NUMBERS)
def test_a_level_is_played_under_the_newest_rules_that_its_solution_allows(number):
    level = campaign_level(number)
    assert level.rules_version == finish(choose_rules_version(level))


def test_levels_grow_from_one_plank_to_more_than_a_dozen_in_several_layers():
    assert len(LEVELS[0].planks) == 1
    assert len(LEVELS[59].planks) > 12
    assert len({plank.layer for plank in LEVELS[59].planks}) >= 3


def test_no_two_levels_share_half_of_their_planks():
    for first, second in combinations(LEVELS, 2):
        ours, theirs = ({frozenset(p.points) for p in level.planks} for level in (first, second))
        assert 2 * len(ours & theirs) < len(ours | theirs), (first.name, second.name)


def test_free_holes_are_scarce():
    free = [len(Board(level).open_holes(Board(level).start)) for level in LEVELS]
    assert min(free) >= 1
    assert max(free) <= 5
    assert mean(free) < 3


def test_greedy_play_wins_under_a_quarter_from_level_20_on():
    assert max(level.difficulty.greedy_wins for level in LEVELS[19:]) < 0.25


def test_each_ten_levels_are_harder_and_longer_than_the_ten_before():
    for easier, harder in pairwise(LEVELS[start : start + 10] for start in range(0, 60, 10)):
        assert mean(x.par for x in easier) < mean(x.par for x in harder)
        for rate in ("random_wins", "greedy_wins"):
            before, after = ([getattr(x.difficulty, rate) for x in ten] for ten in (easier, harder))
            assert mean(before) > mean(after)


@pytest.mark.parametrize("number", [6, pytest.param(20, marks=pytest.mark.slow)])
def test_the_stored_win_rates_are_what_the_players_achieve(number):
    level = campaign_level(number)
    board = Board(replace(level, rules_version=1))  # The campaign was baked under these rules.
    assert win_rate(board, random_player, level.par, GAMES) == level.difficulty.random_wins
    assert win_rate(board, greedy_player, level.par, GAMES) == level.difficulty.greedy_wins


@pytest.mark.slow
def test_baking_a_level_again_gives_the_same_file():
    baked = write_level(bake(read_drawings()[1], 2).level)
    assert baked == (PROJECT / level_path(2)).read_text(encoding="utf-8")
