import math

from godot import Camera3D, Node3D, Vector2, Vector3, export, exposed, onready

from scripts.puzzle.puzzle_flow import PuzzleFlow
from scripts.unbolt.hud import UnboltHud

_CAT_REACH = Vector3(0.8, 1, 0)  # The cat is in view if this point of it is.
_SWING_Z = -3.4  # This is behind the table, so the cat never hides a bolt.
_SWING_PX = 42.0  # This is the size of one of the cat's units.
_SWING_CORNER_PX = Vector2(-38, 80)
_REDO_PX = 54.0


@exposed
class Perch(Node3D):
    """Seats the cat on the table, or on a swing if that corner of it cannot be seen."""

    camera = export(Camera3D)
    hud = export(UnboltHud)
    flow = export(PuzzleFlow)

    _swing = onready(Node3D, "Swing")

    def __init__(self) -> None:
        self._seated_for: Vector3 | None = None

    def _ready(self) -> None:
        self._on_table = self.transform
        self.flow.changed.connect(self._take_seat)
        self.hud.stage_changed.connect(self._take_seat, Node3D.CONNECT_DEFERRED)

    def _process(self, _delta: float) -> None:
        if self.camera.position != self._seated_for:
            self._take_seat()

    def _take_seat(self) -> None:
        if not self.is_inside_tree():
            return
        self._seated_for = self.camera.position
        window = self.get_viewport().get_visible_rect().size
        self.transform = self._on_table
        is_cut_off = self.camera.unproject_position(self.to_global(_CAT_REACH)).x > window.x
        # In a short window, the coach speaks from the table's right.
        self._swing.visible = is_cut_off or self.hud.is_short
        if self._swing.visible:
            # The Redo button appears in the same corner, and the swing makes way for it.
            seat = self.hud.corner + _SWING_CORNER_PX
            seat += Vector2(0, _REDO_PX * self.flow.can_redo)
            focal_length = window.y / 2 / math.tan(math.radians(self.camera.fov) / 2)
            ray = self.camera.project_position(seat, 1.0) - self.camera.position
            depth = (_SWING_Z - self.camera.position.z) / ray.z
            self.position = self.camera.position + ray * depth
            self.rotation = Vector3(self.camera.rotation.x, 0, 0)
            self.scale = Vector3.ONE * _SWING_PX * depth / focal_length
