from godot import Camera3D, Node3D, exposed, onready

from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.screws import start_state
from scripts.wood_bolts.framing import RIM
from scripts.wood_bolts.workpiece import Workpiece


@exposed
class WoodBoltsPortrait(Node3D):
    """Poses a level for its picture."""

    _camera = onready(Camera3D, "Camera")
    _workpiece = onready(Workpiece, "Workpiece")

    def show_level(self, level: Level) -> None:
        self._workpiece.build(level, start_state(level))
        self._camera.size = max(level.columns, level.rows) + 2 * RIM
