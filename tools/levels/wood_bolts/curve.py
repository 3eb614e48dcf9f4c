"""How hard each level of the campaign should be, and when each kind of hole first appears."""

from itertools import pairwise

from scripts.rules.prng import Prng
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.generator_v1.sketch import Drilling
from scripts.rules.wood_bolts.level import Level

MOST_SPARE_HOLES = 5
FIRST_HARD_LEVEL = 20
GREEDY_LIMIT = 0.25
_FREE_HOLES_WANTED = 3

# Each pair is a level's number and a win rate. The levels between them are interpolated.
_GREEDY_WIN_RATES = ((1, 1.0), (3, 0.95), (10, 0.42), (20, 0.17), (30, 0.09), (45, 0.02), (60, 0.0))
_HASTY_WIN_RATES = ((1, 1.0), (5, 1.0), (20, 0.55), (40, 0.3), (60, 0.1))


def greedy_goal(number: int) -> float:
    return _interpolate(_GREEDY_WIN_RATES, number)


def hasty_goal(number: int) -> float:
    return _interpolate(_HASTY_WIN_RATES, number)


def is_hard_enough(level: Level, number: int) -> bool:
    board = Board(level)
    if len(board.open_holes(board.start)) > MOST_SPARE_HOLES:
        return False
    if number < FIRST_HARD_LEVEL:
        return True
    return level.difficulty is not None and level.difficulty.greedy_wins < GREEDY_LIMIT


def drilling(number: int, spare: int, random: Prng) -> Drilling:
    def up_to(most: int, from_level: int) -> int:
        return max(0, random.between(-1, most)) if number >= from_level else 0

    return Drilling(
        spare=2 if number == 1 else spare,
        hidden=up_to(2, from_level=5),
        decoys=up_to(2, from_level=8),
        crossings=up_to(2, from_level=13),
        pegs=up_to(1, from_level=25),
    )


def unsuitability(
    level: Level, number: int, greedy: float, hasty: float, answered: float = 1.0
) -> float:
    """How badly a level suits its place. `answered` is the share of hints that found an answer."""
    cells = set(level.holes)
    unmirrored = sum((level.columns - 1 - x, y) not in cells for x, y in cells)
    # A few moves that free nothing make a puzzle, and many make a chore.
    detours = max(0, level.par - len(level.screws) - 4)
    surplus = max(0, len(cells) - len(level.screws) - _FREE_HOLES_WANTED)
    luck = max(0.0, level.difficulty.random_wins - greedy) if level.difficulty else 0.0
    return (
        3.0 * abs(greedy - greedy_goal(number))
        + 0.6 * abs(hasty - hasty_goal(number))
        + 0.5 * (1.0 - answered)
        + 0.02 * unmirrored
        + 0.04 * detours
        + 0.12 * surplus
        + 3.0 * luck
    )


def _interpolate(points: tuple[tuple[int, float], ...], number: int) -> float:
    for (start, low), (end, high) in pairwise(points):
        if number <= end:
            return low + (high - low) * (number - start) / (end - start)
    return points[-1][1]
