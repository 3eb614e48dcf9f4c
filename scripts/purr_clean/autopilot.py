from godot import AnimationPlayer, Node, Node3D, Vector2, Vector3, exposed, onready

from scripts.rules.purr_clean.floor_plan import FloorPlan, Point

_CORNER_REACH, _GOAL_REACH = 0.4, 0.15
_BRAKING_DISTANCE = 1.0


@exposed
class Autopilot(Node3D):
    """Drives round the furniture to a clicked spot, which it marks with a ring."""

    _animations = onready(AnimationPlayer, "Animations")

    def __init__(self) -> None:
        self._corners: list[Point] = []

    def learn(self, plan: FloorPlan) -> None:
        self._plan = plan
        self._stop()

    def go(self, start: Point, goal: Point) -> None:
        self._corners = self._plan.route(start, goal)
        x, z = self._corners[-1]
        self.position = Vector3(x, 0, z)
        self.show()
        self._animations.stop()
        self._animations.play("land")

    def steer(self, by_hand: Vector2, spot: Point) -> Vector2:
        """Where to drive. The player's own steering always wins, and ends the trip."""
        if not self._corners:
            return by_hand
        ahead = Vector2(*self._corners[0]) - Vector2(*spot)
        is_last = len(self._corners) == 1
        if by_hand or (is_last and ahead.length() < _GOAL_REACH):
            self._stop()
            return by_hand
        if is_last:
            return (ahead / _BRAKING_DISTANCE).limit_length()
        if ahead.length() < _CORNER_REACH:
            del self._corners[0]
        return ahead.normalized()

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_APPLICATION_FOCUS_OUT:
            self._stop()

    def _stop(self) -> None:
        self._corners = []
        self.hide()
