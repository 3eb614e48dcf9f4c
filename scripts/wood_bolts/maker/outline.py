"""A glowing line round a piece or a hole."""

from math import hypot

from godot import Color, MeshInstance3D, Tween, Vector3, exposed

from scripts.rules.wood_bolts.shape import Shape
from scripts.ui.shaders import set_uniforms, shader_of
from scripts.wood_bolts.slab import outline_uniforms

_HEIGHT = 3.0
_ROOM_FOR_THE_GLOW = 0.5


@exposed
class Outline(MeshInstance3D):
    def surround(self, shape: Shape, color: Color, lively: bool, dashed: bool = False) -> None:
        reach = max(hypot(x, y) for x, y in shape.outline) + _ROOM_FOR_THE_GLOW
        self.position = Vector3(*shape.centre, _HEIGHT)
        self.scale = Vector3(reach, reach, 1)
        set_uniforms(
            shader_of(self),
            glow=color,
            liveliness=float(lively),
            dashed=dashed,
            **outline_uniforms(shape, shape.radius),
        )

    def fade_out(self, after: float) -> None:
        fade = self.create_tween().set_trans(Tween.TRANS_SINE)
        step = fade.tween_property(self.material_override, "shader_parameter/strength", 0.0, 0.4)
        step.from_(1.0).set_delay(after)
        fade.tween_callback(self.queue_free)
