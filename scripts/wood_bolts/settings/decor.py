from godot import Node3D, Rect2, Vector2, Vector3, exposed, onready

from scripts.puzzle.stage.setting import Setting

SEAT = Vector3(-0.9, 3.6, 0.9)
"""Where the cat sits in each setting's right side."""

_CAT_SIZE = 1.65
_SIDE_WIDTH = 5.9
_WIDEST_SIDE = 8.0
_SMALLEST_SIDE = 0.55
_MANTEL_HEIGHT = 1.75
_SMALLEST_MANTEL = 0.62


@exposed
class Decor(Setting):
    """A room. Its things fill the space that the board leaves, and go where there is none.

    Its origin is at the middle of the window's lower edge, and y points up.
    """

    _left = onready(Node3D, "Model/Left")
    _right = onready(Node3D, "Model/Right")
    _mantel = onready(Node3D, "Model/Mantel")
    _garland = onready(Node3D, "Model/Garland")

    def arrange(self, view: Vector2, board: Rect2, room_above: float) -> tuple[Vector3, float]:
        """Returns the cat's seat and its size."""
        self._garland.position = Vector3(0, view.y, 0)
        beside = view.x / 2 - max(board.end.x, -board.position.x)
        side_size = min(beside / _SIDE_WIDTH, 1.0)
        has_sides = side_size >= _SMALLEST_SIDE
        for side, direction in ((self._left, -1), (self._right, 1)):
            side.visible = has_sides
            x = view.x / 2 - beside + min(beside, _WIDEST_SIDE) / 2
            side.position = Vector3(x * direction, side.position.y, 0)
            side.scale = Vector3.ONE * max(side_size, _SMALLEST_SIDE)
        self._mantel.visible = not has_sides
        if has_sides:
            return self._right.transform * SEAT, _CAT_SIZE * side_size
        return self._arrange_narrow(view, board, min(room_above / _MANTEL_HEIGHT, 1.05))

    def _arrange_narrow(self, view: Vector2, board: Rect2, size: float) -> tuple[Vector3, float]:
        """The mantel and the cat stand on the board, or else in the corners beside the buttons."""
        if size >= _SMALLEST_MANTEL:
            self._mantel.position = Vector3(-1.1, board.end.y, 0)
            self._mantel.scale = Vector3.ONE * size
            return Vector3(2.7, board.end.y, 0), 1.15 * size
        # Only the last of the mantel's things is in view.
        self._mantel.position = Vector3(-view.x / 2 - 0.6, 0.06, 1.6)
        self._mantel.scale = Vector3.ONE * 0.78
        return Vector3(view.x / 2 - 0.72, 0.04, 0), 0.92
