"""Casts rays at triangles."""

import numpy as np
from numpy.typing import NDArray

from tools.assets.kit.mesh import Floats


def first_hits(
    triangles: Floats, origins: Floats, directions: Floats, reach: float = 3.5
) -> tuple[Floats, NDArray[np.intp]]:
    """How far each ray goes, which is infinity for a miss, and the triangle that stops it."""
    directions = np.broadcast_to(directions, origins.shape)
    ends = np.vstack([origins, origins + directions * reach])
    a, b, c = np.moveaxis(triangles, 1, 0)
    above = np.maximum(np.maximum(a, b), c) >= ends.min(axis=0)
    below = np.minimum(np.minimum(a, b), c) <= ends.max(axis=0)
    near = np.flatnonzero((above & below).all(axis=1))
    if not len(near):
        return np.full(len(origins), np.inf), np.zeros(len(origins), np.intp)
    distances = _distances(triangles[near], origins, directions)
    return distances.min(axis=1), near[distances.argmin(axis=1)]


def _distances(triangles: Floats, origins: Floats, directions: Floats) -> Floats:
    corner = triangles[:, 0]
    first = triangles[:, 1] - corner
    second = triangles[:, 2] - corner
    normal = np.cross(first, second)
    # These are Möller and Trumbore's triple products, arranged as products of matrices.
    moments = np.cross(origins, directions)
    with np.errstate(divide="ignore", invalid="ignore"):
        scale = -1 / (directions @ normal.T)
        u = (moments @ second.T - directions @ np.cross(second, corner).T) * scale
        v = (directions @ np.cross(first, corner).T - moments @ first.T) * scale
        distance = (origins @ normal.T - (corner * normal).sum(axis=1)) * scale
        inside = (u >= -1e-9) & (v >= -1e-9) & (u + v <= 1 + 1e-9) & (distance > 0)
    return np.where(inside & np.isfinite(scale), distance, np.inf)
