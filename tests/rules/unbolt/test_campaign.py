from itertools import pairwise
from statistics import mean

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

NUMBERS = range(1, find_game("unbolt").levels + 1)
OBSTACLES = "straps", "sleeves", "padlocks"


def test_the_catalogue_lists_every_level_file():
    files = sorted((ROOT / level_path(1)).parent.glob("*.json"))
    assert files == [ROOT / level_path(number) for number in NUMBERS]
    assert len(files) >= 40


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
    shapes = {tuple((each.shape, each.radius) for each in campaign(n).plates) for n in NUMBERS}
    assert len(shapes) == len(NUMBERS)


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
