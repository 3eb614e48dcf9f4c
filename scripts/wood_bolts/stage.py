"""The wall, the light and the orthographic camera, which fits the board between the HUD's bars."""

from godot import Camera3D, Node3D, Rect2, Vector2, Vector3, export, exposed, onready

from scripts.wood_bolts.wall_tools import WallTools
from scripts.wood_bolts.workpiece import Workpiece

_FINGER_PX = 44.5


@exposed
class Stage(Node3D):
    gap = export(float, default=0.22, range=(0.0, 2.0, 0.01))
    """The free space around the board, measured in hole spacings."""
    largest_pitch_px = export(float, default=66.0, range=(44.0, 200.0, 1.0))

    _camera = onready(Camera3D, "Camera")
    _tools = onready(WallTools, "WallTools")

    def frame(self, workpiece: Workpiece, room: Rect2) -> None:
        """Where room is short, the board's rim is given up before holes get too small to tap."""
        board = workpiece.board_size
        grid = board + Vector2.ONE * (1 - 2 * workpiece.margin)
        roomy = min(room.size.x / (board.x + 2 * self.gap), room.size.y / (board.y + 2 * self.gap))
        tight = min(room.size.x / grid.x, room.size.y / grid.y)
        pitch = min(max(roomy, min(tight, _FINGER_PX), 1.0), self.largest_pitch_px)
        screen = self.get_viewport().get_visible_rect().size
        offset = (screen / 2 - room.get_center()) / pitch
        self._camera.size = screen.y / pitch
        self._camera.position = Vector3(offset.x, -offset.y, self._camera.position.z)
        self._tools.hang_beside(board, screen / pitch, -offset.y)
        self._tools.hang_above(board, room.size.y / pitch)
