import math

from godot import Node3D, Vector3, export, exposed, is_instance_valid, onready

from scripts.purr_clean.litter import Litter
from scripts.purr_clean.mess import Mess
from scripts.purr_clean.vacuum import Vacuum
from scripts.services.autoload import autoload
from scripts.services.settings import Settings
from scripts.services.sound import Sound


@exposed
class Guide(Node3D):
    """Points to the nearest mess, when asked or after a long search, until the next pickup."""

    patience_seconds = export(float, default=18.0, range=(1, 120, 1))

    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _arrow = onready(Node3D, "Arrow")
    _pin = onready(Node3D, "Pin")

    def __init__(self) -> None:
        self._searched = 0.0
        self._target: Mess | None = None

    def ask(self) -> None:
        self._searched = self.patience_seconds
        self._sound.play("ui/hint")

    def rest(self) -> None:
        self._searched = 0.0
        self._choose(None)

    def point(self, vacuum: Vacuum, litter: Litter, delta: float) -> None:
        self._searched += delta
        waited = self._searched - self.patience_seconds
        if waited < 0:
            return
        x, z = vacuum.spot
        target = litter.nearest((x, z))
        if target is not None:
            still = self._settings.values.reduced_motion
            bounce = 0.0 if still else 0.25 * abs(math.sin(waited * 4))
            away = Vector3(target.spot[0] - x, 0, target.spot[1] - z).normalized()
            self._arrow.position = Vector3(x, 0, z) + away * (1.45 + bounce)
            self._arrow.rotation = Vector3(0, math.atan2(away.x, away.z), 0)
            self._pin.position = target.position + Vector3(0, 1.75 + bounce, 0)
        self._choose(target)

    def _choose(self, target: Mess | None) -> None:
        if target is self._target:
            return
        if self._target is not None and is_instance_valid(self._target):
            self._target.remove_from_group("hinted")
        if target is not None:
            target.add_to_group("hinted")
        self._target, self.visible = target, target is not None
        self.reset_physics_interpolation()
