from godot import Node, Node3D, export, exposed, onready

from scripts.services.autoload import autoload
from scripts.services.settings import Settings


@exposed
class Setting(Node3D):
    """The place in which a chapter is played. All that moves in it is driven from `Motion`."""

    music = export(str, default="")
    """Its name under assets/audio."""

    _options = autoload(Settings)
    _motion = onready(Node3D, "Motion")

    def _ready(self) -> None:
        self._options.changed.connect(self._apply_options)
        self._apply_options()

    def _apply_options(self) -> None:
        still = self._options.values.reduced_motion
        self._motion.visible = not still
        self._motion.process_mode = (
            Node.PROCESS_MODE_DISABLED if still else Node.PROCESS_MODE_INHERIT
        )
