import math

from godot import Camera3D, Node3D, Vector2, Vector3, export, exposed, is_instance_valid, onready

from scripts.purr_clean.litter import Litter
from scripts.purr_clean.nodes import drop_shadows, on_floor, spot_of
from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.hints import chore_errand, sweeping_errand
from scripts.rules.purr_clean.twists.base import Errand
from scripts.services.autoload import autoload
from scripts.services.settings import Settings
from scripts.services.sound import Sound

_TAP_RADIUS = 30
_GLOW_SECONDS = 6.0
_ARROW_LENGTH = 2.4


@exposed
class Guide(Node3D):
    """Points to a chore. When asked, or after a fruitless search, also to mess or else dirt."""

    patience_seconds = export(float, default=18.0, range=(1, 120, 1))

    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _arrow = onready(Node3D, "Arrow")
    _pin = onready(Node3D, "Pin")
    _ring = onready(Node3D, "Ring")

    def __init__(self) -> None:
        self._searched_seconds = 0.0
        self._glow_seconds = 0.0
        self._target: Node3D | None = None
        self._errand: Errand | None = None
        self._seconds = 0.0

    def _ready(self) -> None:
        drop_shadows(self)

    @property
    def glow(self) -> float:
        """How strongly the dirt should glow. While much is left, it is plain to see."""
        cleanliness = self._cleaning.cleanliness
        if cleanliness > 0.5 and self._glow_seconds > 0:
            return 1.0
        return 0.5 if cleanliness > 0.94 else 0.0

    def enter(self, cleaning: Cleaning) -> None:
        self._cleaning = cleaning
        self._glow_seconds = 0.0
        self.rest()

    def ask(self) -> None:
        self._searched_seconds = self.patience_seconds
        self._glow_seconds = _GLOW_SECONDS
        self._sound.play("ui/hint")

    def rest(self) -> None:
        self._searched_seconds = 0.0
        self._errand = None
        self._choose(None)

    def tapped_goal(self, camera: Camera3D, position: Vector2) -> Errand | Point | None:
        """Where the hint leads, if this tap is on what it marks."""
        if self._target is not None:
            for marker in (self._target, self._pin):
                shown_at = camera.unproject_position(marker.global_position)
                if shown_at.distance_to(position) < _TAP_RADIUS:
                    return self._errand or spot_of(self._target)
        return None

    def point(self, litter: Litter, delta: float) -> None:
        cleaning = self._cleaning
        self._glow_seconds -= delta
        self._seconds += delta
        if cleaning.brush.lifted and self._searched_seconds < self.patience_seconds:
            self._searched_seconds = 0.0
        self._searched_seconds += delta
        if self._errand is not None and self._errand.is_done():
            self.rest()
        target = self._find_target(litter)
        if target is not None:
            self._aim_at(target.position)
        self._choose(target)

    def _find_target(self, litter: Litter) -> Node3D | None:
        """A chore may be out of sight, so it is pointed out unasked."""
        cleaning = self._cleaning
        if (chore := chore_errand(cleaning)) is not None:
            self._errand = chore
        elif self._searched_seconds < self.patience_seconds:
            self._errand = None
        elif (mess := litter.nearest(cleaning.body.spot)) is not None:
            self._errand = None
            return mess
        elif self._errand is None and cleaning.dirt.left:
            self._errand = sweeping_errand(cleaning)
        if self._errand is None:
            return None
        goal = self._errand.goal()
        self._ring.position = on_floor(goal, cleaning.terrain.heights[grid.cell_at(goal)])
        return self._ring

    def _aim_at(self, goal: Vector3) -> None:
        body = self._cleaning.body
        still = self._settings.values.reduced_motion
        bounce = 0.0 if still else 0.25 * abs(math.sin(self._seconds * 4))
        away = Vector3(goal.x - body.spot[0], 0, goal.z - body.spot[1]).normalized()
        self._arrow.position = on_floor(body.spot, body.ground) + away * (1.45 + bounce)
        self._arrow.visible = math.dist((goal.x, goal.z), body.spot) > _ARROW_LENGTH
        self._arrow.rotation = Vector3(0, math.atan2(away.x, away.z), 0)
        is_overhead = self._errand is not None and self._errand.is_overhead
        self._pin.position = goal + Vector3(0, (4.0 if is_overhead else 1.9) + bounce, 0)

    def _choose(self, target: Node3D | None) -> None:
        if target is self._target:
            return
        if self._target is not None and is_instance_valid(self._target):
            self._target.remove_from_group("hinted")
        if target is not None:
            target.add_to_group("hinted")
        self._target = target
        self.visible = target is not None
        self._ring.visible = target is self._ring
        self.reset_physics_interpolation()
