"""Where one screw is, and how it moves. `Screws` draws it."""

from math import radians, tau

from godot import Node3D, Transform3D, Tween, Vector3, export, exposed, onready, signal

_LIFT_HEIGHT = 0.5
_TWIRL_SECONDS = 0.35
_SHAKE = (0.11, -0.1, 0.07, -0.04, 0.0)


@exposed(tool=True)
class Screw(Node3D):
    """The node stays over its hole; the head under it leans, spins and flies."""

    lifted_scale = export(float, default=1.1, range=(1.0, 1.5, 0.01))
    lifted_offset = export(Vector3, default=Vector3(0, 0.36, 0))
    lean_degrees = export(float, default=42.0, range=(0.0, 80.0, 1.0))
    lift_seconds = export(float, default=0.45, range=(0.1, 1.0, 0.01))
    flight_seconds = export(float, default=0.16, range=(0.05, 0.5, 0.01))
    drive_seconds = export(float, default=0.16, range=(0.05, 0.5, 0.01))

    locked = signal()

    _head = onready(Node3D, "Head")

    def __init__(self) -> None:
        self._turn = 0.0
        self._motion: Tween | None = None

    @property
    def head(self) -> Transform3D:
        return self.transform * self._head.transform

    @property
    def moving(self) -> bool:
        return self._motion is not None and self._motion.is_running()

    def put(self, at: Vector3, turn: float) -> None:
        self._stop()
        self._turn = turn
        self.position = at
        self.scale = Vector3.ONE
        self._head.position = Vector3()
        self._head.rotation = Vector3(0, 0, turn)

    def lift(self, over: Vector3, animated: bool) -> None:
        self._jump(over)
        seconds = self.lift_seconds if animated else 0.1
        spin = 2 * tau if animated else 0.0
        spun = Vector3(-radians(self.lean_degrees), 0, self._turn + spin)
        motion = self._start().set_ease(Tween.EASE_OUT)
        motion.tween_property(self, "position:z", _LIFT_HEIGHT, seconds / 2)
        motion.tween_property(self, "scale", Vector3.ONE * self.lifted_scale, seconds / 2)
        motion.tween_property(self._head, "rotation", spun, seconds)
        rise = motion.tween_property(self._head, "position", self.lifted_offset, seconds * 0.7)
        rise.set_trans(Tween.TRANS_BACK)

    def drive_into(self, at: Vector3, *, locks: bool = False) -> None:
        """Fly to a hole, if it is another, and turn down into it."""
        travels = (at.x, at.y) != (self.position.x, self.position.y)
        self._jump(at)
        self.position = Vector3(at.x, at.y, _LIFT_HEIGHT)
        motion = self._start().set_ease(Tween.EASE_OUT)
        if travels:
            motion.tween_property(
                self._head, "position", self.lifted_offset / 2, self.flight_seconds
            )
            motion.chain()
        seconds = self.drive_seconds
        motion.tween_property(self, "position:z", at.z, seconds)
        motion.tween_property(self._head, "position", Vector3(), seconds)
        motion.tween_property(self._head, "rotation", Vector3(0, 0, self._turn), seconds)
        motion.tween_property(self, "scale", Vector3.ONE, seconds).set_trans(Tween.TRANS_BACK)
        if locks:
            motion.tween_callback(self.locked.emit).set_delay(seconds / 2)

    def twirl(self, delay: float) -> None:
        """Bob up and tighten by a quarter turn, which leaves the cross as it was."""
        if self.moving:
            return
        motion = self._start().set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_BACK)
        turn = motion.tween_property(self._head, "rotation:z", self._turn, _TWIRL_SECONDS)
        turn.from_(self._turn + tau / 4).set_delay(delay)
        bob = motion.tween_property(self._head, "scale", Vector3.ONE, _TWIRL_SECONDS)
        bob.from_(Vector3.ONE * 1.25).set_delay(delay)

    def shake(self) -> None:
        """Shake to show a refusal, and stay lifted."""
        self._finish()
        motion = self._start().set_parallel(False).set_trans(Tween.TRANS_SINE)
        for reach in _SHAKE:
            motion.tween_property(self._head, "position:x", self.lifted_offset.x + reach, 0.055)

    def _jump(self, over: Vector3) -> None:
        """Move the node at once, and leave the head where it is seen."""
        seen = self._head.global_position
        self.position = Vector3(over.x, over.y, self.position.z)
        self._head.global_position = seen

    def _start(self) -> Tween:
        self._stop()
        self._head.scale = Vector3.ONE
        self._motion = self.create_tween().set_parallel().set_trans(Tween.TRANS_CUBIC)
        return self._motion

    def _finish(self) -> None:
        if self._motion and self._motion.is_running():
            self._motion.custom_step(self.lift_seconds)

    def _stop(self) -> None:
        if self._motion:
            self._motion.kill()
            self._motion = None
