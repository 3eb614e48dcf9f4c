"""The threaded rod that the plates sit on, and the ornament that crowns it."""

import math

from godot import (
    CPUParticles3D,
    Mesh,
    MeshInstance3D,
    Node3D,
    Transform3D,
    Tween,
    Vector3,
    exposed,
    onready,
)

from scripts.unbolt import measures


@exposed(tool=True)
class Spindle(Node3D):
    _rod = onready(Node3D, "%Rod")
    _top = onready(Node3D, "%Top")
    _topper = onready(MeshInstance3D, "%Topper")
    _confetti = onready(CPUParticles3D, "%Confetti")

    def __init__(self) -> None:
        self._twirl: Tween | None = None
        self._tip = Vector3.ZERO

    def fit(self, plates: int, topper: Mesh) -> None:
        top = measures.spindle_top(plates)
        self._rod.position = Vector3(0, measures.SPINDLE_FOOT, 0)
        self._rod.scale = Vector3(1, (top - measures.SPINDLE_FOOT) / measures.SPINDLE_LENGTH, 1)
        self._topper.mesh = topper
        self._tip = Vector3(0, top, 0)

    def _ready(self) -> None:
        self._top.global_transform = Transform3D().translated(self.to_global(self._tip))

    def celebrate(self, delay: float) -> None:
        self._twirl = self.create_tween()
        self._twirl.tween_interval(delay)
        self._twirl.tween_callback(self._throw_confetti)
        spin = self._twirl.tween_property(self._topper, "rotation:y", 3 * math.tau, 1.6)
        spin.set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)

    def stop_celebrating(self) -> None:
        if self._twirl is not None:
            self._twirl.kill()
        self._topper.rotation = Vector3.ZERO
        self._confetti.hide()

    def _throw_confetti(self) -> None:
        self._confetti.show()
        self._confetti.restart()
