"""The tools on the wall. They fill the space beside the board, and go where there is none."""

from godot import Node3D, Vector2, Vector3, export, exposed, onready

_SMALLEST_SHARE = 0.6
_FURTHEST_OUT = 1.5


@exposed
class WallTools(Node3D):
    room_needed = export(Vector2, default=Vector2(5.6, 12.4))

    _left = onready(Node3D, "Left")
    _right = onready(Node3D, "Right")

    def arrange(self, board: Vector2, view: Vector2, eye_height: float) -> None:
        beside = (view.x - board.x) / 2
        full_size = view.y / self.room_needed.y
        size = min(full_size, beside / self.room_needed.x)
        self.visible = size >= _SMALLEST_SHARE * full_size
        if not self.visible:
            return
        x = (board.x + min(beside, _FURTHEST_OUT * size * self.room_needed.x)) / 2
        for group, side in ((self._left, -1), (self._right, 1)):
            group.position = Vector3(side * x, eye_height, 0)
            group.scale = Vector3.ONE * size
