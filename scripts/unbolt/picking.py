"""Finds the bolt under a point of the screen, by casting rays at the meshes themselves."""

from collections.abc import Iterator

from godot import Camera3D, MeshInstance3D, Vector2

from scripts.unbolt.contraption import Contraption

_FINGER_RADIUS = 24.0


def prepare_picking(contraption: Contraption) -> None:
    """Builds the meshes' search trees now, or the first tap would wait for them."""
    for solid, _ in _solids(contraption, in_place_only=False):
        solid.mesh.generate_triangle_mesh()


def bolt_at(contraption: Contraption, camera: Camera3D, point: Vector2) -> int | None:
    """A near miss counts too, but only for a bolt whose cap is in plain view."""
    if (hit := _first_hit(contraption, camera, point)) is not None:
        return hit
    caps = {
        bolt: camera.unproject_position(node.global_position)
        for bolt, node in contraption.bolts.items()
        if node.in_place
    }
    for bolt in sorted(caps, key=lambda each: caps[each].distance_to(point)):
        if caps[bolt].distance_to(point) > _FINGER_RADIUS:
            break
        if _first_hit(contraption, camera, caps[bolt]) == bolt:
            return bolt
    return None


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
    origin, direction = camera.project_ray_origin(point), camera.project_ray_normal(point)
    nearest = camera.far
    found = None
    for solid, bolt in _solids(contraption):
        to_local = solid.global_transform.affine_inverse()
        triangles = solid.mesh.generate_triangle_mesh()  # The engine keeps it with the mesh.
        if hit := triangles.intersect_ray(to_local * origin, to_local.basis * direction):
            distance = origin.distance_to(solid.to_global(hit["position"]))
            if distance < nearest:
                nearest = distance
                found = bolt
    return found
