"""Counts what a job's optional goal may ask about."""

from math import dist, floor

from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.job import Measure

_STRIDE = 1.0
_MEASURES = {
    Happening.BUMPED: Measure.BUMPS,
    Happening.SMEARED: Measure.SMEARS,
    Happening.WOKE: Measure.WAKINGS,
    Happening.BOOPED: Measure.BOOPS,
    Happening.SLOPPED: Measure.SLOPS,
    Happening.LEFT_BEHIND: Measure.STRAGGLERS,
    Happening.BAG_FILLED: Measure.FULL_BAGS,
    Happening.HOPPED: Measure.HOPS,
    Happening.UNPLUGGED: Measure.UNPLUGGINGS,
    Happening.BASKED: Measure.BASKING,
}


class Tally:
    def __init__(self, start: Point) -> None:
        self.counts = dict.fromkeys(Measure, 0)
        self._last = start
        # The route so far as strides, each filed under the square of floor in which it ends.
        self._strides: dict[tuple[int, int], list[tuple[Point, Point]]] = {}

    def record(self, spot: Point, events: list[Event]) -> None:
        for event in events:
            if event.what in _MEASURES:
                self.counts[_MEASURES[event.what]] += 1
            elif event.what in (Happening.TURN_STARTED, Happening.TURN_DONE):
                self._strides.clear()  # New dirt lies across the old route, so that is forgotten.
        if dist(spot, self._last) >= _STRIDE:
            self._add_stride(self._last, spot)
            self._last = spot

    def _add_stride(self, start: Point, end: Point) -> None:
        column, row = floor(end[0] / 2), floor(end[1] / 2)
        nearby = (
            stride
            for across in (-1, 0, 1)
            for down in (-1, 0, 1)
            for stride in self._strides.get((column + across, row + down), ())
        )
        self.counts[Measure.CROSSINGS] += any(_cross(start, end, *stride) for stride in nearby)
        self.counts[Measure.DISTANCE] += 1
        self._strides.setdefault((column, row), []).append((start, end))


def _cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    return _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0


def _side(start: Point, end: Point, point: Point) -> float:
    along_x = end[0] - start[0]
    along_z = end[1] - start[1]
    return along_x * (point[1] - start[1]) - along_z * (point[0] - start[0])
