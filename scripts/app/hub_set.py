import math

from godot import Camera3D, Node3D, Transform3D, Vector2, Vector3, export, exposed, onready


@exposed
class HubSet(Node3D):
    """The workshop's arrangement for one shape of window: props, the toys' spots and the view."""

    # What must be in sight around the View marker, in world units.
    view_size = export(Vector2, default=Vector2(14, 8))

    _view = onready(Node3D, "View")

    def spot(self, name: str) -> Transform3D:
        marker: Node3D = self.get_node(f"Spots/{name}")
        return marker.global_transform

    def frame(self, camera: Camera3D, aspect: float) -> None:
        height = max(self.view_size.y, self.view_size.x / aspect)
        distance = height / 2 / math.tan(math.radians(camera.fov / 2))
        camera.global_transform = self._view.global_transform.translated_local(
            Vector3(0, 0, distance)
        )
