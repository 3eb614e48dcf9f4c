"""Compares generated pars with the best that a long search finds.

Run `python -m tools.levels.wood_bolts.pars`.
"""

import argparse
from statistics import mean

from scripts.rules.jobs import finish
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.generator import DIFFICULTIES, GENERATOR_VERSION, generate
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.solver import Unsolved, shorten
from tools.levels.wood_bolts.players import (
    MOVES_PER_PAR,
    Player,
    greedy_player,
    hasty_player,
    win_rate,
)
from tools.levels.wood_bolts.shortest import find_shortest

_CACHE_SIZE = 50_000
_GAMES = 10
_LAST_STEP = 7 << 22


def best_length(level: Level, budget: int) -> tuple[int, bool]:
    """The fewest moves that two searches find, and whether no solution can be shorter."""
    board = Board(level, _CACHE_SIZE)
    shorter = find_shortest(board, budget, level.par - 1)
    if not isinstance(shorter, Unsolved):
        return len(shorter[0]), True
    if shorter.exhausted:
        return level.par, True
    return len(finish(shorten(board, level.solution, budget))), False


def lattice_win_rate(level: Level, player: Player) -> float:
    """How often a player wins near par, once the plates and marbles are home."""
    board = Board(level)
    left = list(level.solution)
    while any(p.home and pose for p, pose in zip(level.planks, board.start.planks, strict=True)):
        board.start = board.after(board.start, left.pop(0))
    return win_rate(board, player, len(left) * 5 // 4 // MOVES_PER_PAR + 1, _GAMES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10, help="for each difficulty")
    parser.add_argument("--budget", type=int, default=300_000, help="the work of each search")
    parser.add_argument("--version", type=int, default=GENERATOR_VERSION)
    options = parser.parse_args()
    print("difficulty   par  best  worst excess  proved  greedy  hasty")
    rows = [(str(n), n, 0) for n in range(DIFFICULTIES)]
    for name, difficulty, first in [*rows, ("7, last", DIFFICULTIES - 1, _LAST_STEP)]:
        seeds = range(first, first + options.seeds)
        levels = [finish(generate(seed, difficulty, options.version)) for seed in seeds]
        found = [best_length(level, options.budget) for level in levels]
        excess = max(level.par / best - 1 for level, (best, _) in zip(levels, found, strict=True))
        greedy = mean(lattice_win_rate(level, greedy_player) for level in levels)
        hasty = mean(lattice_win_rate(level, hasty_player) for level in levels)
        print(
            f"{name:10}{mean(level.par for level in levels):6.1f}"
            f"{mean(best for best, _ in found):6.1f}{excess:14.0%}"
            f"{mean(proved for _, proved in found):8.0%}{greedy:8.0%}{hasty:7.0%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
