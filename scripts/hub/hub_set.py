import math

from godot import Camera3D, Node3D, Transform3D, Vector2, Vector3, export, exposed, onready

_TOY_WIDTH = 3.3
_TURN_PER_UNIT = 0.045  # Toys at the sides turn toward the middle.


@exposed
class HubSet(Node3D):
    """The workshop as arranged for one shape of window: props, rows of toys, and the view."""

    # This much around the View marker must be in sight, in world units.
    view_size = export(Vector2, default=Vector2(14, 8))
    row_width = export(float, default=13.4, range=(1, 30, 0.1))

    _view = onready(Node3D, "View")
    _rows = onready(Node3D, "Rows")

    def spots(self, count: int) -> list[Transform3D]:
        """Places spread evenly over the rows. Toys shrink in a crowded row."""
        rows: list[Node3D] = list(self._rows.get_children())
        spots = []
        for number, row in enumerate(rows):
            places = (count + number) // len(rows)
            pitch = self.row_width / places
            scale = Vector3(1, 1, 1) * min(1.0, pitch / _TOY_WIDTH)
            for place in range(places):
                x = pitch * (place + 0.5) - self.row_width / 2
                spot = row.global_transform.translated_local(Vector3(x, 0, 0))
                turned = spot.rotated_local(Vector3(0, 1, 0), -x * _TURN_PER_UNIT)
                spots.append(turned.scaled_local(scale))
        return spots

    def frame(self, camera: Camera3D, aspect: float) -> None:
        height = max(self.view_size.y, self.view_size.x / aspect)
        distance = height / 2 / math.tan(math.radians(camera.fov / 2))
        camera.global_transform = self._view.global_transform.translated_local(
            Vector3(0, 0, distance)
        )
