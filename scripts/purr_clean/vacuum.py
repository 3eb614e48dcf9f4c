import math

from godot import AABB, Camera3D, Node3D, Vector2, Vector3, angle_difference, exposed, onready

from scripts.purr_clean.motor import Motor
from scripts.purr_clean.nodes import on_floor
from scripts.purr_clean.ride import Ride
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.floor_plan import Point

_SHADOW_HEIGHT = 0.05
_TURN_RATE_PER_GRIP = 0.46


@exposed
class Vacuum(Node3D):
    """The player. The rules move it, and this node shows where they have put it."""

    nozzle = onready(Node3D, "%Nozzle")
    ride = onready(Ride, "%Ride")
    _motor = onready(Motor, "%Motor")
    _shadow = onready(Node3D, "%Shadow")

    def __init__(self) -> None:
        self.has_moved = False
        self._heading = math.pi

    @property
    def spot(self) -> Point:
        return self._cleaning.body.spot

    @property
    def velocity(self) -> Vector3:
        x, z = self._cleaning.body.velocity
        return Vector3(x, 0, z)

    @property
    def top_speed(self) -> float:
        return self._cleaning.handling.speed

    def enter(self, cleaning: Cleaning) -> None:
        self._cleaning = cleaning
        self.park(cleaning.body.spot)

    def park(self, spot: Point) -> None:
        body = self._cleaning.body
        body.spot = spot
        body.velocity = (0.0, 0.0)
        self._heading = math.pi
        self.position = on_floor(spot, body.height)
        self.rotation = Vector3(0, math.pi, 0)
        self.reset_physics_interpolation()

    def hop(self) -> None:
        self._cleaning.body.ask_for_hop()

    def is_under(self, camera: Camera3D, position: Vector2) -> bool:
        box = AABB(self.position - Vector3(0.5, 0, 0.5), Vector3(1, 1.7, 1))
        ray = camera.project_ray_origin(position), camera.project_ray_normal(position)
        return box.intersects_ray(*ray) is not None

    def follow_rules(self, wish: Vector2, delta: float) -> None:
        """`wish` is where the player steers, in the world's x and z. The vacuum faces that way."""
        body = self._cleaning.body
        self.position = on_floor(body.spot, body.height)
        self._shadow.position = Vector3(0, _SHADOW_HEIGHT + body.ground - body.height, 0)
        turn = self._turn_towards(wish, delta)
        pace = body.speed / self.top_speed
        self.ride.sway(pace, turn / delta, delta)
        self._motor.run(pace, self._cleaning.brush, delta)

    def _turn_towards(self, wish: Vector2, delta: float) -> float:
        if not wish:
            return 0.0
        self.has_moved = True
        remaining = angle_difference(self._heading, math.atan2(wish.x, wish.y))
        rate = _TURN_RATE_PER_GRIP * self._cleaning.handling.turning
        turn = remaining * (1 - math.exp(-rate * delta))
        self._heading += turn
        self.rotation = Vector3(0, self._heading, 0)
        return turn
