"""Makes a level from a seed: a stack at first, then a figure that is painted to suit its rank."""

from dataclasses import dataclass, replace

from scripts.rules.jobs import Sliced
from scripts.rules.prng import Prng
from scripts.rules.unbolt.generator_v1 import fitting
from scripts.rules.unbolt.generator_v1 import levels as version_1
from scripts.rules.unbolt.generator_v2.figures import FIGURES
from scripts.rules.unbolt.generator_v2.painting import Recipe
from scripts.rules.unbolt.generator_v2.tuning import Aim, tune
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.parts import Color, Project

_HARDEST = 7
_GAMES = 16
_WORK = 12_000
# The length is fixed, so that a project added to the end of the list changes no puzzle.
_PROJECTS = list(Project)[:10]

_ARM = "seesaw", "crane", "well", "wind_chimes"
_ARMS = "wind_chimes", "cake_stand", "night_mobile", "sea_mobile"
_RING = "ferris_wheel", "windmill", "water_mill", "lighthouse", "carousel", "orrery"
_RINGS = "music_box", "tractor", "projector"
_PLAIN = "rocket", "camper_van", "submarine", "piggy_bank", "toy_train", "teapot_house", "robot"
_BOTH = "cuckoo_clock", "steamboat", "castle", "unicycle", "airship"


@dataclass(frozen=True, slots=True)
class _Kind:
    difficulty: int
    figures: tuple[str, ...]
    recipe: Recipe
    par: int


_LUCK = {2: 45, 3: 32, 4: 22, 5: 12, 6: 6, 7: 0}
"""At each difficulty, the careless games in a hundred that should reach par."""
_KINDS = (
    _Kind(2, _ARM, Recipe(4, heavy=1), par=3),
    _Kind(2, _RING, Recipe(4), par=3),
    _Kind(2, _PLAIN, Recipe(3, bolts=9, dish=1), par=4),
    _Kind(3, _ARM + _ARMS, Recipe(4, heavy=3), par=4),
    _Kind(3, _RING, Recipe(4, padlocks=1), par=4),
    _Kind(3, _PLAIN, Recipe(3, bolts=10, dish=1), par=4),
    _Kind(4, _BOTH, Recipe(5, bolts=11, heavy=1), par=4),
    _Kind(4, _RINGS, Recipe(5, bolts=10), par=4),
    _Kind(4, _PLAIN, Recipe(4, dish=2), par=5),
    _Kind(5, _ARM, Recipe(4, heavy=2, dish=2), par=5),
    _Kind(5, _BOTH, Recipe(4, bolts=10, dish=2), par=5),
    _Kind(5, _PLAIN, Recipe(4, padlocks=1, dish=1), par=6),
    _Kind(6, _ARMS, Recipe(4, heavy=2, dish=1), par=6),
    _Kind(6, _RING, Recipe(4, dish=1), par=6),
    _Kind(6, _BOTH, Recipe(5, bolts=11, heavy=1, dish=2), par=6),
    _Kind(7, _RINGS, Recipe(5, bolts=11, dish=1), par=7),
    _Kind(7, _BOTH, Recipe(5, bolts=11, heavy=2, dish=1), par=7),
)


def generate(seed: int, difficulty: int) -> Sliced[Level]:
    if not 0 <= difficulty <= _HARDEST:
        raise ValueError(f"difficulty {difficulty} is not between 0 and {_HARDEST}")
    prng = Prng((seed * (_HARDEST + 1) + difficulty) ^ 2 << 60)
    if difficulty not in _LUCK:
        return (yield from _generate_stack(difficulty, prng))
    kind = prng.choice([each for each in _KINDS if each.difficulty == difficulty])
    if difficulty == _HARDEST:
        kind = _raised(kind, seed >> 22 & 7)
    figure = FIGURES[prng.choice(kind.figures)]
    frame = Level((), figure=figure, seated=(Color.RED,) * len(figure.seats))
    if kind.recipe.dish:
        frame = replace(frame, project=prng.choice(_PROJECTS))
    aim = Aim(kind.par, _LUCK[difficulty], _GAMES, _WORK)
    return (yield from tune(frame, kind.recipe, aim, prng))


def _generate_stack(difficulty: int, prng: Prng) -> Sliced[Level]:
    """Version 1's easiest stack, which at difficulty 0 has only two colours and two straps."""
    stack = yield from version_1.generate(prng.below(1 << 25), 0)
    if difficulty:
        return stack
    while True:
        recipe = fitting.Recipe(2, straps=2)
        if level := (yield from fitting.fit_puzzle(replace(stack, straps=()), recipe, prng)):
            return level


def _raised(kind: _Kind, steps: int) -> _Kind:
    """Endless play goes on getting harder through the top three bits of its seeds."""
    recipe = replace(kind.recipe, bolts=kind.recipe.bolts + steps // 2, padlocks=steps // 3)
    return replace(kind, recipe=recipe, par=kind.par + (steps + 1) // 2)
