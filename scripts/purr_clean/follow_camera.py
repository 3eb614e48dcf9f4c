import math

from godot import (
    Basis,
    Camera3D,
    Input,
    Plane,
    Transform3D,
    Vector2,
    Vector3,
    export,
    exposed,
)

from scripts.purr_clean.vacuum import Vacuum
from scripts.rules.purr_clean.floor_plan import Point
from scripts.services.autoload import autoload
from scripts.services.settings import Settings

_FOCUS_HEIGHT = 0.8
_LOWEST = math.radians(14)
_HIGHEST = math.radians(68)
_DRAG_RADIANS_PER_PX = 0.006
_STICK_RADIANS_PER_SECOND = 2.4
_SECONDS_WITHOUT_SWING = 2.0
# For a wide and a tall window: the field of view, the pitch, and how far the view aims above.
_WIDE = Vector3(52, 36, 7.5)
_TALL = Vector3(76, 45, 5)
_WIDE_ASPECT = 1.5
_TALL_ASPECT = 0.46


@exposed
class FollowCamera(Camera3D):
    """Orbits the vacuum at a constant distance, through walls if need be."""

    distance = export(float, default=8.0, range=(4, 14, 0.1))
    stiffness = export(float, default=9.0, range=(1, 20, 0.1))
    # Radians per second by which it swings behind a vacuum that crosses the view at full speed.
    swing = export(float, default=0.35, range=(0, 2, 0.01))

    _settings = autoload(Settings)

    def __init__(self) -> None:
        self._focus = Vector3()
        self._yaw = self._pitch = self._usual_pitch = self._aim = 0.0
        self._since_look = math.inf

    def _ready(self) -> None:
        self.get_viewport().size_changed.connect(self._fit)
        self._fit()

    def snap_behind(self, vacuum: Vacuum) -> None:
        self._yaw = 0.0
        self._pitch = self._usual_pitch
        self._focus = vacuum.position + Vector3(0, _FOCUS_HEIGHT, 0)
        self._place()
        self.reset_physics_interpolation()

    def follow(self, vacuum: Vacuum, delta: float) -> None:
        self._since_look += delta
        if look := Input.get_vector("look_left", "look_right", "look_up", "look_down"):
            self._turn(look * Vector2(1, 0.6) * (_STICK_RADIANS_PER_SECOND * delta))
        if self._since_look > _SECONDS_WITHOUT_SWING and not self._settings.values.reduced_motion:
            across = vacuum.velocity.dot(self.basis.x) / vacuum.top_speed
            self._yaw -= across * self.swing * delta
        at = vacuum.position
        wanted = Vector3(at.x, _FOCUS_HEIGHT + at.y * 0.3, at.z)
        self._focus = self._focus.lerp(wanted, 1 - math.exp(-self.stiffness * delta))
        self._place()

    def drag(self, relative: Vector2) -> None:
        self._turn(relative * _DRAG_RADIANS_PER_PX)

    def to_ground(self, push: Vector2) -> Vector2:
        """Turns a direction on the screen into the world's x and z."""
        return push.rotated(-self._yaw)

    def floor_point(self, position: Vector2) -> Point | None:
        ray = self.project_ray_origin(position), self.project_ray_normal(position)
        hit = Plane(Vector3(0, 1, 0), 0.15).intersects_ray(*ray)
        return None if hit is None else (hit.x, hit.z)

    def _turn(self, by: Vector2) -> None:
        values = self._settings.values
        by *= values.look_sensitivity
        self._yaw -= -by.x if values.invert_look_x else by.x
        pitch = self._pitch + (-by.y if values.invert_look_y else by.y)
        self._pitch = min(max(pitch, _LOWEST), _HIGHEST)
        self._since_look = 0.0

    def _place(self) -> None:
        orbit = Basis.from_euler(Vector3(-self._pitch, self._yaw, 0))
        view = Basis.from_euler(Vector3(self._aim - self._pitch, self._yaw, 0))
        self.transform = Transform3D(view, self._focus + orbit.z * self.distance)

    def _fit(self) -> None:
        if not self.is_inside_tree():
            return
        aspect = self.get_viewport().get_visible_rect().size.aspect()
        tallness = (1 / aspect - 1 / _WIDE_ASPECT) / (1 / _TALL_ASPECT - 1 / _WIDE_ASPECT)
        view = _WIDE.lerp(_TALL, min(max(tallness, 0), 1))
        self.fov = view.x
        self._aim = math.radians(view.z)
        pitch = self._pitch + math.radians(view.y) - self._usual_pitch
        self._pitch = min(max(pitch, _LOWEST), _HIGHEST)
        self._usual_pitch = math.radians(view.y)
        self._place()
        self.reset_physics_interpolation()  # Otherwise the field of view stops short.
