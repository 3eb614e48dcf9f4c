import math

from godot import (
    Basis,
    Camera3D,
    DirectionalLight3D,
    Rect2,
    Transform3D,
    Tween,
    Vector2,
    Vector3,
    export,
    exposed,
)

from scripts.rules.home.exhibits import Stand
from scripts.rules.home.spaces import Space
from scripts.services.autoload import autoload
from scripts.services.display import Display
from scripts.services.settings import Settings

_ROOM = Vector2(9.9, 8.1)  # This much must be in sight, in world units.
_ROOM_MIDDLE = (0.0, 2.15, 0.0)
_ROOM_PITCH = 24.0
_FLOOR = Vector2(9.9, 6.6)
_FLOOR_MIDDLE = (0.0, 0.9, 0.0)
_FLOOR_PITCH = 46.0
_HOUSE = Vector2(31.0, 19.5)
_HOUSE_MIDDLE = Vector3(0, 7.0, -2.5)
_HOUSE_PITCH = 14.0
_STAND_PITCH = 12.0
_STAND_MARGIN = Vector2(0.3, 0.4)
_GLIDE_SECONDS = 0.55
_SHADOW_REACH = 14.0
_VIEW_REACH = 30.0
_DRAG_SHARE = 0.7


@exposed
class HouseCamera(Camera3D):
    """Fits a room, or a stand in it, into the part of the window that the HUD leaves free."""

    sun = export(DirectionalLight3D)

    _display = autoload(Display)
    _settings = autoload(Settings)

    def __init__(self) -> None:
        self._subject = Vector3(*_ROOM_MIDDLE)
        self._span = _ROOM
        self._pitch = _ROOM_PITCH
        self._sinks = True
        self._free = Rect2(0, 0, 1, 1)
        self._units_per_px = 1.0
        self._glide: Tween | None = None

    def show_space(self, space: Space) -> None:
        self._aim(Vector3(*space.in_house(*_ROOM_MIDDLE)), _ROOM, _ROOM_PITCH, sinks=True)

    def show_floor(self, space: Space) -> None:
        """From higher up, the rows of the floor are far enough apart for a finger."""
        self._aim(Vector3(*space.in_house(*_FLOOR_MIDDLE)), _FLOOR, _FLOOR_PITCH, sinks=True)

    def show_house(self) -> None:
        self._aim(_HOUSE_MIDDLE, _HOUSE, _HOUSE_PITCH, sinks=True)

    def show_stand(self, stand: Stand) -> None:
        front = Vector3(*stand.position) + Vector3(0, 0, 0.3)
        span = Vector2(stand.size[0], max(stand.size[1], 1.6)) + _STAND_MARGIN
        self._aim(front, span, _STAND_PITCH, sinks=False)

    def fit(self, free: Rect2, glides: bool) -> None:
        self._free = free
        self._move(glides)

    def pull(self, relative: Vector2) -> None:
        """Follow a finger, until the next move."""
        self._stop()
        shift = relative * self._units_per_px * _DRAG_SHARE
        self.transform = self.transform.translated_local(Vector3(-shift.x, shift.y, 0))

    def _aim(self, subject: Vector3, span: Vector2, pitch: float, sinks: bool) -> None:
        self._subject = subject
        self._span = span
        self._pitch = pitch
        self._sinks = sinks
        self._move(glides=True)

    def _move(self, glides: bool) -> None:
        window, free = self.get_viewport().get_visible_rect().size, self._free
        unit = max(self._span.x / window.x, self._span.y / max(free.size.y, 1))
        distance = unit * window.y / 2 / math.tan(math.radians(self.fov / 2))
        # In a tall window a room sinks, which shows what is above it rather than more lawn.
        slack = free.size.y - self._span.y / unit
        below_middle = free.get_center().y + self._sinks * slack * 0.4 - window.y / 2
        basis = Basis(Vector3(1, 0, 0), -math.radians(self._pitch))
        back = Vector3(0, below_middle * unit, distance)
        goal = Transform3D(basis, self._subject).translated_local(back)
        self._units_per_px = unit
        self.far = max(self.far, distance + _VIEW_REACH)
        self.sun.directional_shadow_max_distance = distance + _SHADOW_REACH
        self._stop()
        if glides and not self._settings.values.reduced_motion:
            self._glide = self.create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
            self._glide.tween_property(self, "transform", goal, _GLIDE_SECONDS)
            self._display.stay_awake()
        else:
            self.transform = goal

    def _stop(self) -> None:
        if self._glide is not None:
            self._glide.kill()
