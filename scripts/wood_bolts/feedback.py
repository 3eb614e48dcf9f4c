"""What is heard and felt, and the sawdust that flies."""

from godot import CPUParticles3D, Node3D, Vector3, exposed, linear_to_db, onready, signal

from scripts.rules.wood_bolts.level import Plank
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.settings import Settings
from scripts.services.sound import Sound

_SELECT_MS = 10
_LOCK_MS = 20
_ARRIVAL_MS = 30
_FULL_VOLUME_SPEED = 20.0
_DUSTY_SPEED = 8.0


@exposed
class Feedback(Node3D):
    denied = signal()

    _sound = autoload(Sound)
    _device = autoload(Device)
    _settings = autoload(Settings)
    _sawdust = onready(CPUParticles3D, "Sawdust")
    _chips = onready(CPUParticles3D, "Chips")

    def select(self, at: Vector3) -> None:
        self._sound.play("wood_bolts/select")
        self._sound.play("wood_bolts/unscrew")
        self._device.vibrate(_SELECT_MS)
        self._burst(self._sawdust, at)

    def put_down(self) -> None:
        self._sound.play("wood_bolts/select", volume_db=-3.0, pitch=0.75)

    def lock(self, at: Vector3) -> None:
        self._sound.play("wood_bolts/lock")
        self._device.vibrate(_LOCK_MS)
        self._burst(self._sawdust, at)

    def deny(self) -> None:
        self._sound.play("wood_bolts/deny")
        self.denied.emit()

    def clack(self, at: Vector3, speed: float) -> None:
        force = min(speed / _FULL_VOLUME_SPEED, 1.0)
        self._sound.play("wood_bolts/clack", volume_db=linear_to_db(force), pitch=1.15 - force / 4)
        if speed >= _DUSTY_SPEED:
            self._burst(self._chips, at)

    def ring(self, speed: float, glassy: bool) -> None:
        """Metal or a marble has struck something."""
        force = min(speed / _FULL_VOLUME_SPEED, 1.0)
        sound = "wood_bolts/tap" if glassy else "wood_bolts/clink"
        self._sound.play(sound, volume_db=linear_to_db(0.2 + 0.8 * force))

    def spring(self) -> None:
        self._sound.play("wood_bolts/spring")
        self._device.vibrate(_SELECT_MS)

    def arrive(self, piece: Plank) -> None:
        if piece.iron:
            self._sound.play("wood_bolts/magnet")
        elif piece.is_marble:
            self._sound.play("wood_bolts/cup")
        else:
            self._sound.play("wood_bolts/pocket")
        self._device.vibrate(_ARRIVAL_MS)

    def fall(self) -> None:
        self._sound.play("wood_bolts/fall")

    def _burst(self, particles: CPUParticles3D, at: Vector3) -> None:
        if not self._settings.values.reduced_motion:
            particles.position = Vector3(at.x, at.y, particles.position.z)
            particles.restart()
