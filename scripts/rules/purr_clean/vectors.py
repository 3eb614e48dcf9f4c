"""A little arithmetic on points."""

from math import sqrt

from scripts.rules.purr_clean.floor_plan import Point


def direction(start: Point, end: Point) -> Point:
    """One unit long, or nothing where the two points are the same."""
    x = end[0] - start[0]
    z = end[1] - start[1]
    length = sqrt(x * x + z * z) or 1.0
    return x / length, z / length


def moved(spot: Point, way: Point, times: float = 1.0) -> Point:
    return spot[0] + way[0] * times, spot[1] + way[1] * times
