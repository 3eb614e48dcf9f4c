from godot import (
    AABB,
    Camera3D,
    Node3D,
    PackedScene,
    Tween,
    Vector2,
    Vector3,
    export,
    exposed,
    onready,
    signal,
)

from scripts.services.autoload import autoload
from scripts.services.settings import Settings


@exposed
class HubToy(Node3D):
    """Something on the workbench that answers a touch."""

    size = export(Vector3, default=Vector3(2.6, 2.9, 2.0))

    chosen = signal()

    _settings = autoload(Settings)
    _body = onready(Node3D, "Body")

    def __init__(self) -> None:
        self._hovered = False
        self._tween: Tween | None = None

    def show_model(self, model: PackedScene) -> None:
        self._body.add_child(model.instantiate())

    def is_under(self, camera: Camera3D, position: Vector2) -> bool:
        size = self.size * self.scale
        box = AABB(self.global_position - Vector3(size.x / 2, 0, size.z / 2), size)
        ray = camera.project_ray_origin(position), camera.project_ray_normal(position)
        return box.intersects_ray(*ray) is not None

    def set_hovered(self, hovered: bool) -> None:
        if hovered and not self._hovered:
            self.bounce()
        self._hovered = hovered

    def choose(self) -> None:
        self.bounce()
        self.chosen.emit()

    def bounce(self) -> None:
        if self._settings.values.reduced_motion:
            return
        if self._tween is not None:
            self._tween.kill()
        self._tween = tween = self.create_tween().set_ease(Tween.EASE_OUT)
        squash = tween.tween_property(self._body, "scale", Vector3(1.07, 0.9, 1.07), 0.08)
        squash.set_trans(Tween.TRANS_SINE)
        spring = tween.tween_property(self._body, "scale", Vector3(1, 1, 1), 0.7)
        spring.set_trans(Tween.TRANS_ELASTIC)
