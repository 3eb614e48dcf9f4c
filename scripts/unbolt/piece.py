"""A part of the contraption that comes off, and goes back on when that is undone."""

from enum import Enum, auto

from godot import Node3D, Tween, export, exposed, signal


class Motion(Enum):
    SNAP = auto()
    CALM = auto()
    """With reduced motion, things happen at the usual moments, but nothing flies about."""
    FULL = auto()


@exposed(tool=True)
class Piece(Node3D):
    """Its pose follows from one number, 0 in place and 1 gone, so any motion can be cut short."""

    leave_delay = export(float, default=0.0)
    leave_seconds = export(float, default=0.38)
    return_seconds = export(float, default=0.2)

    released = signal()
    arrived = signal()

    def __init__(self) -> None:
        self.in_place = True
        self._away = 0.0
        self._motion: Tween | None = None

    def set_in_place(self, in_place: bool, motion: Motion) -> None:
        if in_place == self.in_place and motion is not Motion.SNAP:
            return
        self.in_place = in_place
        if self._motion is not None:
            self._motion.kill()
        self._on_in_place_changed()
        goal = 0.0 if in_place else 1.0
        if motion is Motion.SNAP:
            self._set_away(goal)
            return
        self._motion = tween = self.create_tween()
        seconds = self.return_seconds if in_place else self.leave_seconds
        if not in_place:
            tween.tween_interval(0.0 if self._away else self.leave_delay)
            tween.tween_callback(lambda: self.released.emit())
        tween.tween_method(
            self._set_away, self._away, goal, seconds if motion is Motion.FULL else 0.0
        )
        if not in_place:
            tween.tween_callback(lambda: self.arrived.emit())

    def _set_away(self, away: float) -> None:
        self._away = away
        self._apply_pose(away)

    def _on_in_place_changed(self) -> None:
        """Called when `in_place` has been set, before anything moves."""

    def _apply_pose(self, away: float) -> None:
        self.visible = away < 1
