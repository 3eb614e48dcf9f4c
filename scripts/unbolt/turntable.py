"""The base that turns, so that the fixed camera gets to see every bolt."""

import math

from godot import (
    Input,
    Node3D,
    Tween,
    Vector2,
    Vector3,
    angle_difference,
    export,
    exposed,
    move_toward,
    signal,
)

from scripts.rules.unbolt.level import Level


@exposed
class Turntable(Node3D):
    degrees_per_second = export(float, default=150.0)
    degrees_per_pixel = export(float, default=0.5)
    glide_seconds = export(float, default=0.32)

    turned = signal()
    """The player turned it."""

    def __init__(self) -> None:
        self.glides = True
        self._speed = 0.0
        self._glide: Tween | None = None
        self._goal = 0.0

    def _ready(self) -> None:
        self._home = self.rotation.y

    def _process(self, delta: float) -> None:
        wanted = Input.get_axis("turn_left", "turn_right")
        self._speed = move_toward(self._speed, wanted, delta * 10) if wanted else 0.0
        if wanted:
            self._turn(self._speed * self.degrees_per_second * delta)

    def reset(self, front: float, squarely: bool) -> None:
        """Start with whatever stands at the angle `front` towards the camera, or a little off."""
        self._stop_gliding()
        self.rotation = Vector3(0, (0.0 if squarely else self._home) - front, 0)

    def spin_in(self) -> None:
        """Spins a new contraption into its starting position."""
        start = self.rotation.y
        self.rotation = Vector3(0, start - math.pi / 2, 0)
        self._glide_to(start)

    def drag(self, relative: Vector2) -> None:
        self._turn(relative.x * self.degrees_per_pixel)

    def fling(self, relative: Vector2) -> None:
        """Catch up with a drag that has already ended."""
        self.step(relative.x * self.degrees_per_pixel)

    def step(self, degrees: float) -> None:
        """Turn by this much. Steps that come during a turn add to it."""
        gliding = self._glide is not None and self._glide.is_running()
        self._glide_to((self._goal if gliding else self.rotation.y) + math.radians(degrees))
        self.turned.emit()

    def step_round(self, level: Level, direction: int) -> None:
        """Turn by one column of a stack, or by an eighth of a turn for a figure."""
        self.step(direction * (360 / level.columns if level.plates else 45))

    def bring_into_view(self, angle: float, within_degrees: float) -> None:
        """Turns just enough for whatever stands at this angle to face the camera."""
        off = angle_difference(0.0, self.rotation.y + angle)
        excess = abs(off) - math.radians(within_degrees)
        self._stop_gliding()
        if excess > 0:
            self._glide_to(self.rotation.y - math.copysign(excess, off))

    def _turn(self, degrees: float) -> None:
        self._stop_gliding()
        self.rotation = Vector3(0, (self.rotation.y + math.radians(degrees)) % math.tau, 0)
        self.turned.emit()

    def _glide_to(self, goal: float) -> None:
        self._stop_gliding()
        self._goal = goal
        self._glide = self.create_tween()
        seconds = self.glide_seconds if self.glides else 0.0
        step = self._glide.tween_property(self, "rotation:y", goal, seconds)
        step.set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)

    def _stop_gliding(self) -> None:
        if self._glide is not None:
            self._glide.kill()
            self._glide = None
