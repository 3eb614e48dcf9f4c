"""Something in the house that can be touched, or reached with keys and pad."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from godot import AABB, Camera3D, Node3D, Rect2, Vector2, Vector3, is_instance_valid


@dataclass(frozen=True, slots=True)
class Target:
    box: AABB
    title: str
    act: Callable[[], object]
    tag: str = ""  # A close-up writes it under the target.
    follows: Node3D | None = None  # The box is then relative to this node's position.

    def outline(self, camera: Camera3D) -> Rect2:
        """Its place on the screen."""
        box = self.box
        if self.follows is not None and is_instance_valid(self.follows):
            box = AABB(box.position + self.follows.global_position, box.size)
        rect = Rect2(camera.unproject_position(box.get_center()), Vector2())
        for corner in range(8):
            rect = rect.expand(camera.unproject_position(box.get_endpoint(corner)))
        return rect


def standing_box(foot: Vector3, size: Vector3) -> AABB:
    return AABB(foot - Vector3(size.x / 2, 0, size.z / 2), size)


def pick(targets: Iterable[Target], camera: Camera3D, position: Vector2) -> Target | None:
    """The nearest one under that point of the screen."""
    origin, direction = camera.project_ray_origin(position), camera.project_ray_normal(position)
    hits = [
        (origin.distance_to(point), target)
        for target in targets
        if (point := target.box.intersects_ray(origin, direction)) is not None
    ]
    return min(hits, key=lambda hit: hit[0])[1] if hits else None
