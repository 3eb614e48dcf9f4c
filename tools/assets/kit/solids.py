"""Boolean operations on closed meshes. A result takes the first mesh's colour and finish."""

import manifold3d
import numpy as np

from tools.assets.kit.mesh import Mesh, weld


def cut(mesh: Mesh, *tools: Mesh) -> Mesh:
    solid = _solid(mesh)
    for tool in tools:
        solid -= _solid(tool)
    return _like(mesh, solid)


def intersect(mesh: Mesh, other: Mesh) -> Mesh:
    """What lies in both. With a slightly swollen `other`, this makes a crisp stripe or patch."""
    return _like(mesh, _solid(mesh) ^ _solid(other))


def hull(mesh: Mesh) -> Mesh:
    """The convex wrapping: a few ellipsoids become an ear, a pear or a wedge."""
    return _like(mesh, manifold3d.Manifold.hull_points(weld(mesh.points)[0]))


def _solid(mesh: Mesh) -> manifold3d.Manifold:
    vertices, index = weld(mesh.points)
    faces = index.reshape(-1, 3).astype(np.uint32)
    solid = manifold3d.Manifold(manifold3d.Mesh(vertices.astype(np.float32), faces))
    if solid.is_empty():
        raise ValueError(f"a boolean operation needs a closed mesh: {solid.status()}")
    return solid


def _like(model: Mesh, solid: manifold3d.Manifold) -> Mesh:
    result = solid.to_mesh()
    triangles = np.asarray(result.vert_properties)[np.asarray(result.tri_verts), :3]
    red, green, blue = model.colors[0, 0]
    return Mesh.of(triangles, (red, green, blue)).finish(model.finishes[0])
