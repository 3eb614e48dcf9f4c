"""Finds the bolt under a point of the screen.

On a stack it casts rays at the meshes themselves. A figure shows all its bolts, if only as pips.
"""

from collections.abc import Iterator

from godot import Camera3D, MeshInstance3D, Node3D, Vector2

from scripts.unbolt import measures
from scripts.unbolt.contraption import Contraption

_FINGER_RADIUS = 24.0


def prepare_picking(contraption: Contraption) -> None:
    """Builds the meshes' search trees now, or the first tap would wait for them."""
    for solid, _ in _solids(contraption, in_place_only=False):
        solid.mesh.generate_triangle_mesh()


def bolt_at(contraption: Contraption, camera: Camera3D, point: Vector2) -> int | None:
    """A near miss counts too, but only for a bolt whose cap is in plain view.

    A finger between two caps means the one that glows, unless it is much nearer to the other.
    A bolt that only peeps out from the back comes last.
    """
    if contraption.figure is not None:
        return _nearest_on_figure(contraption, camera, point)
    hit = _first_hit(contraption, camera, point)
    distances = {
        bolt: camera.unproject_position(node.global_position).distance_to(point)
        for bolt, node in contraption.bolts.items()
        if node.in_place
    }
    near = [bolt for bolt, distance in distances.items() if distance <= _FINGER_RADIUS]
    if hit is not None:
        near = [hit, *(bolt for bolt in near if bolt in contraption.highlighted)]

    def rank(bolt: int) -> tuple[bool, float]:
        weight = 0.5 if bolt in contraption.highlighted else 1.0
        return faces_away(camera, contraption.bolts[bolt]), distances[bolt] * weight

    near.sort(key=rank)
    return next((b for b in near if b == hit or is_in_view(contraption, camera, b)), None)


def is_in_view(contraption: Contraption, camera: Camera3D, bolt: int) -> bool:
    if contraption.figure is not None:
        return contraption.is_hidden(bolt) or not faces_away(camera, contraption.bolts[bolt])
    cap = camera.unproject_position(contraption.bolts[bolt].global_position)
    return _first_hit(contraption, camera, cap) == bolt


def faces_away(camera: Camera3D, node: Node3D) -> bool:
    to_camera = node.global_position.direction_to(camera.global_position)
    return node.global_basis.z.dot(to_camera) < -0.25


def cap_radius(camera: Camera3D, node: Node3D) -> float:
    """The radius on screen of a cap that is as far away as this node."""
    edge = node.global_position + camera.global_basis.x * measures.CAP_RADIUS
    middle = camera.unproject_position(node.global_position)
    return middle.distance_to(camera.unproject_position(edge))


def _nearest_on_figure(contraption: Contraption, camera: Camera3D, point: Vector2) -> int | None:
    ranks: dict[int, float] = {}
    for bolt, node in contraption.bolts.items():
        if node.in_place and (node.is_in_group("hinted") or is_in_view(contraption, camera, bolt)):
            distance = camera.unproject_position(node.global_position).distance_to(point)
            if distance <= max(_FINGER_RADIUS, 1.2 * cap_radius(camera, node)):
                ranks[bolt] = distance * (0.75 if bolt in contraption.highlighted else 1.0)
    return min(ranks, key=lambda bolt: ranks[bolt], default=None)


def _solids(
    contraption: Contraption, in_place_only: bool = True
) -> Iterator[tuple[MeshInstance3D, int | None]]:
    for bolt, node in contraption.bolts.items():
        if node.in_place or not in_place_only:
            yield node.body, bolt
    for plate in contraption.plates:
        if plate.in_place or not in_place_only:
            yield from ((half, None) for half in plate.halves)


def _first_hit(contraption: Contraption, camera: Camera3D, point: Vector2) -> int | None:
    return solid_at(contraption, camera, point)[1]


def solid_at(
    contraption: Contraption, camera: Camera3D, point: Vector2
) -> tuple[MeshInstance3D | None, int | None]:
    """The first bolt or half of a plate that is seen at this point, and if a bolt, which."""
    origin, direction = camera.project_ray_origin(point), camera.project_ray_normal(point)
    nearest = camera.far
    found: tuple[MeshInstance3D | None, int | None] = None, None
    for solid, bolt in _solids(contraption):
        to_local = solid.global_transform.affine_inverse()
        triangles = solid.mesh.generate_triangle_mesh()  # The engine keeps it with the mesh.
        if hit := triangles.intersect_ray(to_local * origin, to_local.basis * direction):
            distance = origin.distance_to(solid.to_global(hit["position"]))
            if distance < nearest:
                nearest = distance
                found = solid, bolt
    return found
