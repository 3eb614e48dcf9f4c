from godot import CPUParticles3D, Node3D, Tween, Vector3, exposed, onready

from scripts.rules.purr_clean.task import goal_phrase
from scripts.rules.purr_clean.tour import COINS_PER_MESS
from scripts.rules.purr_clean.visits import Visit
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
    _bursts = onready(Node3D, "Bursts")
    _confetti = onready(CPUParticles3D, "Confetti")

    def __init__(self) -> None:
        self._praise: Tween | None = None
        self._bursts_used = 0

    def greet(self, visit: Visit) -> None:
        """Also ends whatever is left of the last room's celebration."""
        if self._praise is not None:
            self._praise.kill()
        for particles in (self._confetti, *self._bursts.get_children()):
            particles.hide()
        if visit.is_tidy:
            self._say_how_clean(visit)
        elif visit.tour is None:
            lines = [f"{visit.job.icon} {self.tr(visit.job.title)}"]
            if visit.job.goal is not None:
                lines.append(f"⭐ {goal_phrase(visit.job.goal).render(self.tr)}")
            self._overlays.toast("\n".join(lines), 5.0)
        else:
            greeting = self.tr(visit.tour.place.greeting)
            self._overlays.toast(greeting.format(number=visit.tour.room + 1), 3.5)

    def suggest_clicking(self) -> None:
        if self._device.kind == "mouse":
            self._overlays.toast(self.tr("You can also click the floor to drive there"), 4.0)

    def reward_pickup(self, visit: Visit, at: Vector3) -> None:
        self._overlays.toast(self.tr("✨ +{coins} coins!").format(coins=COINS_PER_MESS), 1.4)
        self._sound.play("ui/coin")
        self._device.vibrate(80 if visit.is_tidy else 25)
        self.sparkle(at)
        if visit.is_tidy:
            self.throw_confetti(at)
            self._sound.play("purr_clean/room_done")
            self._praise = self.create_tween()
            self._praise.tween_interval(_PRAISE_DELAY_SECONDS)
            self._praise.tween_callback(lambda: self._say_how_clean(visit))

    def celebrate(self, visit: Visit, at: Vector3) -> None:
        if self._praise is not None:
            self._praise.kill()
        self._say_how_clean(visit)
        self._sound.play("purr_clean/spotless")
        self._device.vibrate(150)
        self.throw_confetti(at)

    def sparkle(self, at: Vector3) -> None:
        self._bursts_used += 1
        self._emit(self._bursts.get_child(self._bursts_used % self._bursts.get_child_count()), at)

    def throw_confetti(self, at: Vector3) -> None:
        self._emit(self._confetti, at + Vector3(0, 0.6, 0))

    def _emit(self, particles: CPUParticles3D, at: Vector3) -> None:
        if not self._settings.values.reduced_motion:
            particles.position = at + Vector3(0, 0.4, 0)
            particles.show()
            particles.restart()

    def _say_how_clean(self, visit: Visit) -> None:
        if not visit.is_spotless:
            text = self.tr("The mess is gone! Now make the floor shine.")
        elif visit.tour is None:
            text = self.tr("Spotless!")
        else:
            text = self.tr("{place} is sparkling clean!").format(place=self.tr(visit.job.title))
        self._overlays.toast(text, 3.0)
