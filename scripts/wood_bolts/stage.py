"""The wall, the light and the orthographic camera."""

from godot import Camera3D, Node3D, Rect2, Vector3, exposed, onready

from scripts.wood_bolts.framing import Framing
from scripts.wood_bolts.wall_tools import WallTools


@exposed
class Stage(Node3D):
    _camera = onready(Camera3D, "Camera")
    _tools = onready(WallTools, "WallTools")

    def frame(self, framing: Framing, room: Rect2) -> None:
        """Put the board where the framing says, and hang tools on the wall around it."""
        screen = self.get_viewport().get_visible_rect().size
        offset = (screen / 2 - framing.centre) / framing.pitch
        self._camera.size = screen.y / framing.pitch
        self._camera.position = Vector3(offset.x, -offset.y, self._camera.position.z)
        self._tools.hang_beside(framing.size, screen / framing.pitch, -offset.y)
        above = framing.rect.position.y - room.position.y
        self._tools.hang_above(framing.size, above / framing.pitch)
