import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.puzzle.puzzle import MAX_SAVED_STEPS, Puzzle, stars_for


class Counting:
    """Add ones and twos to reach the level's number."""

    version = 1

    def start(self, level):
        return 0

    def apply(self, level, state, move):
        return Outcome(state + move) if state + move <= level else Refusal("too far")

    def is_won(self, level, state):
        return state == level

    def par(self, level):
        return (level + 1) // 2

    def cost(self, level, moves):
        return len(moves)

    def _same(self, *values):
        return values[-1]

    encode_level = decode_level = encode_move = decode_move = encode_state = decode_state = _same


COMMANDS = {
    "one": lambda puzzle: puzzle.play(1),
    "two": lambda puzzle: puzzle.play(2),
    "undo": Puzzle.undo,
    "redo": Puzzle.redo,
    "restart": lambda puzzle: puzzle.restart(undoable=True),
    "reset": lambda puzzle: puzzle.restart(undoable=False),
}


def played(level, commands):
    puzzle = Puzzle(Counting(), level)
    for command in commands:
        COMMANDS[command](puzzle)
    return puzzle


def resumed(puzzle):
    return Puzzle.from_json(Counting(), json.loads(json.dumps(puzzle.to_json())))


@pytest.mark.parametrize(("cost", "stars"), [(7, 3), (8, 3), (9, 2), (10, 2), (11, 1), (99, 1)])
def test_stars_against_a_par_of_eight(cost, stars):
    assert stars_for(cost, 8) == stars


def test_undone_moves_and_earlier_attempts_do_not_count():
    puzzle = played(4, ["one", "one", "restart", "one", "undo", "two", "two"])
    assert (puzzle.won, puzzle.cost, puzzle.stars) == (True, 2, 3)


def test_undoing_a_restart_brings_the_attempt_back():
    assert played(9, ["one", "two", "restart", "restart", "undo"]).moves == (1, 2)


@given(st.lists(st.sampled_from(list(COMMANDS)), max_size=30))
def test_a_resumed_puzzle_has_the_same_past_and_future(commands):
    puzzle = played(9, commands)
    twin = resumed(puzzle)
    for command in ["redo"] * 5 + ["undo"] * 30:
        assert (twin.state, twin.moves) == (puzzle.state, puzzle.moves)
        for one in (puzzle, twin):
            COMMANDS[command](one)


@pytest.mark.parametrize("count", [MAX_SAVED_STEPS, MAX_SAVED_STEPS + 1, 1200])
def test_the_counter_goes_on_past_the_saved_steps_and_across_resumes(count):
    puzzle = played(10_000, ["two"] + ["one"] * (count - 1))
    for more in range(3):
        assert len(puzzle.to_json()["steps"]) == MAX_SAVED_STEPS
        puzzle = resumed(puzzle)
        assert (puzzle.cost, puzzle.state) == (count + more, count + more + 1)
        assert puzzle.moves == (2,) + (1,) * (count + more - 1)
        puzzle.play(1)


@pytest.mark.parametrize("restart_at", [0, 99, 100, 101, 400])
def test_a_long_game_counts_only_the_moves_since_its_restart(restart_at):
    commands = ["one"] * restart_at + ["restart"] + ["one"] * (599 - restart_at)
    assert resumed(played(10_000, commands)).cost == 599 - restart_at


def test_undoing_all_of_a_resumed_long_game_keeps_counter_and_state_in_step():
    puzzle = resumed(played(10_000, ["one"] * 700))
    while puzzle.can_undo:
        puzzle.undo()
        assert puzzle.cost == puzzle.state
    puzzle = resumed(puzzle)
    while puzzle.can_redo:
        puzzle.redo()
    assert puzzle.cost == puzzle.state == 700


def test_a_save_from_newer_rules_is_refused():
    with pytest.raises(ValueError, match="newer than version 1 of the rules"):
        Puzzle.from_json(Counting(), played(4, []).to_json() | {"rules": 2})


class Doubling(Counting):
    version = 2

    def apply(self, level, state, move):
        return super().apply(level, state, 2 * move)


def test_rules_that_keep_no_older_version_replay_a_saved_attempt():
    saved = played(9, ["two", "restart", "one", "two", "one", "undo"]).to_json()
    puzzle = Puzzle.from_json(Doubling(), saved)
    assert (puzzle.moves, puzzle.state, puzzle.can_redo) == ((1, 2), 6, True)
    assert Puzzle.from_json(Doubling(), puzzle.to_json()).state == 6


def test_a_replayed_attempt_ends_before_the_first_move_that_is_now_refused():
    puzzle = Puzzle.from_json(Doubling(), played(9, ["two", "two", "two", "one"]).to_json())
    assert (puzzle.moves, puzzle.state) == ((2, 2), 8)
