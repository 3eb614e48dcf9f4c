from dataclasses import replace

import pytest

from scripts.rules.jobs import finish
from scripts.rules.prng import Prng
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.puzzle.rules import Hint, NoHint
from scripts.rules.wood_bolts import hints
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.hints import HintFinder
from scripts.rules.wood_bolts.rules import WoodBoltsRules
from scripts.rules.wood_bolts.solver import Unsolved, position_key, shorten, solve
from scripts.rules.wood_bolts.state import Move
from tests.rules.wood_bolts.workbench import wins
from tools.levels.wood_bolts.campaign import NUMBERS, campaign_level
from tools.levels.wood_bolts.players import wander


def follow(board, state):
    """The moves that hints lead through, and the answer that ended them early, if any."""
    adviser, line = HintFinder(board), []
    while not state.won:
        advice = finish(adviser.advise(state))
        if isinstance(advice, Unsolved):
            return line, advice
        line.append(advice)
        assert len(line) < 200, "the hints go in circles"
        state = board.after(state, advice)
    return line, None


def fewest_moves(board, start):
    """Plain breadth-first search, which shares nothing with the solver."""
    seen, front, depth = {position_key(start)}, [start], 0
    while front and not any(state.won for state in front):
        reached = (board.after(state, move) for state in front for move in board.moves(state))
        fresh = {position_key(state): state for state in reached if position_key(state) not in seen}
        seen.update(fresh)
        front, depth = list(fresh.values()), depth + 1
    return depth if front else None


def lost_puzzle():
    """A campaign level, played at random until no move is left."""
    for seed in range(200):
        rules, random = WoodBoltsRules(), Prng(seed)
        puzzle = Puzzle(rules, campaign_level(20))
        puzzle.play(puzzle.level.solution[0])
        for _ in range(8):
            if not (moves := rules.board(puzzle.level).moves(puzzle.state)):
                return puzzle
            puzzle.play(random.choice(moves))
    raise AssertionError("random play never got stuck")


@pytest.mark.parametrize("number", [1, 20, 40, 60])
def test_on_the_stored_solution_hints_need_no_search(number, monkeypatch):
    monkeypatch.setattr(hints, "solve", None)
    board = Board(campaign_level(number))
    assert follow(board, board.start) == (list(board.level.solution), None)


@pytest.mark.slow
def test_after_random_moves_most_hints_lead_to_a_win_or_prove_a_loss():
    answered = 0
    for number in NUMBERS:
        board = Board(campaign_level(number))
        state = wander(board, 1 + number % 5, Prng(5000 + number))
        line, ending = follow(board, state)
        if ending:
            assert line == [], "a hint never leads to a position without one"
        else:
            assert wins(board, line, state)
        answered += ending != Unsolved(exhausted=False)
    assert answered >= 0.8 * len(NUMBERS)


@pytest.mark.slow
def test_a_position_is_called_lost_exactly_when_no_line_wins():
    verdicts = set()
    for number in (2, 3, 4):
        board = Board(campaign_level(number))
        for seed in range(25):
            state = wander(board, 1 + seed % 5, Prng(seed))
            lost = finish(solve(board, state, 10**7)) == Unsolved(exhausted=True)
            assert lost == (fewest_moves(board, state) is None)
            verdicts.add(lost)
    assert verdicts == {True, False}


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 2, 3, 4, 5])
def test_par_of_the_small_levels_is_the_true_minimum(number):
    board = Board(campaign_level(number))
    assert board.level.par == fewest_moves(board, board.start)


def test_shortening_removes_a_detour():
    board = Board(campaign_level(1))
    line = board.level.solution
    padded = (line[0], Move(line[0].target, line[0].source), *line)
    assert len(finish(shorten(board, padded, 10_000))) == len(line)


def test_a_lost_position_offers_the_last_one_known_to_be_solvable():
    puzzle = lost_puzzle()
    answer = finish(puzzle.hint())
    assert answer.lost
    assert 1 <= answer.rewind_to < len(puzzle.moves)
    puzzle.rewind(answer.rewind_to)
    assert isinstance(finish(puzzle.hint()), Hint)


def test_a_search_that_runs_out_of_budget_does_not_say_lost(monkeypatch):
    monkeypatch.setattr(hints, "HINT_BUDGET", 0)
    puzzle = lost_puzzle()
    puzzle.rewind(2)
    assert finish(puzzle.hint()) == NoHint(lost=False, rewind_to=1)


def test_a_stored_solution_that_does_not_win_is_not_trusted():
    level = campaign_level(3)
    board = Board(replace(level, solution=level.solution[:0:-1]))
    line, ending = follow(board, board.start)
    assert ending is None
    assert wins(board, line)
