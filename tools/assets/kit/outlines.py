"""Flat outlines for prisms and lathes, and paths for tubes."""

import numpy as np
from numpy.typing import ArrayLike

from tools.assets.kit.mesh import Floats, unit


def polygon(sides: int, radius: float, turn: float = 0) -> Floats:
    """A regular polygon with a corner on +X, before it is turned."""
    angles = np.radians(turn + np.arange(sides) * 360 / sides)
    return np.column_stack([np.cos(angles) * radius, np.sin(angles) * radius])


def circle(radius: float, segments: int = 24) -> Floats:
    return polygon(segments, radius)


def star(tips: int, outer: float, inner: float) -> Floats:
    """A star with a tip pointing up."""
    return np.asarray(polygon(2 * tips, 1, 90) * np.tile([outer, inner], tips)[:, None])


def rectangle(width: float, depth: float, radius: float = 0, steps: int = 4) -> Floats:
    corners = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)]) * (width / 2, depth / 2)
    return rounded(corners, radius, steps) if radius else corners


def rounded(outline: ArrayLike, radius: float, steps: int = 3, closed: bool = True) -> Floats:
    """The outline, profile or path with each corner eased, from `radius` before it to after it."""
    points = np.asarray(outline, dtype=float)
    along = np.linspace(0, 1, steps + 1)[:, None]
    result = []
    for index, corner in enumerate(points):
        if not closed and index in (0, len(points) - 1):
            result.append(corner[None])
            continue
        edges = points[index - 1] - corner, points[(index + 1) % len(points)] - corner
        start, end = (unit(edge) * min(radius, np.linalg.norm(edge) * 0.49) for edge in edges)
        result.append(corner + start * (1 - along) ** 2 + end * along**2)
    return np.concatenate(result)


def spline(points: ArrayLike, steps: int = 5) -> Floats:
    """A smooth Catmull-Rom curve through the points, in any number of dimensions."""
    knots = np.asarray(points, dtype=float)
    padded = np.concatenate([[2 * knots[0] - knots[1]], knots, [2 * knots[-1] - knots[-2]]])
    basis = np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    weights = np.vander(np.arange(steps) / steps, 4, increasing=True) @ basis
    spans = [weights @ padded[index : index + 4] for index in range(len(knots) - 1)]
    return np.concatenate([*spans, knots[-1:]])
