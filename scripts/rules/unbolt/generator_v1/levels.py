"""Makes a level from a seed: a random stack of plates, fitted as its difficulty asks."""

from scripts.rules.jobs import Sliced
from scripts.rules.prng import Prng
from scripts.rules.unbolt.generator_v1.fitting import Recipe, fit_puzzle
from scripts.rules.unbolt.level import Level, Plate
from scripts.rules.unbolt.parts import Color, Paint, Shape, Topper

# Each row gives the plates, the columns, and what is fitted to them.
_DIFFICULTIES = (
    (3, 4, Recipe(3, straps=4)),
    (4, 4, Recipe(3, straps=6, tricky=True)),
    (4, 4, Recipe(4, straps=5, padlocks=2, tricky=True)),
    (4, 5, Recipe(4, straps=7, sleeves=1, tricky=True)),
    (5, 4, Recipe(4, straps=7, sleeves=1, padlocks=2, tricky=True)),
    (5, 5, Recipe(5, straps=9, sleeves=1, padlocks=2, tricky=True)),
    (5, 5, Recipe(5, straps=10, sleeves=2, padlocks=3, tricky=True)),
    (6, 5, Recipe(5, straps=13, sleeves=2, padlocks=3, tricky=True)),
)
# The lengths are fixed, so that a part added to the end of its list changes no puzzle.
_SHAPES = list(Shape)[:7]
_PAINTS = list(Paint)[:8]
_TOPPERS = list(Topper)[:12]
_RADII = (0.8, 0.9, 1.0, 1.1, 1.2, 1.3)


def generate(seed: int, difficulty: int) -> Sliced[Level]:
    if not 0 <= difficulty < len(_DIFFICULTIES):
        raise ValueError(f"difficulty {difficulty} is not between 0 and {len(_DIFFICULTIES) - 1}")
    plates, columns, recipe = _DIFFICULTIES[difficulty]
    prng = Prng(seed * len(_DIFFICULTIES) + difficulty)
    frame = _random_stack(plates, columns, prng)
    while True:
        if level := (yield from fit_puzzle(frame, recipe, prng)):
            return level


def _random_stack(count: int, columns: int, prng: Prng) -> Level:
    shapes = prng.shuffled(_SHAPES)[: prng.between(1, 2)]
    paints = prng.choice(_PAINTS[:3]), prng.choice(_PAINTS[3:])
    size = prng.below(len(_RADII))
    step = prng.choice((-2, -1, 1, 2))
    plates = []
    for index in range(count):
        shape = shapes[index % len(shapes)]
        plates.append(Plate(_RADII[size], (Color.RED,) * columns, shape, paints[index % 2]))
        step = step if 0 <= size + step < len(_RADII) else -step
        size += step
    return Level(tuple(plates), topper=prng.choice(_TOPPERS), twist=prng.choice((0, 0, -10, 10)))
