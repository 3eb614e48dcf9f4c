"""Builds the mesh of a bevelled slab. Its top face lies at z = 0."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import atan2, cos, pi, sin

from godot import (
    ArrayMesh,
    Mesh,
    PackedInt32Array,
    PackedVector3Array,
    Vector3,
)

from scripts.rules.wood_bolts.shape import Point

_ARC_STEPS = 5
_SHAPES_KEPT = 128
_BEVEL_TILTS = (0.0, pi / 4, pi / 2)


@lru_cache(_SHAPES_KEPT)
def slab_mesh(
    outline: tuple[Point, ...], radius: float, bevel: float, thickness: float
) -> ArrayMesh:
    """`outline` runs counter-clockwise in right angles, of which one at most points inwards."""
    rim = list(_rim(outline, radius))
    profile = [(bevel * (1 - sin(tilt)), bevel * (cos(tilt) - 1), tilt) for tilt in _BEVEL_TILTS]
    profile.append((0.0, -thickness, pi / 2))
    points = []
    normals = []
    for inset, z, tilt in profile:
        out, up = sin(tilt), cos(tilt)
        points += [Vector3(x - dx * inset, y - dy * inset, z) for x, y, dx, dy in rim]
        normals += [Vector3(dx * out, dy * out, up) for _, _, dx, dy in rim]
    arrays: list[object] = [None] * Mesh.ARRAY_MAX
    arrays[Mesh.ARRAY_VERTEX] = PackedVector3Array(points)
    arrays[Mesh.ARRAY_NORMAL] = PackedVector3Array(normals)
    arrays[Mesh.ARRAY_INDEX] = PackedInt32Array(_triangles(len(rim), len(profile)))
    mesh = ArrayMesh.new()
    mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
    return mesh


def inner_corner(outline: Sequence[Point]) -> int | None:
    """The index of an L's inward corner."""
    for index, (x, y) in enumerate(outline):
        (x0, y0), (x1, y1) = outline[index - 1], outline[(index + 1) % len(outline)]
        if (x - x0) * (y1 - y) < (y - y0) * (x1 - x):
            return index
    return None


def _rim(outline: Sequence[Point], radius: float) -> Iterator[tuple[float, float, float, float]]:
    """Points around the edge with their outward directions, from the inward corner if any."""
    inner = inner_corner(outline)
    for step in range(len(outline)):
        index = ((inner or 0) + step) % len(outline)
        (x0, y0), (x, y) = outline[index - 1], outline[index]
        facing = atan2(y - y0, x - x0) - pi / 2
        nx, ny = cos(facing), sin(facing)
        if index == inner:
            yield x, y, nx + ny, ny - nx
            continue
        centre_x, centre_y = x - (nx - ny) * radius, y - (ny + nx) * radius
        for arc in range(_ARC_STEPS + 1):
            angle = facing + pi / 2 * arc / _ARC_STEPS
            dx, dy = cos(angle), sin(angle)
            yield centre_x + dx * radius, centre_y + dy * radius, dx, dy


def _triangles(count: int, rings: int) -> list[int]:
    """The indices, in Godot's clockwise order. The top face is a fan from the first point."""
    indices = [index for n in range(1, count - 1) for index in (0, n + 1, n)]
    for upper in range(0, count * (rings - 1), count):
        for n in range(count):
            a, b = upper + n, upper + (n + 1) % count
            indices += (a, b, b + count, a, b + count, a + count)
    return indices
