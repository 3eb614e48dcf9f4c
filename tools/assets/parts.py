"""Shorthands over the kit for things that are stacked: here `y` is the bottom of a box or disc."""

from collections.abc import Sequence

import manifold3d
import numpy as np
from numpy.typing import ArrayLike

from tools.assets.kit import Mesh, cylinder, ellipsoid, merge, prism, rounded_box, spline, tube
from tools.assets.kit.mesh import Floats
from tools.assets.kit.palette import Color

At = Sequence[float]
ORIGIN = (0, 0, 0)


def box(size: At, color: Color, at: At = ORIGIN, radius: float = 0.05) -> Mesh:
    steps = 3 if radius > 0.14 else 2 if radius > 0.06 else 1
    return rounded_box(size, color, radius, steps).move(y=size[1] / 2).move(*at)


def disc(radius: float, height: float, color: Color, at: At = ORIGIN) -> Mesh:
    segments = 28 if radius > 0.55 else 16 if radius > 0.2 else 10
    return cylinder(radius, height, color, segments=segments).move(y=height / 2).move(*at)


def ball(radii: float | At, color: Color, at: At = ORIGIN) -> Mesh:
    size = np.max(radii)
    return ellipsoid(radii, color, 16 if size > 0.3 else 12 if size > 0.11 else 8).move(*at)


def cord(points: ArrayLike, radius: ArrayLike, color: Color) -> Mesh:
    """A smooth tube through the points."""
    path = np.asarray(points, dtype=float)
    segments = 12 if np.max(np.asarray(radius)) > 0.07 else 6
    return tube(spline(path, 3) if len(path) > 2 else path, radius, color, segments)


def plaque(outline: ArrayLike, depth: float, color: Color, at: At = ORIGIN) -> Mesh:
    """An outline standing up as it was drawn, and facing +Z."""
    return prism(outline, depth, color, min(depth / 4, 0.03), steps=1).rotate(x=90).move(*at)


def decal(outline: ArrayLike, color: Color, at: At = ORIGIN) -> Mesh:
    """A plaque without thickness, for paint and print."""
    loop = np.asarray(outline, dtype=float)
    after = np.roll(loop, -1, axis=0)
    if (loop[:, 0] * after[:, 1] - loop[:, 1] * after[:, 0]).sum() < 0:
        loop = loop[::-1].copy()
    corners = np.asarray(manifold3d.triangulate([loop]))
    return Mesh.of(np.column_stack([loop, np.zeros(len(loop))])[corners], color).move(*at)


def laid_flat(*drawings: Mesh, y: float = 0) -> Mesh:
    """Drawings laid face up at this height, each just above the one before. Their top is at -Z."""
    layers = (drawing.move(z=(index + 1) * 0.005) for index, drawing in enumerate(drawings))
    return merge(layers).rotate(x=-90).move(y=y)


def fitted(mesh: Mesh, size: float) -> Mesh:
    """The mesh centred on the floor, and scaled so that its longest side has this size."""
    low, high = mesh.bounds
    return mesh.move(*-(low + high) / 2).scale(size / (high - low).max()).grounded()


def heart(size: float) -> Floats:
    turn = np.linspace(0.15, 2 * np.pi - 0.15, 20)
    height = 13 * np.cos(turn) - 5 * np.cos(2 * turn) - 2 * np.cos(3 * turn) - np.cos(4 * turn)
    width = 13 * np.sin(turn) ** 3 + 3 * np.sin(turn)
    return np.asarray(np.column_stack([width, height]) * size / 16)


def leaf(length: float, color: Color, width: float = 0.3) -> Mesh:
    """Grows up from the origin, and curls towards +Z."""

    def curl(points: Floats) -> Floats:
        points[:, 0] *= 1.25 - 0.6 * points[:, 1] / length
        points[:, 2] += 0.3 * points[:, 1] ** 2 / length
        return points

    blade = ellipsoid((length * width, length / 2, length * 0.05), color, 10)
    return blade.move(y=length / 2).warp(curl, crease=80)
