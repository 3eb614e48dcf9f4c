"""The bodies that move otherwise than wood: marbles, iron and sprung bars."""

from math import sqrt
from typing import Final

from scripts.rules.wood_bolts.physics.body import GRAVITY, STEP, Body
from scripts.rules.wood_bolts.shape import Point, Shape
from scripts.rules.wood_bolts.state import Pose

# A marble is slowed sideways, so that it drops near the end of its ramp, where one expects it.
_MARBLE_DRAG: Final = 1.0 + 2.2 * STEP
_ROLLING_RESISTANCE: Final = 1.2 * STEP
# Without drag, iron that has glanced off a screw would circle the magnet.
_IRON_DRAG: Final = 1.0 + 4.0 * STEP
_SPRING_KICK: Final = 90.0 * STEP
_SPRING_SPIN: Final = 5.0
_ON_A_QUARTER: Final = 0.02
"""The sine of the angle within which a sprung bar counts as standing on a quarter turn."""
_QUARTERS: Final[list[Point]] = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)]


class Marble(Body):
    def accelerate(self) -> None:
        self.vx /= _MARBLE_DRAG
        self.spin /= _MARBLE_DRAG
        self.vx -= max(-_ROLLING_RESISTANCE, min(self.vx, _ROLLING_RESISTANCE))
        super().accelerate()

    def pose(self) -> Pose:
        """Its turn is left out, since it changes nothing."""
        pose = super().pose()
        return Pose(pose.x, pose.y, 1.0, 0.0, 0)


class Iron(Body):
    """It falls toward the magnet as wood falls toward the floor."""

    def __init__(
        self, index: int, shape: Shape, pose: Pose, hinge: Point, anchor: Point, magnet: Point
    ) -> None:
        super().__init__(index, shape, pose, hinge, anchor)
        self._magnet = magnet

    def upright(self, dx: float, dy: float) -> Point:
        x, y = self._pull()
        return dy * x - dx * y, -dx * x - dy * y

    def roll_about(self, height: float) -> None:
        x, y = self._pull()
        self.vx = self.spin * height * y
        self.vy = -self.spin * height * x

    def accelerate(self) -> None:
        if self.hinged:
            super().accelerate()
            return
        self.age += 1
        x, y = self._pull()
        self.vx = self.vx / _IRON_DRAG + GRAVITY * STEP * x
        self.vy = self.vy / _IRON_DRAG + GRAVITY * STEP * y
        self.limit_speed()

    def hang_straight(self) -> None:
        super().hang_straight()
        x, y = self._pull()
        self.cos, self.sin = -self.cos * y - self.sin * x, self.cos * x - self.sin * y

    def _overhang(self) -> float:
        return self.weight_offset()[0]

    def _pull(self) -> Point:
        dx = self._magnet[0] - self.x
        dy = self._magnet[1] - self.y
        distance = sqrt(dx * dx + dy * dy)
        return (dx / distance, dy / distance) if distance > 0.0 else (0.0, -1.0)


class SprungBar(Body):
    """A sprung bar on one screw. It turns to the next quarter, and there its ratchet locks it."""

    def __init__(
        self, index: int, shape: Shape, pose: Pose, hinge: Point, anchor: Point, way: int
    ) -> None:
        super().__init__(index, shape, pose, hinge, anchor)
        self.lever = 0.0  # The spring carries its weight, so it neither hangs nor topples.
        self._way = float(way)
        self._goal = _QUARTERS[0]
        for x, y in _QUARTERS:
            ahead = self._way * (self.cos * y - self.sin * x)
            if ahead > _ON_A_QUARTER and self.cos * x + self.sin * y >= -_ON_A_QUARTER:
                self._goal = (x, y)

    @property
    def is_on_a_quarter(self) -> bool:
        return min(abs(self.cos), abs(self.sin)) <= _ON_A_QUARTER

    @property
    def has_turned(self) -> bool:
        return self._turn_left() < 1e-3

    def accelerate(self) -> None:
        self.age += 1
        speed = min(self._way * self.spin + _SPRING_KICK, _SPRING_SPIN, self._turn_left() / STEP)
        self.spin = self._way * speed
        self.limit_speed()

    def finish_turn(self) -> None:
        self.cos, self.sin = self._goal
        self.advance(0.0)
        self.lock()

    def lock(self) -> None:
        self.stop()
        self.movable = False
        self.inverse_inertia = 0.0

    def _turn_left(self) -> float:
        """The sine of the angle that it has yet to turn through."""
        x, y = self._goal
        if self.cos * x + self.sin * y < 0.0:
            return 1.0
        return self._way * (self.cos * y - self.sin * x)
