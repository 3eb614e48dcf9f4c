"""Makes a level from a seed: a lattice of planks, and from difficulty 2 on some hardware."""

from typing import Final

from scripts.rules.jobs import Sliced
from scripts.rules.prng import Prng
from scripts.rules.wood_bolts.generator_v1.sketch import SketchError
from scripts.rules.wood_bolts.generator_v2.layout import Recipe, draw_layout
from scripts.rules.wood_bolts.generator_v2.rehearsal import Rehearsal
from scripts.rules.wood_bolts.level import Level

_RECIPES: Final = (
    Recipe(4, 7, spare=3),
    Recipe(5, 8, spare=2, spread=12, careless_games=1),
    Recipe(5, 5, spare=2, spread=12, errands=1, irons=2, careless_games=1),
    Recipe(
        6, 5, spare=2, spread=20, errands=1, grades=(0, 1), irons=2, crossings=1, careless_games=2
    ),
    Recipe(
        7, 6, spare=1, spread=30, errands=1, grades=(1, 2), irons=2, crossings=2, careless_games=3
    ),
    Recipe(
        7, 6, spare=1, spread=30, errands=2, grades=(0, 1), irons=2, crossings=2, careless_games=3
    ),
    Recipe(
        8, 6, spare=1, spread=30, errands=2, grades=(1, 2), irons=2, crossings=2, careless_games=3
    ),
)
_LAST_RECIPES: Final = tuple(
    Recipe(
        9,
        6,
        spare=1,
        spread=30,
        careless_games=3,
        errands=2,
        grades=(1, 2),
        irons=2,
        crossings=2 + step,
        third_screws=(step + 1) // 2,
        springs=(step + 1) // 3,
    )
    for step in range(8)
)
"""The last difficulty goes on rising with the top three bits of the seed."""
DIFFICULTIES: Final = len(_RECIPES) + 1

_STEP_SHIFT: Final = 22
_TRIES_PER_LAYOUT: Final = 2
_TRIES_PER_EXTRA_HOLE: Final = 4
_PATIENCE: Final = 17_000
"""After so much work, a level that is too easy will do."""
_WORK_PER_PLANK_DRAWN: Final = 400


def generate(seed: int, difficulty: int) -> Sliced[Level]:
    if not 0 <= difficulty < DIFFICULTIES:
        raise ValueError(f"difficulty {difficulty} is not from 0 to {DIFFICULTIES - 1}")
    if difficulty < len(_RECIPES):
        recipe = _RECIPES[difficulty]
    else:
        recipe = _LAST_RECIPES[(seed >> _STEP_SHIFT) % len(_LAST_RECIPES)]
    random = Prng(seed * DIFFICULTIES + difficulty + (2 << 32))
    failures = work = 0
    too_easy = None
    while too_easy is None or work < _PATIENCE:
        try:
            layout = yield from draw_layout(recipe, random)
        except SketchError:
            continue
        yield
        work += _WORK_PER_PLANK_DRAWN * recipe.planks
        for _ in range(_TRIES_PER_LAYOUT):
            rehearsal = Rehearsal(layout, failures // _TRIES_PER_EXTRA_HOLE, random)
            level = yield from rehearsal.play()
            if level and not (yield from _is_too_easy(rehearsal, recipe.careless_games)):
                return level
            work += rehearsal.work
            if level:
                too_easy = level
                break
            failures += 1
    return too_easy


def _is_too_easy(rehearsal: Rehearsal, games: int) -> Sliced[bool]:
    for _ in range(games):
        if (yield from rehearsal.is_won_carelessly()):
            return True
    return False
