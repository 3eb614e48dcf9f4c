"""What is drawn over the wood: rings around open holes, and the trail of a hint."""

from collections.abc import Sequence

from godot import (
    Basis,
    MeshInstance3D,
    MultiMeshInstance3D,
    Node3D,
    Transform3D,
    Tween,
    Vector3,
    exposed,
    onready,
)

from scripts.rules.wood_bolts.shape import Cell
from scripts.ui.shaders import shader_of

_APPEAR_SECONDS = 0.22


@exposed
class Marks(Node3D):
    _rings = onready(MultiMeshInstance3D, "OpenHoles")
    _ends = onready(MultiMeshInstance3D, "HintEnds")
    _trail = onready(MeshInstance3D, "HintTrail")

    def set_animated(self, animated: bool) -> None:
        for mark in (self._rings, self._ends, self._trail):
            shader_of(mark).set_shader_parameter("liveliness", float(animated))

    def ring(self, cells: Sequence[Cell]) -> None:
        self._place(self._rings, cells)

    def point(self, source: Cell, target: Cell) -> None:
        self._place(self._ends, (source, target))
        start, end = Vector3(*source, 0), Vector3(*target, 0)
        way = end - start
        across = Vector3.BACK.cross(way).normalized()
        middle = (start + end) / 2 + Vector3(0, 0, self._trail.position.z)
        self._trail.transform = Transform3D(Basis(way, across, Vector3.BACK), middle)
        self._trail.show()

    def stop_pointing(self) -> None:
        self._place(self._ends, ())
        self._trail.hide()

    def _place(self, rings: MultiMeshInstance3D, cells: Sequence[Cell]) -> None:
        multimesh = rings.multimesh
        appears = bool(cells) and not rings.visible
        rings.visible = bool(cells)
        multimesh.instance_count = len(cells)
        for index, cell in enumerate(cells):
            multimesh.set_instance_transform(index, Transform3D(Basis(), Vector3(*cell, 0)))
        if appears:
            growth = self.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
            uniform = "shader_parameter/appear"
            growth.tween_property(shader_of(rings), uniform, 1.0, _APPEAR_SECONDS).from_(0.2)
