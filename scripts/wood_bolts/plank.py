"""One plank. The node is where the rules put it; only its slab lags behind, to ease a jump."""

from math import atan2, remainder, tau

from godot import Node3D, ShaderMaterial, Tween, Vector2, Vector3, export, exposed, onready

from scripts.rules.wood_bolts import level
from scripts.rules.wood_bolts.motion import EXIT_DEPTH
from scripts.rules.wood_bolts.shape import CORNER_RADIUS
from scripts.rules.wood_bolts.state import Pose
from scripts.wood_bolts.slab import Slab

GROUP = "planks"

_LAYER_GAP = 0.02
# Planks of one layer may overlap by a hair. This much depth between them stops z-fighting.
_DEPTH_STAGGER = 0.0003
_SPOTLIGHT_SECONDS = 1.5
_IN_MOTION = Pose(0, 0, 0, 0, 0)  # No real pose equals this one.


@exposed(tool=True)
class Plank(Node3D):
    stains = export(list[ShaderMaterial])  # They are in the order of level.COLORS.
    drop_seconds = export(float, default=0.4, range=(0.1, 1.0, 0.01))

    _slab = onready(Slab, "Slab")

    def __init__(self) -> None:
        self.layer = 0
        self._height = 0.0
        self._pose: Pose | None = _IN_MOTION
        self._easing: Tween | None = None
        self._flashing: Tween | None = None
        self._dimming: Tween | None = None

    def build(self, plank: level.Plank, index: int, top_layer: int) -> None:
        self.layer = plank.layer
        self._shape = plank.shape
        clearance = plank.layer * (self._slab.thickness + _LAYER_GAP)
        self._height = clearance + self._slab.thickness + _LAYER_GAP + index * _DEPTH_STAGGER
        self._slab.material_override = self.stains[level.COLORS.index(plank.color)].duplicate()
        self._slab.cut(plank.shape, CORNER_RADIUS, plank.holes, clearance)
        self._slab.wood.set_shader_parameter("grain_offset", Vector2(2.9, 1.7) * index)
        tone = (2 * plank.layer - top_layer) / max(top_layer, 1)
        self._slab.wood.set_shader_parameter("tone", tone)

    def follow(self, x: float, y: float, cos: float, sin: float) -> None:
        self._pose = _IN_MOTION
        self._place(x, y, cos, sin)

    def rest(self, pose: Pose | None, seconds: float) -> None:
        """Take a resting pose now, or leave the board. The mesh glides there in `seconds`."""
        if pose == self._pose:
            return
        self._pose = pose
        if pose is None:
            self._drop(seconds > 0)
            return
        self._stop_easing()
        seen = self._slab.global_transform
        self.add_to_group(GROUP)
        self.show()
        self._place(pose.x, pose.y, pose.cos, pose.sin)
        self._slab.global_transform = seen
        self._slab.rotation = Vector3(0, 0, remainder(self._slab.rotation.z, tau))
        if seconds and self._slab.position.length() + abs(self._slab.rotation.z) > 1e-4:
            self._easing = self.create_tween().set_parallel()
            self._easing.set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
            self._easing.tween_property(self._slab, "position", Vector3(), seconds)
            self._easing.tween_property(self._slab, "rotation", Vector3(), seconds)
        else:
            self._slab.position = self._slab.rotation = Vector3()

    def covers(self, point: Vector3) -> bool:
        local = self.transform.affine_inverse() * point
        return self.visible and self._shape.distance(local.x, local.y) < 0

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
        self.rotation = Vector3(0, 0, atan2(sin, cos))

    def _drop(self, seen_to_fall: bool) -> None:
        if not self.is_in_group(GROUP):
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
