"""Level 1, number by number."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.unbolt.parts import Color
from scripts.rules.unbolt.play import Unscrew, fallen_plates, is_won
from scripts.rules.unbolt.rules import UnboltRules
from scripts.rules.unbolt.toolbox import Toolbox
from scripts.unbolt import measures
from tests.rules.unbolt.levels import after, campaign

LEVEL = campaign(1)


def test_the_colours_run_in_the_given_sequences_from_the_top_down():
    assert ["/".join(plate.bolts) for plate in reversed(LEVEL.plates)] == [
        "red/blue/green/yellow",
        "blue/yellow/red/purple",
        "green/purple/blue/red",
        "yellow/red/green/blue",
        "purple/green/yellow/red",
    ]


def test_five_hexagons_grow_towards_the_top():
    assert [plate.radius for plate in LEVEL.plates] == [0.7, 0.85, 1.0, 1.15, 1.3]
    assert {plate.shape for plate in LEVEL.plates} == {"hexagon"}
    assert [measures.plate_y(index) for index in range(5)] == pytest.approx([1.4, 2, 2.6, 3.2, 3.8])
    assert measures.PLATE_HEIGHT == 0.5


@given(st.permutations(range(20)))
def test_any_order_wins(order):
    assert not is_won(LEVEL, after(LEVEL, *order[:-1]))
    assert is_won(LEVEL, after(LEVEL, *order))


@given(st.permutations(range(20)))
def test_any_win_earns_three_stars(order):
    puzzle = Puzzle(UnboltRules(), LEVEL)
    for bolt in order:
        assert puzzle.stars == 0
        puzzle.play(Unscrew(bolt, LEVEL.colors[bolt]))
    assert puzzle.stars == 3


def test_every_later_level_is_judged_by_par():
    assert all(UnboltRules().is_scored(campaign(number)) for number in range(2, 41))
    puzzle = Puzzle(UnboltRules(), campaign(2))
    for bolt in (0, 1, 4, 2, 5, 6, 3, 7):
        puzzle.play(Unscrew(bolt, puzzle.level.colors[bolt]))
    assert (puzzle.won, puzzle.stars) == (True, 1)


def test_a_plate_falls_with_its_fourth_bolt():
    assert fallen_plates(LEVEL, after(LEVEL, 8, 9, 10, 0, 1, 2)) == []
    assert fallen_plates(LEVEL, after(LEVEL, 8, 9, 10, 0, 1, 2, 11, 3)) == [2, 0]


def test_yellow_and_purple_begin_locked_and_no_tool_is_in_hand():
    assert set(Color) - Toolbox().unlocked == {"yellow", "purple"}
    assert Toolbox().selected is None


def test_picking_a_locked_tool_unlocks_it_for_good():
    toolbox = Toolbox().pick(Color.PURPLE)
    assert toolbox.selected == "purple"
    assert set(Color) - toolbox.put_down().unlocked == {"yellow"}
