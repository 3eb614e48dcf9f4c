from godot import (
    Color,
    CPUParticles3D,
    MeshInstance3D,
    Node3D,
    Tween,
    Vector2,
    Vector3,
    exposed,
    onready,
)

from scripts.hub.mesh_store import MeshStore, Part
from scripts.rules.home.home import Placement
from scripts.rules.home.pieces import Kind
from scripts.rules.home.spaces import COLUMNS, ROWS
from scripts.services.autoload import autoload
from scripts.services.settings import Settings
from scripts.ui.shaders import shader_of

_FREE = Color(0.2, 0.78, 0.5, 0.75)
_TAKEN = Color(0.9, 0.2, 0.3, 0.85)
_LIFT = 0.22


@exposed
class HeldPiece(Node3D):
    """The piece that is being placed. It hovers over its footprint, on the floor's grid."""

    _settings = autoload(Settings)
    _model = onready(MeshInstance3D, "Shown/Model")
    _footprint = onready(MeshInstance3D, "Shown/Footprint")
    _grid = onready(MeshInstance3D, "Shown/Grid")
    _shown = onready(Node3D, "Shown")
    _puff = onready(CPUParticles3D, "Puff")

    def __init__(self) -> None:
        self._tween: Tween | None = None

    def show_placement(self, placement: Placement, is_free: bool, store: MeshStore) -> None:
        is_held = self._shown.visible and self._footprint.visible
        glides = is_held and not self._settings.values.reduced_motion
        self._shown.visible = placement.piece.kind is not Kind.PAINT
        if not self._shown.visible:
            return
        part = Part.of_piece(placement)
        away = Vector3(0, 1, 0) if placement.is_on_floor else Vector3(0, 0, 1)
        goal = store.transform(part).translated(away * _LIFT)
        self._model.mesh = store.mesh(part.model)
        if self._tween is not None:
            self._tween.kill()
        if glides:
            self._tween = self.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
            self._tween.tween_property(self._model, "transform", goal, 0.18)
        else:
            self._model.transform = goal
        self._mark_footprint(placement, is_free, away)
        first_row = placement.space.first_row
        middle = placement.space.cell_position((COLUMNS - 1) / 2, (ROWS - 1 + first_row) / 2)
        self._grid.visible = placement.is_on_floor
        _spread(self._grid, Vector3(*middle) + away * 0.06, COLUMNS, ROWS - first_row)

    def let_go(self) -> None:
        self._shown.hide()

    def land(self, placement: Placement, store: MeshStore) -> None:
        """It drops into its place, and so covers the frames that the house needs to take it in."""
        if placement.piece.kind is not Kind.PAINT:
            self._shown.show()
            self._footprint.hide()
            self._grid.hide()
            if self._tween is not None:
                self._tween.kill()
            goal = store.transform(Part.of_piece(placement))
            self._tween = self.create_tween()
            self._tween.tween_property(self._model, "transform", goal, 0.1)
            self._tween.tween_callback(self.let_go).set_delay(0.1)
        if not self._settings.values.reduced_motion:
            self._puff.position = Vector3(*placement.position) + Vector3(0, 0.4, 0.4)
            self._puff.restart()

    def _mark_footprint(self, placement: Placement, is_free: bool, away: Vector3) -> None:
        self._footprint.show()
        self._footprint.rotation_degrees = Vector3(0 if placement.is_on_floor else 90, 0, 0)
        _spread(self._footprint, Vector3(*placement.position) + away * 0.08, *placement.size)
        if not placement.is_on_floor:
            self._footprint.scale = Vector3(1.4, 1, 1.4)
        material = shader_of(self._footprint)
        material.set_shader_parameter("color", _FREE if is_free else _TAKEN)
        material.set_shader_parameter("striped", not is_free)


def _spread(patches: MeshInstance3D, middle: Vector3, columns: int, rows: int) -> None:
    patches.position = middle
    patches.scale = Vector3(columns, 1, rows)
    shader_of(patches).set_shader_parameter("cells", Vector2(columns, rows))
