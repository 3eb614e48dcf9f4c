"""Tries many drillings of a picture, and keeps the one that is as hard as its place asks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scripts.rules.jobs import finish
from scripts.rules.prng import Prng
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.generator_v1.sketch import Drill, Sketch, SketchError
from scripts.rules.wood_bolts.hints import HintFinder
from scripts.rules.wood_bolts.level import Difficulty, Level
from scripts.rules.wood_bolts.solver import Unsolved, shorten, solve
from tools.levels.wood_bolts import curve
from tools.levels.wood_bolts.players import (
    greedy_player,
    hasty_player,
    random_player,
    wander,
    win_rate,
)

GAMES = 200

_CANDIDATES = 30
_MAX_TRIES = 150
_FINALISTS = 3
_TRIAL_GAMES = 20
_HINT_TRIALS = 5
_SOLVE_BUDGET = 25_000
_SHORTEN_BUDGET = 250_000
_CACHE_SIZE = 20_000


@dataclass(frozen=True)
class Baked:
    level: Level
    hasty_wins: float
    hints_answered: float
    unsuitability: float


def bake(sketch: Sketch, number: int) -> Baked:
    """The same picture and number always give the same level."""
    trials = sorted(_try_drillings(sketch, number), key=lambda trial: trial[0])
    finalists = [_measure(level, number) for _, level in trials[:_FINALISTS]]
    fit = [baked for baked in finalists if curve.is_hard_enough(baked.level, number)]
    if not fit:
        cause = "is too easy for its place" if finalists else "could not be solved"
        raise SketchError(f"{sketch.name}: every drilling that was tried {cause}")
    return min(fit, key=lambda baked: baked.unsuitability)


def _try_drillings(sketch: Sketch, number: int) -> Iterator[tuple[float, Level]]:
    """Solved levels and their rough scores. A hard one adds a spare hole to the next try."""
    drill = Drill(sketch)
    random = Prng(number)
    spare = 3
    solved = 0
    for _ in range(_MAX_TRIES):
        board = Board(drill.level(curve.drilling(number, spare, random), random), _CACHE_SIZE)
        line = finish(solve(board, board.start, _SOLVE_BUDGET))
        if isinstance(line, Unsolved):
            spare = min(spare + random.below(2), curve.MOST_SPARE_HOLES)
            continue
        level = replace(board.level, solution=finish(shorten(board, line, _SOLVE_BUDGET)))
        greedy = win_rate(board, greedy_player, level.par, _TRIAL_GAMES)
        hasty = win_rate(board, hasty_player, level.par, _TRIAL_GAMES)
        yield curve.unsuitability(level, number, greedy, hasty), level
        solved += 1
        if solved == _CANDIDATES:
            return
        too_easy = greedy + hasty >= curve.greedy_goal(number) + curve.hasty_goal(number)
        spare = max(1, min(spare + (-1 if too_easy else random.below(2)), curve.MOST_SPARE_HOLES))


def _measure(level: Level, number: int) -> Baked:
    board = Board(level, _CACHE_SIZE)
    solution = finish(shorten(board, level.solution, _SHORTEN_BUDGET))
    greedy = win_rate(board, greedy_player, len(solution), GAMES)
    difficulty = Difficulty(win_rate(board, random_player, len(solution), GAMES), greedy)
    level = replace(level, solution=solution, difficulty=difficulty)
    hasty = win_rate(board, hasty_player, level.par, 2 * _TRIAL_GAMES)
    answered = sum(_hint_has_answer(level, seed) for seed in range(_HINT_TRIALS)) / _HINT_TRIALS
    return Baked(
        level, hasty, answered, curve.unsuitability(level, number, greedy, hasty, answered)
    )


def _hint_has_answer(level: Level, seed: int) -> bool:
    board = Board(level)
    advice = finish(HintFinder(board).advise(wander(board, 1 + seed % 5, Prng(seed))))
    return advice != Unsolved(exhausted=False)
