from godot import AnimationPlayer, Node, Node3D, Vector2, exposed, onready

from scripts.purr_clean.room import on_floor
from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.pilot import Pilot


@exposed
class Autopilot(Node3D):
    """Drives to a clicked spot, which it marks with a ring."""

    _animations = onready(AnimationPlayer, "Animations")

    def __init__(self) -> None:
        self._pilot: Pilot | None = None

    @property
    def creeps(self) -> bool:
        """A mouse has no way to go slowly, so its trips tiptoe past a sleeper."""
        return self._pilot is not None and self._cleaning.is_near_sleeper

    def enter(self, cleaning: Cleaning) -> None:
        self._cleaning = cleaning
        self._stop()

    def go(self, goal: Point) -> None:
        self._pilot = pilot = Pilot(self._cleaning, goal)
        height = self._cleaning.terrain.heights[grid.cell_at(pilot.goal)]
        self.position = on_floor(pilot.goal, height)
        self.show()
        self._animations.stop()
        self._animations.play("land")

    def steer(self, by_hand: Vector2) -> Vector2:
        """Where to drive. The player's own steering always wins, and ends the trip."""
        if self._pilot is None:
            return by_hand
        if by_hand or self._pilot.has_arrived:
            self._stop()
            return by_hand
        return Vector2(*self._pilot.steer())

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_APPLICATION_FOCUS_OUT:
            self._stop()

    def _stop(self) -> None:
        self._pilot = None
        self.hide()
