"""One bolt. Its origin is on its cap, and +Z points away from the spindle."""

import math

import godot
from godot import (
    Basis,
    GeometryInstance3D,
    MeshInstance3D,
    Transform3D,
    Tween,
    Vector3,
    export,
    exposed,
    onready,
    smoothstep,
)

from scripts.ui.shaders import shader_of
from scripts.unbolt.parts import Parts
from scripts.unbolt.piece import Piece


@exposed(tool=True)
class Bolt(Piece):
    color = export(str, default="red")
    travel = export(float, default=0.75)
    turns = export(float, default=1.0)
    refusal_color = export(godot.Color, default=godot.Color(1.0, 0.08, 0.1))
    flash_seconds = export(float, default=0.45)

    body = onready(MeshInstance3D, "%Body")
    key = onready(MeshInstance3D, "%Key")
    _weight = onready(MeshInstance3D, "%Weight")
    _halo = onready(MeshInstance3D, "%Halo")
    _flare = onready(MeshInstance3D, "%Flare")
    _focus_ring = onready(MeshInstance3D, "%FocusRing")
    _hint_ring = onready(MeshInstance3D, "%HintRing")

    def __init__(self) -> None:
        super().__init__()
        self._seat = Transform3D()
        self._is_animated = True
        self._flash: Tween | None = None

    def fit(
        self, color: str, seat: Transform3D, parts: Parts, is_key: bool, model: str = "bolt"
    ) -> None:
        self.color = color
        self._seat = seat
        self.transform = seat
        self._meshes = parts[f"{model}_{color}"], parts["bolt_hidden"]
        self.set_sleeved(False)
        self._focus_ring.mesh = parts["focus"]
        self._hint_ring.mesh = parts["hint"]
        if is_key:
            self.key.mesh = parts["key"]

    def _ready(self) -> None:
        self._set_shader_value("phase", self.global_position.dot(Vector3(2, 3, 5)))

    def add_weight(self, parts: Parts) -> None:
        self._weight.mesh = parts["weight"]
        self._weight.visible = True
        self._halo.scale = Vector3.ONE * 1.25

    def set_sleeved(self, sleeved: bool) -> None:
        self.body.mesh = self._meshes[sleeved]

    def set_animated(self, animated: bool) -> None:
        self._is_animated = animated
        self._set_shader_value("liveliness", float(animated))
        shader_of(self._hint_ring).set_shader_parameter("pulse", 0.05 if animated else 0.0)

    def disable_shadow(self) -> None:
        self.body.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF

    def set_highlighted(self, highlighted: bool) -> None:
        self._halo.visible = highlighted
        self._set_shader_value("highlight", float(highlighted))

    def set_focused(self, focused: bool) -> None:
        self._focus_ring.visible = focused

    def set_hinted(self, hinted: bool) -> None:
        self._hint_ring.visible = hinted
        self._set_in_group("hinted", hinted)

    def refuse(self) -> None:
        self._start_flash(self.refusal_color)

    def flash_as_blocker(self) -> None:
        """Shows that this is a bolt which has to come out first."""
        self._start_flash(godot.Color.WHITE)

    def _start_flash(self, color: godot.Color) -> None:
        def fade(time: float) -> None:
            strength = 1 - time * time
            tint = godot.Color(color.r, color.g, color.b, 0.9 * strength)
            self._set_shader_value("flash", tint)
            shader_of(self._flare).set_shader_parameter("tint", tint)
            self._flare.visible = time < 1
            wiggle = math.sin(time * 3 * math.tau) * 0.3 * strength if self._is_animated else 0.0
            self.body.rotation = Vector3(0, 0, wiggle)

        if self._flash is not None:
            self._flash.kill()
        fade(0.0)
        self._flash = self.create_tween()
        self._flash.tween_method(fade, 0.0, 1.0, self.flash_seconds)

    def _on_in_place_changed(self) -> None:
        self._set_in_group("bolts", self.in_place)

    def _apply_pose(self, away: float) -> None:
        super()._apply_pose(away)
        eased = away * (0.6 + 0.4 * away)
        size = 1 - 0.9 * smoothstep(0.78, 1.0, away)
        spun = Basis(Vector3.BACK, eased * self.turns * math.tau).scaled(Vector3.ONE * size)
        self.transform = self._seat * Transform3D(spun, Vector3(0, 0, eased * self.travel))

    def _set_shader_value(self, name: str, value: float | godot.Color) -> None:
        shader_of(self.body).set_shader_parameter(name, value)

    def _set_in_group(self, group: str, member: bool) -> None:
        if member:
            self.add_to_group(group)
        elif self.is_in_group(group):
            self.remove_from_group(group)
