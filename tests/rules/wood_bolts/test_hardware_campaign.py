"""The levels with hardware. test_campaign.py replays their solutions."""

from dataclasses import replace

import pytest

from scripts.rules.jobs import finish
from scripts.rules.prng import Prng
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.hints import HintFinder
from scripts.rules.wood_bolts.solver import Unsolved
from tools.levels.wood_bolts.blueprints import Blueprint, build, read_blueprints
from tools.levels.wood_bolts.campaign import NUMBERS as ALL_NUMBERS
from tools.levels.wood_bolts.campaign import campaign_level
from tools.levels.wood_bolts.drawings import read_drawings
from tools.levels.wood_bolts.players import wander
from tools.levels.wood_bolts.proving import CACHE_SIZE, SEARCH_BUDGET, prove, variant_boards, wins
from tools.levels.wood_bolts.shortest import THOUGHTFUL, extra_moves, find_shortest

NUMBERS = ALL_NUMBERS[len(read_drawings()) :]
CHAPTERS = {61: "plate", 71: "marble", 81: "iron", 91: "spring"}


def hardware_of(level):
    kinds = set()
    for piece in level.planks:
        has = {"plate": piece.is_plate, "marble": piece.is_marble, "iron": piece.iron}
        kinds |= {kind for kind, present in {**has, "spring": piece.spring}.items() if present}
    return kinds


def test_each_file_is_its_blueprint_which_states_an_idea():
    for number, blueprint in zip(NUMBERS, read_blueprints(), strict=True):
        assert replace(campaign_level(number), solution=(), difficulty=None) == build(blueprint)
        assert blueprint.idea.endswith(".")


@pytest.mark.parametrize(("first", "kind"), CHAPTERS.items())
def test_a_chapter_teaches_its_hardware_alone_in_a_short_level_and_keeps_to_it(first, kind):
    assert hardware_of(campaign_level(first)) == {kind}
    assert campaign_level(first).par <= 4
    assert all(kind in hardware_of(campaign_level(first + later)) for later in range(10))


def test_most_levels_take_two_moves_beyond_one_for_each_screw():
    extras = [extra_moves(Board(level), level.solution) for level in map(campaign_level, NUMBERS)]
    assert sum(extra >= THOUGHTFUL for extra in extras) >= 24


@pytest.mark.slow
@pytest.mark.parametrize("number", NUMBERS)
def test_no_solution_is_shorter_than_par_and_the_stored_one_needs_no_luck(number):
    level = campaign_level(number)
    shorter = find_shortest(Board(level, CACHE_SIZE), SEARCH_BUDGET, level.par - 1)
    assert shorter == Unsolved(exhausted=True)
    assert all(wins(board, level.solution) for board in variant_boards(level))


def test_the_search_finds_the_shortest_line_and_counts_its_extra_moves():
    walk = Blueprint("Walk", "", (7, 7), "G 02 22 cw pocket 3 2 0", "24 66")
    level = prove(walk)
    assert (level.par, extra_moves(Board(level), level.solution)) == (3, 2)


def test_a_solution_that_rests_on_the_way_that_a_balanced_plate_topples_is_refused():
    with pytest.raises(ValueError, match="need luck"):
        prove(Blueprint("Topple", "", (7, 7), "R 23 25 pocket 2.93 2.65 -110.8", "32"))


@pytest.mark.slow
def test_hints_answer_in_most_positions_off_the_known_line():
    answers = []
    for number in NUMBERS:
        board = Board(campaign_level(number))
        answers.append(finish(HintFinder(board).advise(wander(board, 2, Prng(number)))))
    assert answers.count(Unsolved(exhausted=False)) <= len(answers) // 5
