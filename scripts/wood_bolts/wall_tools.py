"""The tools on the wall. They fill the space around the board, and go where there is none."""

from godot import Node3D, Vector2, Vector3, export, exposed, onready

_SMALLEST_SHARE = 0.6
# Beside the board, the tools leave the top and the bottom of the wall to the buttons.
_HEIGHT_SHARE = 0.72
_RAISED_SHARE = 0.04
_FURTHEST_OUT = 1.5


@exposed
class WallTools(Node3D):
    room_beside = export(Vector2, default=Vector2(5.6, 12.4))
    room_above = export(Vector2, default=Vector2(7.6, 1.8))

    _left = onready(Node3D, "Left")
    _right = onready(Node3D, "Right")
    _top = onready(Node3D, "Top")

    def hang_beside(self, board: Vector2, view: Vector2, eye_height: float) -> None:
        free = (view.x - board.x) / 2
        full_size = _HEIGHT_SHARE * view.y / self.room_beside.y
        size = min(full_size, free / self.room_beside.x)
        x = (board.x + min(free, _FURTHEST_OUT * size * self.room_beside.x)) / 2
        y = eye_height + _RAISED_SHARE * view.y
        _hang(self._left, Vector3(-x, y, 0), size, full_size)
        _hang(self._right, Vector3(x, y, 0), size, full_size)

    def hang_above(self, board: Vector2, free: float) -> None:
        full_size = board.x / self.room_above.x
        size = min(full_size, free / self.room_above.y)
        _hang(self._top, Vector3(0, (board.y + free) / 2, 0), size, full_size)


def _hang(group: Node3D, at: Vector3, size: float, full_size: float) -> None:
    group.visible = size >= _SMALLEST_SHARE * full_size
    if group.visible:
        group.position = at
        group.scale = Vector3.ONE * size
