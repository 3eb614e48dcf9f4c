import math

from godot import (
    AnimationPlayer,
    Node3D,
    PackedScene,
    Tween,
    Vector3,
    export,
    exposed,
    load,
    onready,
    signal,
)

from scripts.purr_clean.nodes import drop_shadows, on_floor
from scripts.rules.purr_clean.floor_plan import Point
from scripts.services.autoload import autoload
from scripts.services.settings import Settings


@exposed
class Mess(Node3D):
    """One sparkling piece of mess."""

    pull_seconds = export(float, default=0.42, range=(0.05, 2, 0.01))

    swallowed = signal()

    _settings = autoload(Settings)
    _float = onready(Node3D, "Float")
    _halo = onready(Node3D, "Halo")
    _animations = onready(AnimationPlayer, "Animations")

    def __init__(self) -> None:
        self.spot: Point = (0.0, 0.0)
        self.is_pulled = False

    def _ready(self) -> None:
        self._settings.changed.connect(self._apply_settings)
        self._apply_settings()

    def lay(self, kind: str, spot: Point) -> None:
        model = load(f"res://assets/models/purr_clean/mess/{kind}.glb", PackedScene)
        self._float.add_child(model.instantiate())
        drop_shadows(self)
        self.spot = spot
        self.position = on_floor(spot)
        self.reset_physics_interpolation()
        self._animations.play("float")
        self._animations.seek((spot[0] + spot[1] * 0.7) % 6, True)

    def pull_into(self, nozzle: Node3D) -> None:
        self.is_pulled = True
        self._halo.hide()
        start = self.position

        def step(share: float) -> None:
            eased = share * share
            arc = Vector3(0, 0.55 * math.sin(share * math.pi), 0)
            self.position = start.lerp(nozzle.global_position, eased) + arc
            self.rotation = Vector3(0, 9 * eased, 0)
            self.scale = Vector3(1, 1, 1) * max(1 - eased * share, 0.02)

        tween = self.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
        tween.tween_method(step, 0.0, 1.0, self.pull_seconds)
        tween.tween_callback(self.swallowed.emit)

    def _apply_settings(self) -> None:
        self._animations.speed_scale = 0.0 if self._settings.values.reduced_motion else 1.0
