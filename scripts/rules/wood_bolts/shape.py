"""The geometry of planks. The unit is the distance between neighbouring holes, and y points up."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Final

MARGIN: Final = 0.38
"""How far the wood reaches past a plank's points: half the width of a bar."""
CORNER_RADIUS: Final = 0.14
SCREW_RADIUS: Final = 0.2
"""The radius of a hole, and of the shank that stops planks."""
MARBLE_RADIUS: Final = 0.34
"""A marble is too wide to pass between two neighbouring screws."""

KINDS: Final = ("bar", "ell", "panel")

_MARBLE_MASS: Final = 0.25

Cell = tuple[int, int]
Point = tuple[float, float]
Box = tuple[float, float, float, float, float, float]
"""Centre x and y, unit axis x and y, half length and half width, all without the rounded rim."""


@dataclass(frozen=True, slots=True)
class Shape:
    """A plank's wood. All but `centre` is measured from the centre of mass."""

    centre: Point
    outline: tuple[Point, ...]
    """It runs counter-clockwise, before the outer corners are rounded by CORNER_RADIUS."""
    boxes: tuple[Box, ...]
    mass: float
    inertia: float
    radius: float = CORNER_RADIUS
    """The width of the rounded rim around its boxes."""

    def distance(self, x: float, y: float) -> float:
        """The distance from the edge of the wood to a point, which is negative inside."""
        nearest = 1e9
        for cx, cy, ux, uy, length, width in self.boxes:
            along = abs((x - cx) * ux + (y - cy) * uy) - length
            across = abs((y - cy) * ux - (x - cx) * uy) - width
            if along > 0.0 and across > 0.0:
                nearest = min(nearest, sqrt(along * along + across * across))
            else:
                nearest = min(nearest, max(along, across))
        return nearest - self.radius


def make_shape(kind: str, points: Sequence[Cell]) -> Shape:
    """A bar joins two points. An ell or a panel has three, with a right angle at the second."""
    corner = points[1]
    length, ux, uy = _length_and_direction(corner, points[0])
    width, vx, vy = (0.0, -uy, ux) if kind == "bar" else _length_and_direction(corner, points[2])
    low = -MARGIN
    far = length + MARGIN
    wide = width + MARGIN
    if kind == "ell":
        spans = [(length, 0.0), (0.0, width)]
        rim = [(low, low), (far, low), (far, MARGIN), (MARGIN, MARGIN), (MARGIN, wide), (low, wide)]
    else:
        spans = [(length, width)]
        rim = [(low, low), (far, low), (far, wide), (low, wide)]
    if ux * vy - uy * vx < 0.0:
        rim.reverse()
    mass, mid_u, mid_v, inertia = _mass_properties(spans)

    def turned(u: float, v: float) -> Point:
        return u * ux + v * vx, u * uy + v * vy

    core = MARGIN - CORNER_RADIUS
    boxes: list[Box] = []
    for u, v in spans:
        x, y = turned(u / 2 - mid_u, v / 2 - mid_v)
        boxes.append((x, y, ux, uy, u / 2 + core, v / 2 + core))
    x, y = turned(mid_u, mid_v)
    outline = tuple(turned(u - mid_u, v - mid_v) for u, v in rim)
    return Shape((corner[0] + x, corner[1] + y), outline, tuple(boxes), mass, inertia)


def marble_shape(centre: Point) -> Shape:
    """A marble is all rim, around a box of no size."""
    r = MARBLE_RADIUS
    outline = ((-r, -r), (r, -r), (r, r), (-r, r))
    box = (0.0, 0.0, 1.0, 0.0, 0.0, 0.0)
    return Shape(centre, outline, (box,), _MARBLE_MASS, 0.4 * _MARBLE_MASS * r * r, r)


def _length_and_direction(start: Cell, end: Cell) -> tuple[float, float, float]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = sqrt(dx * dx + dy * dy)
    return (length, dx / length, dy / length) if length else (0.0, 1.0, 0.0)


def _mass_properties(spans: list[Point]) -> tuple[float, float, float, float]:
    """Mass, centre and inertia of rectangles that all start at the origin."""
    parts = [(u, v, 1.0) for u, v in spans]
    if len(spans) == 2:
        parts.append((0.0, 0.0, -1.0))  # An ell's corner lies in both arms.
    mass = moment_u = moment_v = inertia = 0.0
    for u, v, sign in parts:
        length, width = u + 2 * MARGIN, v + 2 * MARGIN
        part = sign * length * width
        mass += part
        moment_u += part * u / 2
        moment_v += part * v / 2
        inertia += part * ((length * length + width * width) / 12 + (u * u + v * v) / 4)
    mid_u, mid_v = moment_u / mass, moment_v / mass
    return mass, mid_u, mid_v, inertia - mass * (mid_u * mid_u + mid_v * mid_v)
