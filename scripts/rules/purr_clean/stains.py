"""The shapes in which dirt is laid out: patches, trails, rings, spirals and splashes."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from math import ceil, cos, dist, sin, tau

from scripts.rules.prng import Prng
from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.dirt_kinds import Kind, Nature
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.vectors import direction, moved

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
        reach = self.radius + wobble + SOFT_EDGE / 2
        distances: dict[int, float] = {}
        steps = self.steps(2 * reach)
        for start, end in pairwise(steps if len(steps) > 1 else steps * 2):
            for _, cell, distance in sorted(_cells_beside(start, end, reach)):
                if distance < distances.get(cell, reach):
                    distances[cell] = distance
        layers = self.kind.layers
        is_wet = self.kind.nature is Nature.WET
        amounts = {}
        for cell, distance in distances.items():
            depth = self.radius + wobble * _waviness(cell) - distance
            if is_wet:
                thickness = sum([coverage(depth - rim * _SPILL_RIM) for rim in range(layers)])
            else:
                thickness = layers * coverage(depth)
            amounts[cell] = round(LAYER * thickness)
        return amounts


def _cells_beside(start: Point, end: Point, reach: float) -> list[tuple[float, int, float]]:
    """For each cell within reach of a line: how soon a spread gets there, it, and its distance."""
    length = dist(start, end)
    way_x, way_z = direction(start, end)
    middle = moved(start, (way_x, way_z), length / 2)
    half_width = abs(way_x) * length / 2 + reach
    found = []
    for cell, x, z in grid.around(middle, half_width, abs(way_z) * length / 2 + reach):
        along = (x - start[0]) * way_x + (z - start[1]) * way_z
        along = 0.0 if along < 0 else length if along > length else along
        distance = dist((x, z), (start[0] + way_x * along, start[1] + way_z * along))
        if distance < reach:
            found.append((along + distance, cell, distance))
    return found


@cache
def _waviness(cell: int) -> float:
    x, z = grid.point_of(cell)
    return sin(2.3 * x + 1.1 * z) * cos(1.9 * z - 0.8 * x)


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


def spiral(kind: Kind, x: float, z: float, size: float, turns: float, radius: float = 0.6) -> Stain:
    """It winds outwards from the middle, until it is `size` away."""
    count = round(12 * turns)
    steps = ((size * step / count, tau * step / 12) for step in range(count + 1))
    return Stain(kind, tuple((x + out * cos(a), z + out * sin(a)) for out, a in steps), radius)


def patches(kind: Kind, radius: float, *spots: Point) -> tuple[Stain, ...]:
    return tuple(patch(kind, x, z, radius) for x, z in spots)


def splashes(kind: Kind, count: int, radius: float, seed: int) -> tuple[Stain, ...]:
    """Patches of about this radius all over the room, apart from each other where they fit."""
    prng = Prng(seed)
    spots: list[Point] = []
    for _ in range(count):
        tries = [(prng.uniform(-7, 7), prng.uniform(-4.5, 5.5)) for _ in range(6)]
        spots.append(max(tries, key=lambda one: min((dist(one, s) for s in spots), default=0)))
    return tuple(patch(kind, x, z, radius * prng.uniform(0.8, 1.2)) for x, z in spots)
