"""An immutable bag of coloured triangles, and the ways to place and paint it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tools.assets.kit.palette import Color, rgb

Floats: TypeAlias = NDArray[np.float64]

CREASE = 50.0
"""Faces that meet at a sharper angle than this keep a hard edge."""


@dataclass(frozen=True, eq=False)
class Mesh:
    """Arrays are indexed by triangle, corner and axis. Every method returns a new mesh."""

    points: Floats
    normals: Floats
    colors: Floats
    finishes: NDArray[np.str_]

    @staticmethod
    def of(triangles: ArrayLike, color: Color, crease: float = CREASE) -> "Mesh":
        """A mesh from triangles whose corners run counter-clockwise as seen from outside."""
        points = np.asarray(triangles, dtype=float).reshape(-1, 3, 3)
        points = points[np.linalg.norm(_face_vectors(points), axis=1) > 1e-12]
        colors = np.broadcast_to(np.array(rgb(color)), points.shape)
        return Mesh(points, _normals(points, crease), colors, np.full(len(points), "matte"))

    def __add__(self, other: "Mesh") -> "Mesh":
        return merge([self, other])

    @property
    def bounds(self) -> tuple[Floats, Floats]:
        return self.points.min(axis=(0, 1)), self.points.max(axis=(0, 1))

    def move(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return replace(self, points=self.points + np.array([x, y, z]))

    def grounded(self, y: float = 0) -> "Mesh":
        """Moved so that its lowest point is at this height."""
        return self.move(y=y - self.bounds[0][1])

    def rotate(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        """Turned about the origin: first around X, then Y, then Z."""
        return self._transformed(rotation_matrix(x, y, z))

    def scale(self, x: float, y: float | None = None, z: float | None = None) -> "Mesh":
        return self._transformed(np.diag([x, x if y is None else y, x if z is None else z]))

    def mirrored(self) -> "Mesh":
        """This mesh together with its mirror image across X."""
        return self + self.scale(-1, 1, 1)

    def around(self, count: int) -> "Mesh":
        """Copies spread evenly around the Y axis."""
        return merge(self.rotate(y=360 * index / count) for index in range(count))

    def warp(self, bend: Callable[[Floats], Floats], crease: float = CREASE) -> "Mesh":
        """Reshaped by a function from an (n, 3) array of points to another."""
        points = bend(self.points.reshape(-1, 3).copy()).reshape(-1, 3, 3)
        return replace(self, points=points, normals=_normals(points, crease))

    def faceted(self) -> "Mesh":
        return replace(self, normals=_normals(self.points, 1.0))

    def finish(self, name: str) -> "Mesh":
        """Given one of `glb.FINISHES`. Each finish in a node costs a draw call; colours don't."""
        return replace(self, finishes=np.full(len(self.points), name))

    def paint(self, color: Color, where: Callable[..., NDArray[Any]] | None = None) -> "Mesh":
        """Recoloured: all of it, or the faces at whose centre `where(x, y, z)` holds."""
        colors = self.colors.copy()
        colors[where(*self.points.mean(axis=1).T) if where else ...] = rgb(color)
        return replace(self, colors=colors)

    def shade(self, color: Color, share: Callable[..., NDArray[Any]]) -> "Mesh":
        """Blended toward a colour by `share(x, y, z)`, from 0 to 1, at each vertex."""
        weight = np.clip(share(*np.moveaxis(self.points, 2, 0)), 0, 1)[..., None]
        return replace(self, colors=self.colors * (1 - weight) + np.array(rgb(color)) * weight)

    def _transformed(self, matrix: Floats) -> "Mesh":
        corners = slice(None, None, -1 if np.linalg.det(matrix) < 0 else 1)
        points, normals = self.points @ matrix.T, unit(self.normals @ np.linalg.inv(matrix))
        return Mesh(points[:, corners], normals[:, corners], self.colors[:, corners], self.finishes)


def merge(meshes: Iterable[Mesh]) -> Mesh:
    parts = list(meshes)
    return Mesh(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.normals for part in parts]),
        np.concatenate([part.colors for part in parts]),
        np.concatenate([part.finishes for part in parts]),
    )


def rotation_matrix(x: float, y: float, z: float) -> Floats:
    (cx, cy, cz), (sx, sy, sz) = np.cos(np.radians([x, y, z])), np.sin(np.radians([x, y, z]))
    about_x = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    about_z = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    return np.asarray(about_z @ about_y @ about_x)


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-20))


def weld(points: Floats) -> tuple[Floats, NDArray[np.intp]]:
    """The distinct vertices, and each corner's index among them."""
    vertices, index = np.unique(points.reshape(-1, 3).round(6) + 0.0, axis=0, return_inverse=True)
    return vertices, index.reshape(-1)


def _face_vectors(points: Floats) -> Floats:
    return np.asarray(np.cross(points[:, 1] - points[:, 0], points[:, 2] - points[:, 0]))


def _normals(points: Floats, crease: float) -> Floats:
    """Weighted by corner angle and face width, so that a flat side stays flat up to its bevel."""
    faces = _face_vectors(points)
    forward, backward = np.roll(points, -1, axis=1) - points, np.roll(points, 1, axis=1) - points
    angles = np.arccos(np.clip((unit(forward) * unit(backward)).sum(axis=2), -1, 1))
    weighted = (faces[:, None] * angles[..., None]).reshape(-1, 3)
    facing = np.repeat(unit(faces), 3, axis=0)

    _, vertex = weld(points)
    by_vertex, counts = np.argsort(vertex, kind="stable"), np.bincount(vertex)
    first = (np.cumsum(counts) - counts)[vertex]
    normals = np.zeros_like(facing)
    for rank in range(counts.max(initial=0)):
        corner = np.flatnonzero(counts[vertex] > rank)
        other = by_vertex[first[corner] + rank]
        smooth = (facing[corner] * facing[other]).sum(axis=1) >= np.cos(np.radians(crease))
        normals[corner[smooth]] += weighted[other[smooth]]
    return unit(normals).reshape(-1, 3, 3)
