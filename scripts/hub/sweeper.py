from godot import (
    CPUParticles3D,
    Node3D,
    PackedScene,
    ShaderMaterial,
    Tween,
    Vector3,
    export,
    exposed,
    load,
    onready,
    signal,
)

from scripts.hub.house import House
from scripts.rules.home.spaces import Space
from scripts.services.autoload import autoload
from scripts.services.display import Display
from scripts.services.settings import Settings
from scripts.services.sound import Sound

SWEEP_SECONDS = 2.2

_VACUUM = "res://scenes/companions/vacuum_model.tscn"
_FROM, _TO = -4.9, 6.3  # The edge leans, so it leaves the top of the wall last.
_ROAD = 3.9


@exposed
class Sweeper(Node3D):
    """The player's vacuum crosses a room, and behind it the room is like new."""

    before = export(ShaderMaterial)
    after = export(ShaderMaterial)
    painted = export(ShaderMaterial)

    swept = signal()

    _display = autoload(Display)
    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _house = onready(House, "../House")
    _cart = onready(Node3D, "Cart")
    _sparkles = onready(CPUParticles3D, "Sparkles")
    _confetti = onready(CPUParticles3D, "Confetti")

    def __init__(self) -> None:
        self._tween: Tween | None = None

    def sweep(self, space: Space) -> None:
        self.finish()
        self.position = Vector3(*space.origin)
        self._house.sweeping = space
        if self._settings.values.reduced_motion:
            self._celebrate()
            return
        self._house.redraw()
        room = self._house.rooms[space]
        room.worn.material_override = self.before
        if space.chapters:
            self.painted.set_shader_parameter("tint", room.wall_color)
            room.shell.material_override = self.after
            room.walls.material_override = self.painted
        self._cart.add_child(load(_VACUUM, PackedScene).instantiate())
        self._sparkles.emitting = True
        self._advance(_FROM)
        self._sound.play("purr_clean/slurp")
        self._display.stay_awake()
        self._tween = self.create_tween().set_trans(Tween.TRANS_SINE)
        self._tween.tween_method(self._advance, _FROM, _TO, SWEEP_SECONDS)
        self._tween.tween_callback(self._celebrate)

    def finish(self) -> None:
        """Show the room as restored, without waiting for the vacuum."""
        if (space := self._house.sweeping) is None:
            return
        if self._tween is not None:
            self._tween.kill()
        for vacuum in self._cart.get_children():
            vacuum.queue_free()
        self._sparkles.emitting = False
        room = self._house.rooms[space]
        room.worn.material_override = room.shell.material_override = None
        self._house.unswept.discard(space)
        self._house.sweeping = None
        self._house.redraw()
        self.swept.emit()

    def _advance(self, edge: float) -> None:
        for material in (self.before, self.after, self.painted):
            material.set_shader_parameter("edge", edge)
        self._sparkles.position = Vector3(min(edge - 0.5, _ROAD), 2.2, 0)
        self._cart.position = Vector3(max(-_ROAD, min(edge - 0.5, _ROAD)), 0.04, 1.7)
        self._cart.scale = Vector3(1, 1, 1) * max(0.01, min(edge - _FROM, _TO - edge, 0.85))

    def _celebrate(self) -> None:
        self.finish()
        self._sound.play("purr_clean/room_done")
        if not self._settings.values.reduced_motion:
            self._confetti.restart()
