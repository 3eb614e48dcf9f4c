"""The orthographic camera, and the room and the cat around the board."""

from godot import Camera3D, Node3D, Rect2, Vector2, Vector3, export, exposed, onready

from scripts.puzzle.stage.scenery import Scenery
from scripts.wood_bolts.framing import Framing
from scripts.wood_bolts.settings.decor import Decor

_SIGN_ABOVE = Vector3(-0.85, 1.5, 0.3)
_SIGN_BESIDE = Vector3(-1.05, 1.05, 0.3)
_SMALLEST_VIEW = Vector2(8.5, 14)  # A window shows at least this much of the room.


@exposed
class Stage(Node3D):
    scenery = export(Scenery)
    cat = export(Node3D)

    _camera = onready(Camera3D, "Camera")

    def __init__(self) -> None:
        self._framed: tuple[Framing, Rect2] | None = None

    def _ready(self) -> None:
        self.scenery.changed.connect(self._arrange_room)

    def frame(self, framing: Framing, room: Rect2) -> None:
        """Put the board where the framing says, and the chapter's things around it."""
        screen = self.get_viewport().get_visible_rect().size
        offset = (screen / 2 - framing.centre) / framing.pitch
        self._camera.size = screen.y / framing.pitch
        self._camera.position = Vector3(offset.x, -offset.y, self._camera.position.z)
        self._framed = framing, room
        self._arrange_room()

    def _arrange_room(self) -> None:
        if self._framed is None:
            return
        framing, room = self._framed
        screen = self.get_viewport().get_visible_rect().size
        unit_px = min(screen / _SMALLEST_VIEW)
        scale = unit_px / framing.pitch
        eye = self._camera.position
        self.scenery.position = Vector3(
            eye.x, eye.y - self._camera.size / 2, self.scenery.position.z
        )
        self.scenery.scale = Vector3.ONE * scale
        board = framing.rect
        corner = Vector2(board.position.x - screen.x / 2, screen.y - board.end.y)
        decor = self.scenery.setting
        assert isinstance(decor, Decor)
        seat, size = decor.arrange(
            screen / unit_px,
            Rect2(corner / unit_px, board.size / unit_px),
            (board.position.y - room.position.y) / unit_px,
        )
        place = self.scenery.transform * seat
        self.cat.position = Vector3(place.x, place.y, self.cat.position.z)
        self.cat.scale = Vector3.ONE * size * scale
        # On top of the board, a sign above the cat would be half under the heading.
        is_on_board = screen.y > screen.x and seat.y > 1
        self.cat.get_node("Signs").position = _SIGN_BESIDE if is_on_board else _SIGN_ABOVE
