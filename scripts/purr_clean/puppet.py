"""Shows one figure of a twist: it pops in and out, faces where it walks, and bobs."""

import math

from godot import (
    Basis,
    CPUParticles3D,
    MeshInstance3D,
    Node3D,
    PackedScene,
    ShaderMaterial,
    Transform3D,
    Vector3,
    angle_difference,
    load,
)

from scripts.purr_clean.nodes import drop_shadows
from scripts.rules.purr_clean.twists.base import Figure

_SHADOWLESS = ("markers/cup", "markers/lantern", "markers/socket")
_SPRING = 0.07
_DAMPING = 0.76
_FLOATING_HEIGHT = 2.1


def scene_of(look: str) -> str:
    if "/" in look:
        return f"res://assets/models/purr_clean/{look}.glb"
    return f"res://scenes/purr_clean/twists/{look}.tscn"


class Puppet:
    def __init__(self, figure: Figure, parent: Node3D, still: bool) -> None:
        self._figure = figure
        self._node: Node3D = load(scene_of(figure.look), PackedScene).instantiate()
        parent.add_child(self._node)
        self._is_flat = self._node.is_in_group("flat")
        self._is_model = "/" in figure.look
        self._walks = figure.look.startswith(("runners/", "mess/"))
        if figure.look in _SHADOWLESS:
            drop_shadows(self._node)
        self._size = figure.size if figure.is_shown else 0.0
        self._growth = 0.0
        self._spot = figure.spot
        self._heading = 0.0
        self._tick = 0
        self._shown: object = None
        self._node.visible = figure.is_shown
        self.keep_still(still)
        self.follow_rules()
        self._node.reset_physics_interpolation()

    def keep_still(self, still: bool) -> None:
        self._is_still = still
        for part in (self._node, *self._node.get_children()):
            if isinstance(part, CPUParticles3D):
                part.emitting = not still
            elif isinstance(part, MeshInstance3D) and self._is_flat:
                paint = part.get_active_material(0)
                assert isinstance(paint, ShaderMaterial)
                paint.set_shader_parameter("motion", float(not still))

    def follow_rules(self) -> None:
        figure = self._figure
        wanted = figure.size if figure.is_shown else 0.0
        floats = figure.height > _FLOATING_HEIGHT and not self._is_still
        state = (figure.spot, figure.height, figure.end)
        if self._size == wanted and (not wanted or (state == self._shown and not floats)):
            return
        self._shown = state
        self._tick += 1
        was_hidden = self._size == 0
        self._grow(wanted)
        if was_hidden != (self._size == 0):
            self._node.visible = was_hidden
        if self._size:
            self._place(floats)
        if was_hidden:
            self._node.reset_physics_interpolation()

    def _grow(self, wanted: float) -> None:
        self._growth = (self._growth + (wanted - self._size) * _SPRING) * _DAMPING
        self._size += self._growth
        has_settled = abs(wanted - self._size) + abs(self._growth) < 0.01
        springs = (self._is_model or self._is_flat) and not self._is_still
        if has_settled or self._size <= 0 or not springs:
            self._size = wanted
            self._growth = 0.0

    def _place(self, floats: bool) -> None:
        figure = self._figure
        x, z = figure.spot
        height = figure.height + (0.1 * math.sin(self._tick * 0.05 + x) if floats else 0.0)
        scale = Vector3(self._size, 1 if self._is_flat else self._size, self._size)
        if figure.end is not None:
            self._heading = math.atan2(figure.end[0] - x, figure.end[1] - z)
            scale = Vector3(self._size, 1, max(math.dist(figure.spot, figure.end), 0.01))
        elif self._walks and 0.004 < math.dist(figure.spot, self._spot) < 0.5:
            ahead = math.atan2(x - self._spot[0], z - self._spot[1])
            self._heading += 0.25 * angle_difference(self._heading, ahead)
            height += 0.0 if self._is_still else 0.14 * abs(math.sin(self._tick * 0.22))
        self._spot = figure.spot
        turn = Basis(Vector3(0, 1, 0), self._heading) * Basis.from_scale(scale)
        self._node.transform = Transform3D(turn, Vector3(x, height, z))
