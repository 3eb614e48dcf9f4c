"""One plank in motion."""

from math import sqrt
from typing import Final

from scripts.rules.wood_bolts.shape import CORNER_RADIUS, Box, Point, Shape
from scripts.rules.wood_bolts.state import Pose, is_fixed

STEP: Final = 1.0 / 60.0
GRAVITY: Final = 55.0
TOP_SPEED: Final = 27.0
"""No point of a plank moves faster, so a step covers less than half a bar and half a screw."""
BALANCED: Final = 0.12
"""A hinge this close to the centre of mass holds the plank at any angle."""

# The damping ratio of a hinge grows while it swings: lively at first, then soon at rest.
_FIRST_DAMPING: Final = 0.1
_DAMPING_PER_SECOND: Final = 0.5
_LAST_DAMPING: Final = 0.8
_BALANCED_FREQUENCY: Final = 5.0
_GRAIN: Final = 1e5
"""A resting pose is rounded to the inverse of this."""


class Body:
    """A loose plank turns about its centre of mass, and a hinged one about its screw.

    That point is the body's origin, so a hinge needs no constraint: it is an origin that no
    impulse can move.
    """

    def __init__(self, index: int, shape: Shape, pose: Pose, hinge: Point, anchor: Point) -> None:
        """`hinge` is the origin on the board, and `anchor` the same point on the plank."""
        self.index = index
        self.start = pose
        self.movable = not is_fixed(pose.pins)
        self.hinged = self.movable and pose.pins != 0
        self.awake = False
        self.gone = False
        self.arrived = False
        """It is gone into its pocket or cup, or onto the magnet, and not off the board."""
        self.x = hinge[0]
        self.y = hinge[1]
        norm = sqrt(pose.cos * pose.cos + pose.sin * pose.sin)
        self.cos = pose.cos / norm
        self.sin = pose.sin / norm
        self.vx = 0.0
        self.vy = 0.0
        self.spin = 0.0

        ax, ay = anchor
        self._mass_x = -ax
        self._mass_y = -ay
        self.lever = sqrt(ax * ax + ay * ay)
        inertia = shape.inertia + shape.mass * self.lever * self.lever
        self.inverse_mass = 0.0 if pose.pins else 1.0 / shape.mass
        self.inverse_inertia = 1.0 / inertia if self.movable else 0.0
        swings = self.lever > BALANCED
        self._gravity_per_lever = GRAVITY * shape.mass / inertia if swings else 0.0
        self.frequency = (
            sqrt(self._gravity_per_lever * self.lever) if swings else _BALANCED_FREQUENCY
        )
        """The frequency of small swings, in radians a second. Damping is in proportion to it."""

        self._local: list[Box] = [
            (x - ax, y - ay, ux, uy, length, width) for x, y, ux, uy, length, width in shape.boxes
        ]
        self._placed: list[Box] = []
        self.bulge = shape.radius - CORNER_RADIUS
        """How much wider than a plank's its rounded rim is."""
        farthest = 0.0
        for x, y in shape.outline:
            farthest = max(farthest, (x - ax) * (x - ax) + (y - ay) * (y - ay))
        self.reach = sqrt(farthest)

        self.stride = 0.0
        """No point of the plank moves farther than this in the coming step."""
        self.travel = 0.0
        """The strides so far. A gap cannot close before the travel has grown by as much."""
        self.age = 0
        """The number of steps since it woke."""
        self.calm = 0
        """The number of steps in a row in which it has hardly moved."""
        self.nudges = 0
        self.last_nudge = 0.0

    def mass_offset(self) -> Point:
        """The vector from the origin to the centre of mass."""
        return (
            self._mass_x * self.cos - self._mass_y * self.sin,
            self._mass_x * self.sin + self._mass_y * self.cos,
        )

    def upright(self, dx: float, dy: float) -> Point:
        """A vector of the board, turned so that the pull on this body points down."""
        return dx, dy

    def weight_offset(self) -> Point:
        dx, dy = self.mass_offset()
        return self.upright(dx, dy)

    def roll_about(self, height: float) -> None:
        """Take the speed at which its spin rolls it about a point this far under its centre."""
        self.vx = -self.spin * height

    def accelerate(self) -> None:
        self.age += 1
        if self.hinged:
            ratio = min(_FIRST_DAMPING + _DAMPING_PER_SECOND * STEP * self.age, _LAST_DAMPING)
            self.spin -= self._gravity_per_lever * self._overhang() * STEP
            self.spin /= 1.0 + 2.0 * ratio * self.frequency * STEP
        else:
            self.vy -= GRAVITY * STEP
        self.limit_speed()

    def _overhang(self) -> float:
        """How far to the side of its hinge its weight hangs."""
        return self._mass_x * self.cos - self._mass_y * self.sin

    def limit_speed(self) -> None:
        speed = sqrt(self.vx * self.vx + self.vy * self.vy) + abs(self.spin) * self.reach
        if speed > TOP_SPEED:
            share = TOP_SPEED / speed
            self.vx *= share
            self.vy *= share
            self.spin *= share
            speed = TOP_SPEED
        self.stride = speed * STEP

    def advance(self, share: float) -> None:
        """Move by a share of one step."""
        seconds = STEP * share
        self.x += self.vx * seconds
        self.y += self.vy * seconds
        # A rotation by the tangent of the half angle needs no trigonometry.
        half = self.spin * seconds * 0.5
        scale = 1.0 / (1.0 + half * half)
        cos = (1.0 - half * half) * scale
        sin = 2.0 * half * scale
        self.cos, self.sin = self.cos * cos - self.sin * sin, self.sin * cos + self.cos * sin
        self.travel += self.stride * share
        self._placed = []

    def hang_straight(self) -> None:
        self.cos = -self._mass_y / self.lever
        self.sin = -self._mass_x / self.lever
        self.travel += 0.1
        self._placed = []

    def stop(self) -> None:
        self.awake = False
        self.vx = self.vy = self.spin = self.stride = 0.0

    def boxes(self) -> list[Box]:
        """Its boxes on the board."""
        placed = self._placed
        if not placed:
            cos, sin = self.cos, self.sin
            for x, y, ux, uy, length, width in self._local:
                cx, cy = self.x + x * cos - y * sin, self.y + x * sin + y * cos
                placed.append((cx, cy, ux * cos - uy * sin, ux * sin + uy * cos, length, width))
        return placed

    def top(self) -> float:
        highest = -1e9
        for _, y, ux, uy, length, width in self.boxes():
            highest = max(highest, y + abs(uy) * length + abs(ux) * width)
        return highest + CORNER_RADIUS

    def pose(self) -> Pose:
        """It is rounded, so that equal positions reached by different ways compare equal."""
        dx, dy = self.mass_offset()
        x, y = _rounded(self.x + dx), _rounded(self.y + dy)
        return Pose(x, y, _rounded(self.cos), _rounded(self.sin), self.start.pins)


def _rounded(value: float) -> float:
    return round(value * _GRAIN) / _GRAIN
