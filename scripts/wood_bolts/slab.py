"""A drilled piece of wood and its shadow: the board, or the body of a plank."""

from collections.abc import Iterable
from math import hypot

from godot import (
    Mesh,
    MeshInstance3D,
    MultiMeshInstance3D,
    PackedInt32Array,
    ShaderMaterial,
    Vector2,
    Vector4,
    export,
    exposed,
    onready,
)

from scripts.rules.wood_bolts.shape import Box, Cell, Shape
from scripts.ui.shaders import set_uniforms, shader_of
from scripts.wood_bolts.slab_mesh import inner_corner, slab_mesh

_SHADER_ROWS = 16


@exposed(tool=True)
class Slab(MeshInstance3D):
    thickness = export(float, default=0.28, range=(0.1, 1.0, 0.01))
    bevel = export(float, default=0.06, range=(0.01, 0.14, 0.005))

    _shadow = onready(MultiMeshInstance3D, "Shadow")

    @property
    def wood(self) -> ShaderMaterial:
        return shader_of(self)

    def mesh_for(self, shape: Shape, radius: float) -> Mesh:
        return slab_mesh(shape.outline, radius, self.bevel, self.thickness)

    def cut(self, shape: Shape, radius: float, holes: Iterable[Cell], clearance: float) -> None:
        """Build the mesh for a shape with rounded corners. Its shadow lies `clearance` below."""
        self.mesh = self.mesh_for(shape, radius)
        _, _, ux, uy, length, width = shape.boxes[0]
        outline = outline_uniforms(shape, radius)
        set_uniforms(
            self.wood,
            drilled=drilled_rows(holes),
            grid_origin=Vector2(*shape.centre),
            grain_axis=Vector2(ux, uy) if length >= width else Vector2(-uy, ux),
            mitre=_mitre(shape),
            **outline,
        )
        set_uniforms(
            shader_of(self._shadow),
            thickness=self.thickness,
            clearance=clearance,
            **outline,
        )


def outline_uniforms(shape: Shape, radius: float) -> dict[str, object]:
    return {
        "corner_radius": radius,
        "axis": Vector2(*shape.boxes[0][2:4]),
        "first_box": _along_axis(shape.boxes[0]),
        "second_box": _along_axis(shape.boxes[-1]),
    }


def drilled_rows(holes: Iterable[Cell]) -> PackedInt32Array:
    rows = [0] * _SHADER_ROWS
    for column, row in holes:
        rows[row] |= 1 << column
    return PackedInt32Array(rows)


def _along_axis(box: Box) -> Vector4:
    x, y, ux, uy, length, width = box
    return Vector4(x * ux + y * uy, y * ux - x * uy, length, width)


def _mitre(shape: Shape) -> Vector4:
    """The joint of an L, with its normal towards the second arm; zero for any other shape."""
    inner = inner_corner(shape.outline)
    if inner is None:
        return Vector4()
    (x, y), (outer_x, outer_y) = shape.outline[inner], shape.outline[inner - 3]
    across_x, across_y = outer_y - y, x - outer_x
    arm_x, arm_y = shape.boxes[1][:2]
    side = 1 if (arm_x - x) * across_x + (arm_y - y) * across_y > 0 else -1
    scale = side / hypot(across_x, across_y)
    return Vector4(x, y, across_x * scale, across_y * scale)
