from godot import Node, Node3D, export, exposed, onready

from scripts.services.autoload import autoload
from scripts.services.settings import Settings


@exposed
class Setting(Node3D):
    """The place in which a chapter is played. All that moves in it is driven from `Motion`."""

    music = export(str, default="")
    """Its name under assets/audio."""

    _settings = autoload(Settings)
    _motion = onready(Node3D, "Motion")

    def _ready(self) -> None:
        self._settings.changed.connect(self._apply_settings)
        self._apply_settings()

    def _apply_settings(self) -> None:
        still = self._settings.values.reduced_motion
        self._motion.visible = not still
        self._motion.process_mode = (
            Node.PROCESS_MODE_DISABLED if still else Node.PROCESS_MODE_INHERIT
        )
