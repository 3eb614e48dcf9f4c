"""The orthographic camera. It fits the board into the part of the screen that the HUD leaves."""

from godot import Camera3D, Rect2, Vector2, Vector3, export, exposed

_FINGER_PX = 44.5


@exposed
class BoardCamera(Camera3D):
    gap = export(float, default=0.22, range=(0.0, 2.0, 0.01))  # Around the board, in holes.
    largest_pitch_px = export(float, default=76.0, range=(44.0, 200.0, 1.0))

    def frame(self, board: Vector2, grid: Vector2, free: Rect2) -> None:
        """Where room is short, the board's rim is given up before holes get too small to tap."""
        roomy = min(free.size.x / (board.x + 2 * self.gap), free.size.y / (board.y + self.gap))
        tight = min(free.size.x / grid.x, free.size.y / grid.y)
        pitch = min(max(roomy, min(tight, _FINGER_PX)), self.largest_pitch_px)
        screen = self.get_viewport().get_visible_rect().size
        offset = (screen / 2 - free.get_center()) / pitch
        self.size = screen.y / pitch
        self.position = Vector3(offset.x, -offset.y, self.position.z)

    @property
    def view_size(self) -> Vector2:
        return Vector2(self.get_viewport().get_visible_rect().size.aspect(), 1) * self.size
