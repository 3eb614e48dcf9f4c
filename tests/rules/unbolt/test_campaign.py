from collections import Counter
from itertools import pairwise
from statistics import mean
from zlib import crc32

import pytest

from scripts.app.catalogue import find_game
from scripts.rules.jobs import finish
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.unbolt.fairness import is_fair
from scripts.rules.unbolt.generator_v1.search import greedy_changes
from scripts.rules.unbolt.level_file import level_path
from scripts.rules.unbolt.rules import UnboltRules
from scripts.rules.unbolt.solver import moves_for_tools, solve
from tests.rules.unbolt.levels import ROOT, campaign, written
from tools.levels.unbolt.baker import bake, level_text, prove
from tools.levels.unbolt.designs import read_designs
from tools.levels.unbolt.mechanisms import (
    bake_mechanism,
    can_get_stuck,
    careless_shares,
    hardware_matters,
    load_figure,
    read_mechanism_designs,
)

NUMBERS = range(1, find_game("unbolt").levels + 1)
STACKS = range(1, 41)
OBSTACLES = "straps", "sleeves", "padlocks"


def test_the_catalogue_lists_every_level_file():
    files = sorted((ROOT / level_path(1)).parent.glob("*.json"))
    assert files == [ROOT / level_path(number) for number in NUMBERS]
    assert len(files) >= 80


@pytest.mark.parametrize("number", NUMBERS)
def test_the_solution_replays_to_three_stars_and_none_is_shorter(number):
    level = campaign(number)
    puzzle = Puzzle(UnboltRules(), level)
    for move in moves_for_tools(level, level.solution):
        puzzle.play(move)
    assert (puzzle.won, puzzle.cost, puzzle.stars) == (True, level.par, 3)
    assert len(finish(solve(level))) == len(level.solution)
    assert finish(is_fair(level))


def test_after_level_1_some_tool_must_be_picked_up_twice():
    assert all(campaign(n).par >= len(campaign(n).tools) for n in range(2, 41))


def test_no_two_contraptions_have_the_same_shape():
    shapes = {tuple((each.shape, each.radius) for each in campaign(n).plates) for n in STACKS}
    assert len(shapes) == len(STACKS)


def test_obstacles_arrive_one_at_a_time():
    firsts = [next(n for n in NUMBERS if getattr(campaign(n), kind)) for kind in OBSTACLES]
    assert firsts == [2, 6, 9]


def test_from_level_10_on_greedy_play_misses_par():
    assert all(greedy_changes(campaign(n)) > campaign(n).par for n in range(10, 41))


def test_par_rises_through_the_campaign():
    means = [mean(campaign(n).par for n in range(first, first + 8)) for first in range(1, 41, 8)]
    assert all(later > earlier for earlier, later in pairwise(means))


@pytest.mark.parametrize("number", [2, 12, 21])
def test_baking_a_design_gives_its_file_again(number):
    text = level_text(bake(number, read_designs()[number]))
    assert text == (ROOT / level_path(number)).read_text("utf-8")


def test_proving_a_draft_finds_its_par_or_says_that_it_needs_luck():
    straps = [{"bolts": ["A1"], "covers": "B1"}, {"bolts": ["B1"], "covers": "C1"}]
    assert prove(written("rbr", straps=straps)).solution == ("red", "blue", "red")
    with pytest.raises(ValueError, match="par depends on luck"):
        prove(written("r..", "rb.", sleeves=["A1"]))


def test_released_levels_keep_their_puzzles():
    """The checksum is that of release 0.1's files."""
    levels = [campaign(number) for number in STACKS]
    puzzles = [(x.colors, x.straps, x.sleeves, x.key, x.padlocks, x.par) for x in levels]
    assert crc32(repr(puzzles).encode()) == 0xE0C0F249


def test_every_level_has_a_name_of_its_own():
    assert len({campaign(n).name for n in NUMBERS} - {""}) == len(NUMBERS)


def mechanisms_of(number):
    level = campaign(number)
    movers = (level.figure.arms, level.figure.rings) if level.figure else ((), ())
    return {name for name, parts in zip("ARO", (*movers, level.order), strict=True) if parts}


def test_three_chapters_have_one_mechanism_each_and_the_last_combines_them():
    assert [mechanisms_of(n) for n in range(41, 71)] == [{"A"}] * 10 + [{"R"}] * 10 + [{"O"}] * 10
    assert all(len(mechanisms_of(n)) >= 2 for n in range(71, 81))


@pytest.mark.parametrize("first", [41, 51, 61])
def test_a_chapter_opens_small_and_alone_and_meets_an_old_obstacle_later(first):
    level = campaign(first)
    assert len(level.colors) <= 7 and len(level.tools) <= 3
    assert not (level.heavy or level.padlocks or level.straps)
    assert any(campaign(n).padlocks for n in range(first + 1, first + 10))


@pytest.mark.parametrize("first", [41, 51, 61, 71])
def test_careless_play_does_worse_as_a_chapter_goes_on_though_the_bolts_stay_few(first):
    levels = [campaign(n) for n in range(first, first + 10)]
    luck = [careless_shares(level, 60)[0] for level in levels]
    assert mean(luck[:3]) > mean(luck[-3:]) < 25
    assert max(luck[1:]) < 75
    assert max(len(level.colors) for level in levels) <= 13


def test_no_weight_padlock_or_slot_is_there_for_show():
    assert [n for n in NUMBERS[40:] if not hardware_matters(campaign(n))] == []


def test_only_an_order_gets_a_player_stuck():
    assert not any(can_get_stuck(campaign(n)) for n in NUMBERS[40:] if not campaign(n).order)
    assert can_get_stuck(campaign(61))


def test_each_figure_matches_its_model_and_serves_two_levels_at_most():
    uses = Counter(campaign(n).figure for n in NUMBERS if campaign(n).figure)
    assert len(uses) >= 22 and max(uses.values()) <= 2
    assert all(figure == load_figure(figure.name) for figure in uses)


@pytest.mark.parametrize("number", [41, 52, 61, 64])
def test_baking_a_mechanism_gives_its_file_again(number):
    text = level_text(bake_mechanism(read_mechanism_designs()[number]))
    assert text == (ROOT / level_path(number)).read_text("utf-8")
