"""The horseshoe magnet, and the places where the iron that it has caught clings to it."""

from godot import MeshInstance3D, ShaderMaterial, Tween, Vector2, Vector3, Vector4, exposed

from scripts.rules.wood_bolts.level import Level
from scripts.ui.shaders import set_uniforms, shader_of
from scripts.wood_bolts.framing import RIM
from scripts.wood_bolts.plank import Seat

_HEIGHT = 0.012
_JOLT_SECONDS = 0.45
_CAUGHT_LENGTH = 1.15
"""Caught iron shrinks to this, so that it hides no hole."""


@exposed(tool=True)
class Magnet(MeshInstance3D):
    def __init__(self) -> None:
        self._facing = Vector2(0, -1)

    @property
    def paint(self) -> ShaderMaterial:
        return shader_of(self)

    def mount(self, level: Level) -> None:
        """Its poles point at the iron."""
        self.visible = level.magnet is not None
        if level.magnet is None:
            return
        x, y = level.magnet
        self.position = Vector3(x, y, _HEIGHT)
        toward = Vector2(0, -0.01)
        for plank in level.planks:
            if plank.iron:
                toward += Vector2(*plank.shape.centre) - Vector2(x, y)
        self._facing = toward.normalized()
        bounds = Vector4(-RIM - x, -RIM - y, level.columns - 1 + RIM - x, level.rows - 1 + RIM - y)
        set_uniforms(self.paint, facing=self._facing, bounds=bounds)

    def seat_for(self, level: Level, index: int) -> Seat:
        """Each piece of iron lies across the poles, at a tilt of its own."""
        shape = level.planks[index].shape
        place = len([plank for plank in level.planks[:index] if plank.iron])
        side = 1 if place % 2 else -1
        at = self._facing * (0.6 + 0.03 * place) + self._facing.orthogonal() * 0.1 * side
        lying = Vector2(*shape.boxes[0][2:4]).angle()
        turn = self._facing.orthogonal().angle() - lying + side * (0.15 + 0.2 * (place // 2))
        size = _CAUGHT_LENGTH / 2 / max(Vector2(*point).length() for point in shape.outline)
        return Seat(self.position + Vector3(at.x, at.y, 0.1 + 0.01 * place), turn, size)

    def covers(self, point: Vector3) -> bool:
        return (
            self.visible
            and Vector2(point.x - self.position.x, point.y - self.position.y).length() < 0.7
        )

    def set_animated(self, animated: bool) -> None:
        self.paint.set_shader_parameter("liveliness", float(animated))

    def jolt(self) -> None:
        spring = self.create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
        spring.tween_property(self.paint, "shader_parameter/jolt", 0.0, _JOLT_SECONDS).from_(1.0)
