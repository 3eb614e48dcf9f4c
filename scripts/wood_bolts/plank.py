"""One piece. The node is where the rules put it; only its slab lags behind, to ease a jump."""

from math import atan2, pi, remainder, tau
from typing import NamedTuple

from godot import (
    Node3D,
    ShaderMaterial,
    Transform3D,
    Tween,
    Vector2,
    Vector3,
    export,
    exposed,
    onready,
)

from scripts.rules.wood_bolts import level
from scripts.rules.wood_bolts.motion import EXIT_DEPTH
from scripts.rules.wood_bolts.shape import MARBLE_RADIUS
from scripts.rules.wood_bolts.state import LOST, Pose
from scripts.ui.shaders import set_uniforms
from scripts.wood_bolts.slab import Slab

GROUP = "planks"

_LAYER_GAP = 0.02
# Planks of one layer may overlap by a hair. This much depth between them stops z-fighting.
_DEPTH_STAGGER = 0.0003
_SPOTLIGHT_SECONDS = 1.5
_IN_MOTION = Pose(0, 0, 0, 0, 0)  # No real pose equals this one.
_FLUSH = 0.02
_SUNK_MARBLE = 0.88
_STEEL = 1
_IRON = 2


class Seat(NamedTuple):
    """Where a piece is shown once it is home."""

    at: Vector3
    turn: float
    size: float


@exposed(tool=True)
class Plank(Node3D):
    stains = export(list[ShaderMaterial])  # They are in the order of level.COLORS.
    glass = export(ShaderMaterial)
    drop_seconds = export(float, default=0.4, range=(0.1, 1.0, 0.01))

    _slab = onready(Slab, "Slab")

    def __init__(self) -> None:
        self.layer = 0
        self.seat: Seat | None = None
        self._height = 0.0
        self._pose: Pose | None = _IN_MOTION
        self._easing: Tween | None = None
        self._flashing: Tween | None = None
        self._dimming: Tween | None = None

    def prepare(self, plank: level.Plank) -> None:
        """Makes the mesh for this piece, which is kept for whichever node comes to show it."""
        self._slab.mesh_for(plank.shape, plank.shape.radius)

    def build(self, plank: level.Plank, index: int, top_layer: int) -> None:
        self.piece = plank
        self.layer = plank.layer
        self.stain = self.stains[level.COLORS.index(plank.color)]
        clearance = plank.layer * (self._slab.thickness + _LAYER_GAP)
        self._height = clearance + self._slab.thickness + _LAYER_GAP + index * _DEPTH_STAGGER
        self._slab.material_override = (self.glass if plank.is_marble else self.stain).duplicate()
        self._slab.cut(plank.shape, plank.shape.radius, plank.holes, clearance)
        set_uniforms(
            self._slab.wood,
            pale=self.stain.get_shader_parameter("pale"),
            dark=self.stain.get_shader_parameter("dark"),
            pattern=level.COLORS.index(plank.color),
            grain_offset=Vector2(2.9, 1.7) * index,
            tone=(2 * plank.layer - top_layer) / max(top_layer, 1),
            metal=_IRON if plank.iron else _STEEL if plank.is_plate else 0,
            spring=float(plank.spring),
        )
        if plank.is_marble:
            # The shadows of the higher layers would otherwise bury it.
            self._height += top_layer * (self._slab.thickness + _LAYER_GAP)
        if (home := plank.home) is not None:
            size = _SUNK_MARBLE if plank.is_marble else 1.0
            self.seat = Seat(Vector3(home.x, home.y, _FLUSH), atan2(home.sin, home.cos), size)

    def follow(self, x: float, y: float, cos: float, sin: float) -> None:
        self._pose = _IN_MOTION
        self._place(x, y, cos, sin)

    def rest(self, pose: Pose | None, seconds: float) -> None:
        """Take a resting pose now, go home, or fall off. The mesh glides there in `seconds`."""
        if pose == self._pose:
            return
        self._pose = pose
        if pose is None and self.seat is not None:
            self._go_home(self.seat, seconds)
        elif pose is None or pose == LOST:
            self._drop(seconds > 0)
        else:
            seen = self._slab.global_transform
            self.add_to_group(GROUP)
            self.scale = Vector3.ONE
            self._place(pose.x, pose.y, pose.cos, pose.sin)
            self._glide_from(seen, tau, seconds)

    def covers(self, point: Vector3) -> bool:
        local = self.transform.affine_inverse() * point
        return self.is_in_group(GROUP) and self.piece.shape.distance(local.x, local.y) < 0

    def leave(self) -> None:
        self.remove_from_group(GROUP)
        self.hide()

    def flash(self) -> None:
        """Light up once, as when this plank is what covers a hole."""
        if self._flashing:
            self._flashing.kill()
        self._flashing = self.create_tween().set_trans(Tween.TRANS_SINE)
        fade = self._flashing.tween_property(self._slab.wood, "shader_parameter/flash", 0.0, 0.5)
        fade.from_(1.0)

    def spotlight(self, lit: bool) -> None:
        """For a moment, stand out with the rest of a layer, or else sink into the shade."""
        if self._dimming:
            self._dimming.kill()
        wood, uniform = self._slab.wood, "shader_parameter/dim"
        self._dimming = self.create_tween().set_trans(Tween.TRANS_SINE)
        self._dimming.tween_property(wood, uniform, float(not lit), 0.12)
        self._dimming.tween_property(wood, uniform, 0.0, 0.3).set_delay(_SPOTLIGHT_SECONDS)
        if lit:
            self.flash()

    def _place(self, x: float, y: float, cos: float, sin: float) -> None:
        self.position = Vector3(x, y, self._height)
        # The rules forget how a marble is turned, so it is shown as if it had rolled there.
        turn = -x / MARBLE_RADIUS if self.piece.is_marble else atan2(sin, cos)
        self.rotation = Vector3(0, 0, turn)

    def _go_home(self, seat: Seat, seconds: float) -> None:
        seen = self._slab.global_transform
        self.remove_from_group(GROUP)
        self.position = seat.at
        self.rotation = Vector3(0, 0, seat.turn)
        self.scale = Vector3.ONE * seat.size
        # A bar fits its pocket either way round, and must not spin on its way in.
        self._glide_from(seen, tau if self.piece.kind == "ell" else pi, seconds)

    def _glide_from(self, seen: Transform3D, same_after: float, seconds: float) -> None:
        """`same_after` is the smallest turn after which the piece looks as it did."""
        self._stop_easing()
        self.show()
        slab = self._slab
        slab.global_transform = seen
        slab.rotation = Vector3(0, 0, remainder(slab.rotation.z, same_after))
        if seconds and slab.position.length() + abs(slab.rotation.z) > 1e-4:
            self._easing = self.create_tween().set_parallel()
            self._easing.set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
            self._easing.tween_property(slab, "position", Vector3(), seconds)
            self._easing.tween_property(slab, "rotation", Vector3(), seconds)
            self._easing.tween_property(slab, "scale", Vector3.ONE, seconds)
        else:
            slab.transform = Transform3D()

    def _drop(self, seen_to_fall: bool) -> None:
        if not self.visible:
            return
        self._stop_easing()
        if not seen_to_fall:
            self.leave()
            return
        self.remove_from_group(GROUP)
        self._easing = self.create_tween().set_trans(Tween.TRANS_SINE).set_ease(Tween.EASE_IN)
        self._easing.tween_property(self, "position:y", -1.5 * EXIT_DEPTH, self.drop_seconds)
        self._easing.tween_callback(self.hide)

    def _stop_easing(self) -> None:
        if self._easing:
            self._easing.kill()
            self._easing = None
