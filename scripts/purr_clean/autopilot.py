from godot import AnimationPlayer, Node, Node3D, Vector2, exposed, onready

from scripts.purr_clean.nodes import on_floor
from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.pilot import Pilot
from scripts.rules.purr_clean.twists.base import Errand


@exposed
class Autopilot(Node3D):
    """Drives to a clicked spot, or runs a clicked hint's errand, and marks where with a ring."""

    _animations = onready(AnimationPlayer, "Animations")

    def __init__(self) -> None:
        self._pilot: Pilot | None = None

    @property
    def creeps(self) -> bool:
        """A mouse has no way to go slowly, so its trips do that by themselves."""
        return self._pilot is not None and self._pilot.creeps

    def enter(self, cleaning: Cleaning) -> None:
        self._cleaning = cleaning
        self._stop()

    def go(self, goal: Errand | Point) -> None:
        self._pilot = Pilot(self._cleaning, goal)
        self._mark(self._pilot.goal)
        self.show()
        self._animations.stop()
        self._animations.play("land")

    def steer(self, by_hand: Vector2) -> Vector2:
        """Where to drive. The player's own steering always wins, and ends the trip."""
        if self._pilot is None:
            return by_hand
        if by_hand or self._pilot.is_over:
            self._stop()
            return by_hand
        if self._pilot.goal != self._marked:
            self._mark(self._pilot.goal)
        return Vector2(*self._pilot.steer())

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_APPLICATION_FOCUS_OUT:
            self._stop()

    def _mark(self, spot: Point) -> None:
        self._marked = spot
        self.position = on_floor(spot, self._cleaning.terrain.heights[grid.cell_at(spot)])

    def _stop(self) -> None:
        self._pilot = None
        self.hide()
