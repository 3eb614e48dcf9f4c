"""Endless levels: a mirrored lattice of planks, kept only once the solver has won it.

Share codes name a seed, so a change to any result here, or in the solver, the sketches or the
physics, needs a new GENERATOR_VERSION beside the old one.
"""

from collections.abc import Generator
from dataclasses import replace

from scripts.rules.prng import Prng
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.lattice import draw_lattice
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.sketch import Drill, Drilling, SketchError
from scripts.rules.wood_bolts.solver import Unsolved, shorten, solve

GENERATOR_VERSION = 1

_RECIPES = (
    (4, Drilling(spare=3)),
    (5, Drilling(spare=2, hidden=1)),
    (6, Drilling(spare=2, hidden=1, crossings=1)),
    (7, Drilling(spare=2, hidden=1, decoys=1, crossings=1)),
    (8, Drilling(spare=2, decoys=1, crossings=2)),
    (9, Drilling(spare=2, decoys=1, crossings=2)),
    (11, Drilling(spare=2, decoys=1, crossings=2)),
    (12, Drilling(spare=2, decoys=1, crossings=3)),
)
"""By difficulty: the number of planks, and the holes."""
DIFFICULTIES = len(_RECIPES)

_SOLVE_BUDGET = 16_000
_SHORTEN_BUDGET = 20_000
_TRIES_PER_EXTRA_HOLE = 4


def generate(seed: int, difficulty: int) -> Generator[None, None, Level]:
    if not 0 <= difficulty < DIFFICULTIES:
        raise ValueError(f"difficulty {difficulty} is not from 0 to {DIFFICULTIES - 1}")
    random = Prng(seed * DIFFICULTIES + difficulty)
    planks, drilling = _RECIPES[difficulty]
    failures = 0
    while True:
        sketch = yield from draw_lattice(planks, random)
        try:
            drill = Drill(sketch)
        except SketchError:
            continue
        yield
        eased = replace(drilling, spare=drilling.spare + failures // _TRIES_PER_EXTRA_HOLE)
        board = Board(drill.level(eased, random))
        yield
        line = yield from solve(board, board.start, _SOLVE_BUDGET)
        if not isinstance(line, Unsolved):
            line = yield from shorten(board, line, _SHORTEN_BUDGET)
            return replace(board.level, solution=line)
        failures += 1
