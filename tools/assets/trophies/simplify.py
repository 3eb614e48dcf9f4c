"""Turns a detailed model into a few hundred triangles that look like it from afar."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import manifold3d
import numpy as np
from numpy.typing import NDArray
from scipy import sparse, spatial

from tools.assets.figures.raster import fragments
from tools.assets.kit import Mesh, merge
from tools.assets.kit.mesh import Floats, rotation_matrix, unit, weld

_PIXELS = 96
_CREASE = 62.0


def simplified(parts: Sequence[Mesh], budget: int, screens: Sequence[Mesh] = ()) -> Mesh:
    """Each shape is coarsened, and those that show most for their cost are kept.

    The `screens` will be added to the result, so what they hide is not needed.
    """
    mesh = merge(parts)
    low, high = mesh.bounds
    tolerance = float((high - low).max()) * 0.022
    # Parts that touch are drawn apart, or they would count as one shape.
    islands = _islands(np.concatenate([part.points + 9 * n for n, part in enumerate(parts)]))
    pixels = _front_pixels(merge([mesh, *screens]))
    seen = np.bincount(islands[pixels[pixels < len(islands)]])
    candidates = []
    for island in np.flatnonzero(seen >= 4):
        own = islands == island
        triangles = _coarse(mesh.points[own], tolerance)
        if len(triangles):
            shape = without_back(_painted(triangles, mesh.points[own], mesh.colors[own]))
            candidates.append((seen[island] / (len(shape.points) + 1) ** 0.6, shape))
    candidates.sort(key=lambda candidate: -candidate[0])
    return merge(_within(budget, [shape for _, shape in candidates]))


def without_back(mesh: Mesh) -> Mesh:
    """A trophy stands on a shelf, so nobody sees what faces straight back or down."""
    a, b, c = np.moveaxis(mesh.points, 1, 0)
    _, y, z = unit(np.cross(b - a, c - a)).T
    kept = (z > -0.75) & (y > -0.8)
    return Mesh(mesh.points[kept], mesh.normals[kept], mesh.colors[kept], mesh.finishes[kept])


def _within(budget: int, shapes: list[Mesh]) -> Iterator[Mesh]:
    for shape in shapes:
        if len(shape.points) <= budget:
            budget -= len(shape.points)
            yield shape


def _islands(triangles: Floats) -> NDArray[np.intp]:
    """For each triangle, the number of the connected shape that it belongs to."""
    vertices, index = weld(triangles)
    corners = index.reshape(-1, 3)
    edges = (corners[:, :2].ravel(), corners[:, 1:].ravel())
    graph = sparse.coo_matrix((np.ones(len(edges[0])), edges), shape=(len(vertices),) * 2)
    return np.asarray(sparse.csgraph.connected_components(graph, directed=False)[1][corners[:, 0]])


def _front_pixels(mesh: Mesh) -> NDArray[np.intp]:
    """The triangle seen at each pixel of a picture from the front."""
    points = mesh.points @ rotation_matrix(-20, 0, 0)
    points = points - points.min(axis=(0, 1))
    covered = fragments(points[..., :2] / points[..., :2].max() * (_PIXELS - 1), _PIXELS, _PIXELS)
    far_first = np.argsort(covered.blend(points[..., 2]), kind="stable")
    picture = np.full((_PIXELS, _PIXELS), -1)
    picture[covered.x[far_first], covered.y[far_first]] = covered.triangle[far_first]
    return np.asarray(picture[picture >= 0])


def _coarse(triangles: Floats, tolerance: float) -> Floats:
    vertices, index = weld(triangles)
    a, b, c = np.moveaxis(triangles, 1, 0)
    volume = (a * np.cross(b, c)).sum() / 6
    area = np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2
    # A drawing has no inside, and few triangles to begin with.
    if np.linalg.norm(np.cross(b - a, c - a).sum(axis=0)) > 0.01 * area or volume < 1e-7:
        return triangles
    if volume > 0.8 * spatial.ConvexHull(vertices).volume:
        return _coarse_hull(vertices, min(tolerance, float(np.sqrt(area)) * 0.055))
    faces = index.reshape(-1, 3).astype(np.uint32)
    solid = manifold3d.Manifold(manifold3d.Mesh(vertices.astype(np.float32), faces))
    # A thin shape would vanish under a tolerance as large as itself.
    result = solid.simplify(min(tolerance, 2.0 * volume / area)).to_mesh()
    return np.asarray(result.vert_properties, float)[np.asarray(result.tri_verts), :3]


def _coarse_hull(vertices: Floats, tolerance: float) -> Floats:
    """It starts from a box's corners, and takes in the furthest vertex until all are near."""
    centred = vertices - vertices.mean(axis=0)
    even = centred / np.abs(centred).max(axis=0)
    diagonals = np.array(np.meshgrid(*[(-1, 1)] * 3)).reshape(3, -1)
    chosen = sorted({*(even @ diagonals).argmax(axis=0)})
    if np.linalg.matrix_rank(centred[chosen] - centred[chosen[0]], 1e-3) < 3:
        chosen = sorted({*chosen, *centred.argmax(axis=0), *centred.argmin(axis=0)})
    while True:
        hull = spatial.ConvexHull(vertices[chosen], qhull_options="QJ")
        outside = (vertices @ hull.equations[:, :3].T + hull.equations[:, 3]).max(axis=1)
        if outside.max() < tolerance:
            break
        chosen.append(outside.argmax())
    result = manifold3d.Manifold.hull_points(vertices[chosen]).to_mesh()
    return np.asarray(result.vert_properties, float)[np.asarray(result.tri_verts), :3]


def _painted(triangles: Floats, original: Floats, colors: Floats) -> Mesh:
    """Each triangle takes the colour of the nearest one of the original."""
    shape = Mesh.of(triangles, "white", _CREASE)
    nearest = spatial.KDTree(original.mean(axis=1)).query(shape.points.mean(axis=1))[1]
    # Shades are rounded, so that neighbouring triangles can share their corners.
    paints = (colors[nearest].mean(axis=1, keepdims=True) * 24).round() / 24
    return replace(shape, colors=np.broadcast_to(paints, shape.points.shape))
