"""Endless and daily contraptions.

A puzzle code names a version, a difficulty and a seed, and must give the same puzzle for good. So
a change here or in rigging.py that alters any result needs a new version, beside the old one.
"""

from scripts.rules.prng import Prng
from scripts.rules.unbolt.level import Level, Plate
from scripts.rules.unbolt.parts import Color, Paint, Shape, Topper
from scripts.rules.unbolt.rigging import Recipe, rig
from scripts.rules.unbolt.solver import Work

VERSION = 1

# For each difficulty: plates, columns, and what is fitted to them.
_GRADES = (
    (3, 4, Recipe(3, straps=4)),
    (4, 4, Recipe(3, straps=6, tricky=True)),
    (4, 4, Recipe(4, straps=5, padlocks=2, tricky=True)),
    (4, 5, Recipe(4, straps=7, sleeves=1, tricky=True)),
    (5, 4, Recipe(4, straps=7, sleeves=1, padlocks=2, tricky=True)),
    (5, 5, Recipe(5, straps=9, sleeves=1, padlocks=2, tricky=True)),
    (5, 5, Recipe(5, straps=10, sleeves=2, padlocks=3, tricky=True)),
    (6, 5, Recipe(5, straps=13, sleeves=2, padlocks=3, tricky=True)),
)
# Fixed lengths, so that a part added to the end of its list leaves old puzzles as they are.
_SHAPES, _PAINTS, _TOPPERS = list(Shape)[:7], list(Paint)[:8], list(Topper)[:12]
_RADII = (0.8, 0.9, 1.0, 1.1, 1.2, 1.3)


def generate(seed: int, difficulty: int, version: int = VERSION) -> Work[Level]:
    if version != VERSION:
        raise ValueError(f"this release has no version {version} of the contraption generator")
    if not 0 <= difficulty < len(_GRADES):
        raise ValueError(f"difficulty {difficulty} is not between 0 and {len(_GRADES) - 1}")
    plates, columns, recipe = _GRADES[difficulty]
    prng = Prng(seed * len(_GRADES) + difficulty)
    frame = _frame(plates, columns, prng)
    while True:
        if level := (yield from rig(frame, recipe, prng)):
            return level


def _frame(count: int, columns: int, prng: Prng) -> Level:
    shapes = prng.shuffled(_SHAPES)[: prng.between(1, 2)]
    paints = prng.choice(_PAINTS[:3]), prng.choice(_PAINTS[3:])
    size, step = prng.below(len(_RADII)), prng.choice((-2, -1, 1, 2))
    plates = []
    for index in range(count):
        shape = shapes[index % len(shapes)]
        plates.append(Plate(_RADII[size], (Color.RED,) * columns, shape, paints[index % 2]))
        step = step if 0 <= size + step < len(_RADII) else -step
        size += step
    return Level(tuple(plates), topper=prng.choice(_TOPPERS), twist=prng.choice((0, 0, -10, 10)))
