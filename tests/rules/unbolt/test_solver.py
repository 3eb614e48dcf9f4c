from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.rules.jobs import finish
from scripts.rules.unbolt.fairness import is_fair
from scripts.rules.unbolt.play import State, Unscrew, free_bolts, is_won, tool_changes
from scripts.rules.unbolt.solver import best_move, solve
from tests.rules.unbolt.brute_force import fewest_changes, fewest_changes_without_luck
from tests.rules.unbolt.levels import after, campaign, history_of, small_levels, written


def solved(level):
    return replace(level, solution=finish(solve(level)))


@pytest.mark.slow
@settings(max_examples=300)
@given(small_levels())
def test_par_is_what_brute_force_finds(level):
    assert solved(level).par == fewest_changes(level, State())


@pytest.mark.slow
@settings(max_examples=300)
@given(small_levels())
def test_a_level_is_fair_just_when_brute_force_is_sure_of_par(level):
    level = solved(level)
    assert finish(is_fair(level)) == (fewest_changes_without_luck(level) == level.par)


@pytest.mark.parametrize("number", [2, 3, 4, 6, 7, 9, 10])
def test_brute_force_is_sure_of_par_on_the_small_campaign_levels(number):
    assert fewest_changes_without_luck(campaign(number)) == campaign(number).par


def test_a_par_that_needs_a_lucky_guess_is_not_fair():
    # Only by guessing the hidden red does the player know to finish the top plate with red.
    assert not finish(is_fair(solved(written("r..", "rb.", sleeves=["A1"]))))
    assert finish(is_fair(solved(written("rb.", "rb.", sleeves=["A1", "B1"]))))


@pytest.mark.slow
@given(small_levels(), st.data())
def test_hints_finish_from_any_position_with_the_fewest_further_changes(level, data):
    state = State()
    for _ in range(data.draw(st.integers(0, 5))):
        state = after(level, *state.removed, data.draw(st.sampled_from(free_bolts(level, state))))
    history = history_of(level)
    moves = [Unscrew(bolt, level.colors[bolt]) for bolt in state.removed]
    best = tool_changes(moves) + fewest_changes(level, state)
    for move in moves:
        history.play(move)
    while move := finish(best_move(level, history.state)):
        moves.append(move)
        history.play(move)
    assert is_won(level, history.state)
    assert tool_changes(moves) == best
