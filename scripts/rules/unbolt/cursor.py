"""Moving from bolt to bolt with keys or a gamepad."""

from collections.abc import Mapping

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.play import State


def step_around(level: Level, state: State, bolt: int, step: int) -> int:
    """The next bolt round the same plate."""
    places = (level.beside(bolt, step * distance) for distance in range(1, level.columns))
    return next((place for place in places if place in _remaining(level, state)), bolt)


def step_along(level: Level, state: State, bolt: int, step: int) -> int:
    """The closest bolt on the next plate up (1) or down (-1) that has any."""
    plate = level.plate_of(bolt)
    beyond = [
        each for each in _remaining(level, state) if (level.plate_of(each) - plate) * step > 0
    ]
    return min(beyond, key=lambda each: _distance(level, bolt, each), default=bolt)


def nearest(level: Level, state: State, bolt: int) -> int | None:
    """This bolt, or the closest one left once it is out. The same column needs no turning."""

    def columns_then_plates(other: int) -> tuple[int, int]:
        plates, columns = _distance(level, bolt, other)
        return columns, plates

    remaining = _remaining(level, state)
    return min(remaining, key=columns_then_plates, default=None)


def step_towards(places: Mapping[int, complex], bolt: int, direction: complex) -> int:
    """The closest of a figure's bolts in this direction, given where each is seen from the front.

    The four directions share the plane out between them, so that every bolt can be reached.
    """
    ways = {other: (place - places[bolt]) / direction for other, place in places.items()}
    ahead = [other for other, way in ways.items() if way.real > 0]
    straight = [other for other in ahead if ways[other].real >= abs(ways[other].imag)]
    return min(straight or ahead, key=lambda other: abs(ways[other]), default=bolt)


def _remaining(level: Level, state: State) -> list[int]:
    return [bolt for bolt in level.colors if bolt not in state.removed]


def _distance(level: Level, first: int, second: int) -> tuple[int, int]:
    """How many plates, and how many columns, two bolts are apart."""
    columns = min((first - second) % level.columns, (second - first) % level.columns)
    return abs(level.plate_of(first) - level.plate_of(second)), columns
