import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.unbolt.parts import Color
from scripts.rules.unbolt.play import Reason, State, Unscrew, apply, free_bolts, tool_changes
from scripts.rules.unbolt.rules import UnboltRules
from tests.rules.unbolt.levels import after, any_level, campaign, history_of, moves_in, written


@given(any_level, st.data())
def test_any_moves_then_as_many_undos_give_the_start_and_redos_the_end(level, data):
    history, moves = history_of(level), data.draw(moves_in(level))
    for move in moves:
        history.play(move)
    end = history.state
    for _ in moves:
        history.undo()
    assert history.state == State()
    for _ in moves:
        history.redo()
    assert history.state == end


@given(any_level, st.data())
def test_a_refusal_changes_nothing_and_a_move_takes_out_one_free_bolt(level, data):
    history = history_of(level)
    for move in data.draw(moves_in(level)):
        before, steps = history.state, history.steps
        fits = move.bolt in free_bolts(level, before) and level.colors[move.bolt] == move.tool
        assert isinstance(history.play(move), Outcome if fits else Refusal)
        if fits:
            assert history.state.removed == (*before.removed, move.bolt)
        else:
            assert (history.state, history.steps) == (before, steps)


@given(st.integers(1, 40).map(campaign), st.data())
def test_a_saved_puzzle_resumes_with_its_history(level, data):
    puzzle = Puzzle(UnboltRules(), level)
    for move in data.draw(moves_in(level)):
        puzzle.play(move)
    puzzle.undo()
    resumed = Puzzle.from_json(UnboltRules(), puzzle.to_json())
    assert (resumed.level, resumed.state, resumed.cost) == (level, puzzle.state, puzzle.cost)
    assert resumed.history.steps == puzzle.history.steps
    assert resumed.can_redo == puzzle.can_redo


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Unscrew(0, None), Reason.NO_TOOL),
        (Unscrew(0, Color.BLUE), Reason.WRONG_TOOL),
        (Unscrew(1, Color.BLUE), Reason.NO_SUCH_BOLT),
        (Unscrew(2, Color.RED), Reason.NO_SUCH_BOLT),
    ],
)
def test_a_refusal_gives_its_reason(move, reason):
    level = written("rb.")
    assert apply(level, after(level, 1), move) == Refusal(reason)


def test_a_strap_covers_a_bolt_until_all_of_its_own_are_out():
    level = written("rbgr", straps=[{"bolts": ["A1", "C1"], "covers": "B1"}])
    covered = Unscrew(1, Color.BLUE)
    assert apply(level, after(level, 0, 3), covered) == Refusal(Reason.STRAPPED)
    assert isinstance(apply(level, after(level, 0, 2), covered), Outcome)


def test_a_sleeve_gives_nothing_away_until_the_plate_above_drops():
    level = written("rbg", "ggg", sleeves=["A1"])
    for tool in (None, *Color):
        assert apply(level, after(level, 3, 4), Unscrew(0, tool)) == Refusal(Reason.SLEEVED)
    assert 0 in free_bolts(level, after(level, 3, 4, 5))


def test_the_key_bolt_opens_every_padlock():
    level = written("rbg", key="C1", padlocks=["A1", "B1"])
    assert apply(level, State(), Unscrew(0, Color.RED)) == Refusal(Reason.PADLOCKED)
    assert free_bolts(level, after(level, 2)) == [0, 1]


def test_only_a_change_between_two_moves_counts():
    tools = [Color.RED, Color.RED, Color.BLUE, Color.RED]
    moves = [Unscrew(bolt, tool) for bolt, tool in enumerate(tools)]
    assert [tool_changes(moves[:count]) for count in range(5)] == [0, 0, 0, 1, 2]
