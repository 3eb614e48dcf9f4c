"""Makes a level from a seed: a mirrored lattice of planks, kept only once it has been won."""

from dataclasses import replace

from scripts.rules.jobs import Sliced
from scripts.rules.prng import Prng
from scripts.rules.wood_bolts.generator_v1.lattice import draw_lattice
from scripts.rules.wood_bolts.generator_v1.search import find_solution
from scripts.rules.wood_bolts.generator_v1.simulator import Simulator
from scripts.rules.wood_bolts.generator_v1.sketch import Drill, Drilling, SketchError
from scripts.rules.wood_bolts.level import Level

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
"""Each difficulty has a number of planks, and the holes that are added to them."""
DIFFICULTIES = len(_RECIPES)

_TRIES_PER_EXTRA_HOLE = 4


def generate(seed: int, difficulty: int) -> Sliced[Level]:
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
        simulator = Simulator(drill.level(eased, random))
        yield
        solution = yield from find_solution(simulator)
        if solution is not None:
            return replace(simulator.level, solution=solution)
        failures += 1
