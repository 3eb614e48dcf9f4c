"""The recess where a plate or a marble belongs."""

from math import hypot

from godot import MeshInstance3D, ShaderMaterial, Tween, Vector2, Vector3, exposed

from scripts.rules.wood_bolts.homes import distance_from
from scripts.rules.wood_bolts.level import COLORS, Level, Plank
from scripts.ui.shaders import set_uniforms, shader_of
from scripts.wood_bolts.slab import drilled_rows, outline_uniforms

_HEIGHT = 0.006
_ROOM_FOR_THE_RIPPLE = 0.7
_RIPPLE_SECONDS = 0.55


@exposed(tool=True)
class Pocket(MeshInstance3D):
    @property
    def felt(self) -> ShaderMaterial:
        return shader_of(self)

    def cut(self, level: Level, plank: Plank, stain: ShaderMaterial) -> None:
        assert plank.home is not None
        self._shape = plank.shape
        self._home = home = plank.home
        reach = max(hypot(x, y) for x, y in plank.shape.outline) + _ROOM_FOR_THE_RIPPLE
        self.position = Vector3(home.x, home.y, _HEIGHT)
        self.scale = Vector3(reach, reach, 1)
        set_uniforms(
            self.felt,
            pale=stain.get_shader_parameter("pale"),
            dark=stain.get_shader_parameter("dark"),
            pattern=COLORS.index(plank.color),
            is_cup=plank.is_marble,
            centre=Vector2(home.x, home.y),
            turn=Vector2(home.cos, home.sin).normalized(),
            drilled=drilled_rows(level.holes),
            **outline_uniforms(plank.shape, plank.shape.radius),
        )

    def covers(self, point: Vector3) -> bool:
        return distance_from(self._shape, self._home, (point.x, point.y)) < 0.1

    def ripple(self) -> None:
        spread = self.create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
        spread.tween_property(self.felt, "shader_parameter/ripple", 1.0, _RIPPLE_SECONDS).from_(0.0)
