"""The shapes in which dirt is laid out: patches, trails, rings and splashes."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import ceil, cos, dist, sin, tau

from scripts.rules.prng import Prng
from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.dirt_kinds import Kind, Nature
from scripts.rules.purr_clean.floor_plan import Point

LAYER = 64
"""The amount of one layer of dirt. Less than half a layer is neither seen nor counted."""
SOFT_EDGE = 2 * grid.SPACING
"""Amounts fade over this distance at an edge, which lets a coarse grid hold a smooth outline."""

_SPILL_RIM = 0.7


@dataclass(frozen=True)
class Stain:
    """Dirt within a radius of a line of points, or of a single point."""

    kind: Kind
    points: tuple[Point, ...]
    radius: float

    def steps(self, length: float) -> list[Point]:
        """Points along the line, at most this far apart."""
        steps = [self.points[0]]
        for (x, z), end in pairwise(self.points):
            count = ceil(dist((x, z), end) / length)
            for step in range(1, count + 1):
                steps.append((x + (end[0] - x) * step / count, z + (end[1] - z) * step / count))
        return steps

    @cached_property
    def amounts(self) -> dict[int, int]:
        """The amount in each cell, in the order in which the stain spreads."""
        wobble = min(0.16 * self.radius, 0.3)
        distances: dict[int, float] = {}
        for step in self.steps(self.radius / 2):
            cells = grid.disc(step, self.radius + wobble + SOFT_EDGE)
            for cell, distance in sorted(cells, key=lambda found: found[1]):
                distances[cell] = min(distance, distances.get(cell, distance))
        amounts = {}
        for cell, distance in distances.items():
            x, z = grid.point_of(cell)
            waviness = sin(2.3 * x + 1.1 * z) * cos(1.9 * z - 0.8 * x)
            amounts[cell] = self._amount(self.radius + wobble * waviness - distance)
        return amounts

    def _amount(self, depth: float) -> int:
        if self.kind.nature is Nature.WET:
            rims = range(self.kind.layers)
            return round(LAYER * sum(coverage(depth - rim * _SPILL_RIM) for rim in rims))
        return round(LAYER * self.kind.layers * coverage(depth))


def coverage(depth: float) -> float:
    """From 0 just outside an edge to 1 just inside it."""
    share = 0.5 + depth / SOFT_EDGE
    return 0.0 if share < 0 else 1.0 if share > 1 else share


def patch(kind: Kind, x: float, z: float, radius: float) -> Stain:
    return Stain(kind, ((x, z),), radius)


def trail(kind: Kind, *points: Point, radius: float = 0.6) -> Stain:
    return Stain(kind, points, radius)


def ring(kind: Kind, x: float, z: float, size: float, radius: float = 0.6) -> Stain:
    turns = (tau * step / 16 for step in range(17))
    return Stain(kind, tuple((x + size * cos(a), z + size * sin(a)) for a in turns), radius)


def splashes(kind: Kind, count: int, radius: float, seed: int) -> tuple[Stain, ...]:
    """Patches of about this radius all over the room, apart from each other where they fit."""
    prng = Prng(seed)
    spots: list[Point] = []
    for _ in range(count):
        tries = [(prng.uniform(-7, 7), prng.uniform(-4.5, 5.5)) for _ in range(6)]
        spots.append(max(tries, key=lambda one: min((dist(one, s) for s in spots), default=0)))
    return tuple(patch(kind, x, z, radius * prng.uniform(0.8, 1.2)) for x, z in spots)
