"""A room seen from above: where the vacuum fits, what it can reach, and the way there."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, cos, dist, floor, hypot, sin

Point = tuple[float, float]
"""The world's x and z, from the middle of the room."""
_Cell = tuple[int, int]

WIDTH, DEPTH = 18.0, 14.0
PICKUP_RANGE = 1.45
CLEARANCE = 0.85
"""The vacuum's radius, and a little more, so that a route never scrapes."""
_CELL = 0.5


@dataclass(frozen=True, slots=True)
class Footprint:
    """The rectangle under a piece of furniture, turned by `yaw` about the vertical axis."""

    centre: Point
    half_width: float
    half_depth: float
    yaw: float = 0.0

    @property
    def extent(self) -> Point:
        """How far it reaches from its centre along the world's x and z."""
        c, s = abs(cos(self.yaw)), abs(sin(self.yaw))
        return self.half_width * c + self.half_depth * s, self.half_width * s + self.half_depth * c

    def distance_to(self, point: Point) -> float:
        x, z = self._local(point)
        return hypot(max(abs(x) - self.half_width, 0), max(abs(z) - self.half_depth, 0))

    def crosses(self, start: Point, end: Point, margin: float = 0.0) -> bool:
        enter, leave = 0.0, 1.0
        halves = (self.half_width + margin, self.half_depth + margin)
        for a, b, half in zip(self._local(start), self._local(end), halves, strict=True):
            if a == b:
                if abs(a) > half:
                    return False
                continue
            near, far = sorted(((-half - a) / (b - a), (half - a) / (b - a)))
            enter, leave = max(enter, near), min(leave, far)
        return enter <= leave

    def _local(self, point: Point) -> Point:
        x, z = point[0] - self.centre[0], point[1] - self.centre[1]
        c, s = cos(self.yaw), sin(self.yaw)
        return x * c - z * s, x * s + z * c


class FloorPlan:
    def __init__(self, furniture: Iterable[Footprint], start: Point) -> None:
        self.start = start
        self._furniture = tuple(furniture)
        self._bounds = [(piece, piece.centre, piece.extent) for piece in self._furniture]
        self._free = _free_cells(self._furniture)
        if _cell(start) not in self._free:
            raise ValueError(f"the start at {start} lies in furniture or outside the room")
        self._free = set(self._flood(_cell(start)))

    def spots(self) -> list[Point]:
        """Every grid point that the vacuum can drive to from the start, in a fixed order."""
        return [_point(cell) for cell in sorted(self._free)]

    def can_pick_up(self, vacuum: Point, mess: Point) -> bool:
        return dist(vacuum, mess) <= PICKUP_RANGE and self.is_clear(vacuum, mess)

    def route(self, start: Point, goal: Point) -> list[Point]:
        """The corners of a short way to the reachable spot nearest the goal, that spot included."""
        first, last = self._nearest(start), self._nearest(goal)
        towards_goal = self._flood(last, until=first)
        cells = [first]
        while cells[-1] != last:
            cells.append(towards_goal[cells[-1]])
        corners = [start]
        for previous, point in pairwise(map(_point, cells)):
            if not self.is_clear(corners[-1], point, margin=CLEARANCE - 0.15):
                corners.append(previous)
        return [*corners[1:], _point(last)]

    def is_clear(self, start: Point, end: Point, margin: float = 0.0) -> bool:
        """Whether a straight line keeps this far from all furniture."""
        x, z = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        # A turned piece's margin reaches further at its corners.
        reach_x, reach_z = abs(end[0] - x) + 1.5 * margin, abs(end[1] - z) + 1.5 * margin
        for piece, (centre_x, centre_z), (half_x, half_z) in self._bounds:
            is_near = (
                abs(centre_x - x) <= half_x + reach_x and abs(centre_z - z) <= half_z + reach_z
            )
            if is_near and piece.crosses(start, end, margin):
                return False
        return True

    def _nearest(self, point: Point) -> _Cell:
        if (cell := _cell(point)) in self._free:
            return cell
        steps = range(-2, 3)
        near = self._free.intersection((cell[0] + x, cell[1] + z) for x in steps for z in steps)
        closest = min(((dist(_point(one), point), one) for one in near), default=None)
        if closest is not None and closest[0] < 2.5 * _CELL:
            return closest[1]
        return min(self._free, key=lambda cell: (dist(_point(cell), point), cell))

    def _flood(self, origin: _Cell, until: _Cell | None = None) -> dict[_Cell, _Cell]:
        """For each cell connected to the origin, its neighbour on the way back."""
        came_from = {origin: origin}
        queue = deque([origin])
        while queue and until not in came_from:
            x, z = cell = queue.popleft()
            for neighbour in ((x + 1, z), (x - 1, z), (x, z + 1), (x, z - 1)):
                if neighbour in self._free and neighbour not in came_from:
                    came_from[neighbour] = cell
                    queue.append(neighbour)
        return came_from


def _free_cells(furniture: tuple[Footprint, ...]) -> set[_Cell]:
    columns = floor((WIDTH / 2 - CLEARANCE) / _CELL)
    rows = floor((DEPTH / 2 - CLEARANCE) / _CELL)
    free = {(x, z) for x in range(-columns, columns + 1) for z in range(-rows, rows + 1)}
    for piece in furniture:
        centre_x, centre_z = _cell(piece.centre)
        reach_x, reach_z = (ceil((half + CLEARANCE) / _CELL) for half in piece.extent)
        for x in range(centre_x - reach_x, centre_x + reach_x + 1):
            for z in range(centre_z - reach_z, centre_z + reach_z + 1):
                if (x, z) in free and piece.distance_to(_point((x, z))) < CLEARANCE:
                    free.remove((x, z))
    return free


def _cell(point: Point) -> _Cell:
    return round(point[0] / _CELL), round(point[1] / _CELL)


def _point(cell: _Cell) -> Point:
    return cell[0] * _CELL, cell[1] * _CELL
