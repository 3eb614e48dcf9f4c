from godot import (
    AABB,
    Node3D,
    PackedScene,
    Tween,
    Vector3,
    export,
    exposed,
    onready,
    signal,
)

from scripts.hub.target import standing_box
from scripts.services.autoload import autoload
from scripts.services.settings import Settings

_BENCH = Vector3(0, 0.7, -1.8)
_BENCH_WIDTH = 8.4
_TOY_WIDTH = 4.2  # A toy takes this much of the bench, with its margins, before it is scaled.


@exposed
class HubToy(Node3D):
    """Something on the workbench that answers a touch."""

    size = export(Vector3, default=Vector3(2.6, 2.9, 2.0))

    chosen = signal()

    _settings = autoload(Settings)
    _body = onready(Node3D, "Body")

    def __init__(self) -> None:
        self._tween: Tween | None = None

    def show_model(self, model: PackedScene) -> None:
        self._body.add_child(model.instantiate())

    def stand_on_bench(self, place: int, places: int) -> None:
        pitch = _BENCH_WIDTH / places
        self.position = _BENCH + Vector3(pitch * (place + 0.5) - _BENCH_WIDTH / 2, 0, 0)
        self.scale = Vector3(1, 1, 1) * pitch / _TOY_WIDTH

    @property
    def box(self) -> AABB:
        return standing_box(self.position, self.size * self.scale)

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
