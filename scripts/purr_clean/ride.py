import math

from godot import (
    AnimationPlayer,
    CPUParticles3D,
    Label3D,
    Node3D,
    Vector3,
    angle_difference,
    exposed,
    onready,
)

from scripts.companions.cat import Cat
from scripts.companions.vacuum_model import VacuumModel
from scripts.services.autoload import autoload
from scripts.services.settings import Settings
from scripts.services.sound import Sound

_SPRING = 170.0
_DAMPING = 11.0
_SECONDS_TO_LOOK_BACK = 1.2
_SECONDS_TO_PURR = 5.0


@exposed
class Ride(Node3D):
    """How driving looks: tilt, bob and squash, and a cat that reacts and looks back at rest."""

    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _cat = onready(Cat, "Rider/Cat")
    _model = onready(VacuumModel, "Rider/VacuumModel")
    _emote = onready(Label3D, "%Emote")
    _emote_animations = onready(AnimationPlayer, "%Emote/Animations")
    _bubbles = onready(CPUParticles3D, "%Bubbles")

    def __init__(self) -> None:
        self._pace = 0.0
        self._phase = 0.0
        self._rested = 0.0
        self._cat_turn = 0.0
        # Pitch, stretch and roll hang on one spring.
        self._pose = Vector3()
        self._pose_speed = Vector3()

    def hop(self) -> None:
        self._pose_speed += Vector3(-2.5, 3.2, 0)
        self._rested = 0.0
        self._cat.startle()
        self._sound.play("purr_clean/hop")

    def land(self) -> None:
        self._pose_speed += Vector3(1.0, -3.6, 0)
        self._sound.play("purr_clean/land")

    def bump(self) -> None:
        self._pose_speed += Vector3(2.6, -0.8, 0)
        self._sound.play("purr_clean/bump")
        self.recoil("💫")

    def recoil(self, emote: str) -> None:
        self._cat.wince()
        self._show_emote(emote)

    def delight(self, emote: str) -> None:
        self.cheer()
        self._show_emote(emote)

    def sneeze(self) -> None:
        self._cat.sneeze()
        self._show_emote("💨")

    def dance(self) -> None:
        self._rested = _SECONDS_TO_LOOK_BACK
        self._cat.dance()
        self._show_emote("🎵")

    def cheer(self) -> None:
        self._pose_speed += Vector3(0, 2.0, 0)
        self._cat.cheer()

    def sway(self, pace: float, turning: float, delta: float) -> None:
        """`pace` is the share of the top speed, and `turning` is in radians per second."""
        surge = (pace - self._pace) / delta
        self._pace = pace
        still = self._settings.values.reduced_motion
        if still:
            self._pose = self._pose_speed = Vector3()
            bob = 0.0
        else:
            self._phase += 15 * delta
            bob = pace * math.sin(self._phase)
            lean = Vector3(_limited(-0.025 * surge, 0.12), 0, _limited(0.03 * turning * pace, 0.15))
            self._pose_speed += (
                (lean - self._pose) * _SPRING - self._pose_speed * _DAMPING
            ) * delta
            self._pose += self._pose_speed * delta
        pose = self._pose
        self.position = Vector3(0, 0.0 if still else 0.022 * (pace + bob), 0)
        self.rotation = Vector3(pose.x + 0.012 * bob, 0, pose.z)
        self.scale = Vector3(1 - pose.y / 2, 1 + pose.y, 1 - pose.y / 2)
        self._model.roll(pace)
        self._bubbles.emitting = pace > 0.5 and not still
        self._look_back(pace, delta)

    def _show_emote(self, emote: str) -> None:
        self._emote.text = emote
        self._emote_animations.stop()
        self._emote_animations.play("pop")

    def _look_back(self, pace: float, delta: float) -> None:
        before = self._rested
        self._rested = 0.0 if pace > 0.05 else self._rested + delta
        if before < _SECONDS_TO_PURR <= self._rested:
            self._cat.purr()
        wanted = 0.0
        if self._rested > _SECONDS_TO_LOOK_BACK:
            camera = self.to_local(self.get_viewport().get_camera_3d().global_position)
            wanted = math.atan2(camera.x, camera.z)
        self._cat_turn += angle_difference(self._cat_turn, wanted) * (1 - math.exp(-6 * delta))
        self._cat.rotation = Vector3(0, self._cat_turn, 0)


def _limited(value: float, limit: float) -> float:
    return min(max(value, -limit), limit)
