from godot import CPUParticles3D, Node3D, Vector3, exposed, onready

from scripts.rules.purr_clean.tour import COINS_PER_MESS, Tour
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.settings import Settings
from scripts.services.sound import Sound
from scripts.ui.overlays import Overlays

_PRAISE_DELAY_SECONDS = 1.6


@exposed
class Announcer(Node3D):
    """The toasts, sounds and sparkles that greet a room, a pickup and a finished room."""

    _device = autoload(Device)
    _overlays = autoload(Overlays)
    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _burst = onready(CPUParticles3D, "Burst")
    _confetti = onready(CPUParticles3D, "Confetti")

    def __init__(self) -> None:
        self._tour = Tour()

    def greet(self, tour: Tour) -> None:
        self._tour = tour
        if tour.is_clean:
            self._praise(tour)
        else:
            self._overlays.toast(self.tr(tour.place.greeting).format(number=tour.room + 1), 3.5)

    def suggest_clicking(self) -> None:
        if self._device.kind == "mouse":
            self._overlays.toast(self.tr("You can also click the floor to drive there"), 4.0)

    def celebrate(self, tour: Tour, at: Vector3) -> None:
        self._tour, self.position = tour, at
        self._overlays.toast(self.tr("✨ +{coins} coins!").format(coins=COINS_PER_MESS), 1.4)
        self._sound.play("ui/coin")
        self._device.vibrate(80 if tour.is_clean else 25)
        if not self._settings.values.reduced_motion:
            (self._confetti if tour.is_clean else self._burst).restart()
        if tour.is_clean:
            self._sound.play("purr_clean/room_done")
            later = self.create_tween().tween_callback(lambda: self._praise(tour))
            later.set_delay(_PRAISE_DELAY_SECONDS)

    def _praise(self, tour: Tour) -> None:
        if tour is self._tour:
            text = self.tr("{place} is sparkling clean!").format(place=self.tr(tour.place.name))
            self._overlays.toast(text, 3.0)
