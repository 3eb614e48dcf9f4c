from godot import Node3D, exposed, onready

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.play import State
from scripts.unbolt.contraption import Contraption
from scripts.unbolt.framing import Framing


@exposed
class UnboltPortrait(Node3D):
    """Poses a level for its picture."""

    _camera = onready(Framing, "Camera")
    _contraption = onready(Contraption, "Turntable/Contraption")

    def show_level(self, level: Level) -> None:
        self._contraption.build(level, State())
        self._contraption.set_animated(False)
        for pip in self._contraption.pips.values():
            pip.hide()
        stage = self.get_viewport().get_visible_rect()
        margin = -0.06 * stage.size.x
        self._camera.frame(level, self._contraption.figure, stage.grow(margin), False, False)
