"""Turns triangles into pixels and into voxels, for the checks and the contact sheet."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tools.assets.kit.mesh import Floats

CELL = 0.06
_CORNER = np.array([-2.503, -0.201, -2.502])
"""Its odd digits keep the middles of cells off the edges of models."""
_SHAPE = (84, 78, 84)


class Fragments(NamedTuple):
    """One row for each pixel of each triangle."""

    triangle: NDArray[np.intp]
    x: NDArray[np.intp]
    y: NDArray[np.intp]
    weights: Floats
    facing: NDArray[np.intp]
    """1 where the triangle's corners run counter-clockwise, and -1 elsewhere."""

    def blend(self, corners: Floats) -> Floats:
        return np.asarray(np.einsum("fc,fc...->f...", self.weights, corners[self.triangle]))


def fragments(flat: Floats, width: int, height: int) -> Fragments:
    low = np.ceil(flat.min(axis=1)).clip(0, (width, height)).astype(np.intp)
    sizes = (np.floor(flat.max(axis=1)) + 1).clip(0, (width, height)).astype(np.intp) - low
    counts = sizes.prod(axis=1)
    triangle = np.repeat(np.arange(len(flat)), counts)
    row, column = np.divmod(_ranks(counts), sizes[triangle, 0])
    x = low[triangle, 0] + column
    y = low[triangle, 1] + row
    dx = flat[triangle, :, 0] - x[:, None]
    dy = flat[triangle, :, 1] - y[:, None]
    areas = dx[:, [1, 2, 0]] * dy[:, [2, 0, 1]] - dx[:, [2, 0, 1]] * dy[:, [1, 2, 0]]
    total = areas.sum(axis=1)
    inside = (areas * total[:, None] >= 0).all(axis=1) & (np.abs(total) > 1e-9)
    weights = areas[inside] / total[inside, None]
    facing = np.sign(total[inside]).astype(np.intp)
    return Fragments(triangle[inside], x[inside], y[inside], weights, facing)


def filled_cells(triangles: Floats) -> NDArray[np.bool_]:
    """The cells whose middles lie inside closed shapes, which may overlap."""
    points = (triangles - _CORNER) / CELL
    crossings = fragments(points[..., :2], *_SHAPE[:2])
    depth = np.ceil(crossings.blend(points[..., 2])).astype(np.intp)
    steps = np.zeros(_SHAPE, np.int8)
    np.add.at(steps, (crossings.x, crossings.y, depth), -crossings.facing.astype(np.int8))
    return np.asarray(steps.cumsum(axis=2, dtype=np.int8) > 0)


def edge_points(triangles: Floats) -> Floats:
    """Points along every edge, which stand in for shapes too thin to fill a cell."""
    starts = triangles.reshape(-1, 3)
    ways = np.roll(triangles, 1, axis=1).reshape(-1, 3) - starts
    counts = (np.linalg.norm(ways, axis=1) / CELL).astype(np.intp) + 1
    edge = np.repeat(np.arange(len(starts)), counts)
    return np.asarray(starts[edge] + ways[edge] * (_ranks(counts) / counts[edge])[:, None])


def cells_at(points: Floats) -> tuple[NDArray[np.intp], ...]:
    cells = ((points - _CORNER) / CELL).round().clip(0, np.subtract(_SHAPE, 1))
    return tuple(cells.astype(np.intp).T)


def middles_of(cells: NDArray[np.bool_]) -> Floats:
    return np.asarray(np.argwhere(cells) * CELL + _CORNER)


def _ranks(counts: NDArray[np.intp]) -> NDArray[np.intp]:
    """0, 1, 2 and so on, starting again for each count."""
    return np.asarray(np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts))
