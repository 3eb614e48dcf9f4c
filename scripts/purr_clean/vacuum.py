import math

from godot import (
    AABB,
    Camera3D,
    CharacterBody3D,
    Node3D,
    Vector2,
    Vector3,
    angle_difference,
    export,
    exposed,
    onready,
)

from scripts.purr_clean.ride import Ride
from scripts.rules.purr_clean.floor_plan import Point

_HOP_MEMORY_SECONDS = 0.15
_BUMP_SPEED = 2.5
_SHADOW_HEIGHT = 0.04
_RADIUS = 0.72


@exposed
class Vacuum(CharacterBody3D):
    """The player. It collides only sideways, and its shape stays on the floor in a hop."""

    top_speed = export(float, default=5.2, range=(1, 10, 0.1))
    acceleration = export(float, default=24.0, range=(1, 60, 0.5))
    turn_rate = export(float, default=11.0, range=(1, 30, 0.5))
    hop_speed = export(float, default=7.0, range=(1, 10, 0.1))
    gravity = export(float, default=24.0, range=(15, 50, 0.5))

    nozzle = onready(Node3D, "%Nozzle")
    _ride = onready(Ride, "%Ride")
    _shadow = onready(Node3D, "%Shadow")
    _shape = onready(Node3D, "Shape")

    def __init__(self) -> None:
        self.has_moved = False
        self._heading = math.pi
        self._hop_wanted_for = self._height = self._rise = 0.0

    @property
    def spot(self) -> Point:
        at = self.position
        return at.x, at.z

    def park(self, spot: Point) -> None:
        self.position, self.velocity = Vector3(spot[0], self._height, spot[1]), Vector3()
        self._heading, self.rotation = math.pi, Vector3(0, math.pi, 0)
        self.reset_physics_interpolation()

    def hop(self) -> None:
        """A press just before landing counts too."""
        self._hop_wanted_for = _HOP_MEMORY_SECONDS

    def cheer(self) -> None:
        self._ride.cheer()

    def is_under(self, camera: Camera3D, position: Vector2) -> bool:
        box = AABB(self.position - Vector3(0.5, 0, 0.5), Vector3(1, 1.7, 1))
        ray = camera.project_ray_origin(position), camera.project_ray_normal(position)
        return box.intersects_ray(*ray) is not None

    def drive(self, wish: Vector2, delta: float) -> None:
        """`wish` is a direction in the world's x and z, up to 1 long."""
        wanted = Vector3(wish.x, 0, wish.y) * self.top_speed
        self.velocity = pushed = self.velocity.move_toward(wanted, self.acceleration * delta)
        if self.move_and_slide():
            slid = self.get_real_velocity()
            self.velocity = Vector3(slid.x, 0, slid.z)
        if pushed.distance_to(self.velocity) > _BUMP_SPEED:
            self._ride.bump()
        self._fly(delta)
        turn = self._turn_towards(wish, delta)
        self._ride.sway(self.velocity.length() / self.top_speed, turn / delta, delta)

    def _fly(self, delta: float) -> None:
        if self._hop_wanted_for > 0 and self._height == 0:
            self._rise, self._hop_wanted_for = self.hop_speed, 0.0
            self._ride.hop()
        self._hop_wanted_for -= delta
        if self._height == 0 and self._rise <= 0:
            return
        self._height = max(self._height + self._rise * delta, 0.0)
        self._rise -= self.gravity * delta
        x, z = self.spot
        self.position = Vector3(x, self._height, z)
        self._shadow.position = Vector3(0, _SHADOW_HEIGHT - self._height, 0)
        self._shape.position = Vector3(0, _RADIUS - self._height, 0)
        if self._height == 0:
            self._ride.land()

    def _turn_towards(self, wish: Vector2, delta: float) -> float:
        if not wish:
            return 0.0
        self.has_moved = True
        remaining = angle_difference(self._heading, math.atan2(wish.x, wish.y))
        turn = remaining * (1 - math.exp(-self.turn_rate * delta))
        self._heading += turn
        self.rotation = Vector3(0, self._heading, 0)
        return turn
