"""The animal that hides in a figure. It springs out, lands on its perch, and dances at a win."""

import math

from godot import (
    Basis,
    Mesh,
    MeshInstance3D,
    Transform3D,
    Tween,
    Vector3,
    export,
    exposed,
    onready,
    smoothstep,
)

from scripts.unbolt.figures.figure_part import FigurePart
from scripts.unbolt.piece import Piece


@exposed(tool=True)
class Surprise(Piece):
    """Its origin is on its perch. While it is "in place", it is out of sight in its hideout."""

    leap = export(float, default=0.8)
    dancing_scale = export(float, default=1.35)

    _dancer = onready(MeshInstance3D, "%Dancer")

    def __init__(self) -> None:
        super().__init__()
        self._dance: Tween | None = None

    def fit(self, mesh: Mesh, perch: Vector3, hideout: FigurePart) -> None:
        self._dancer.mesh = mesh
        self._perch = perch
        self._hideout = hideout

    def dance(self, delay: float) -> None:
        self.stop_dancing()
        self._dance = self.create_tween()
        self._dance.tween_method(self._apply_dance, 0.0, 1.0, 1.5).set_delay(delay)

    def stop_dancing(self) -> None:
        if self._dance is not None:
            self._dance.kill()
            self._dance = None
        self._dancer.transform = Transform3D()

    def _apply_dance(self, time: float) -> None:
        hop = abs(math.sin(time * 3 * math.pi))
        size = 1 + (self.dancing_scale - 1) * min(1.0, 3 * math.sin(time * math.pi))
        turned = Basis(Vector3.UP, math.tau * smoothstep(0.33, 0.67, time))
        shape = Vector3(1 - 0.08 * hop, 1 + 0.14 * hop, 1 - 0.08 * hop) * size
        self._dancer.transform = Transform3D(turned.scaled(shape), Vector3(0, 0.4 * hop, 0))

    def _apply_pose(self, away: float) -> None:
        self.visible = away > 0
        flight = min(away / 0.8, 1.0)
        squash = 0.28 * math.sin(max(away - 0.8, 0) / 0.2 * math.pi)
        to_figure = self.get_parent_node_3d().global_transform.affine_inverse()
        start = to_figure * self._hideout.to_global(self._hideout.middle)
        arch = Vector3(0, self.leap, 0.4) * (4 * flight * (1 - flight))
        size = 0.1 + 0.9 * smoothstep(0.0, 0.3, flight)
        shape = Vector3(1 + squash / 2, 1 - squash, 1 + squash / 2) * size
        twirl = Basis(Vector3.UP, math.tau * smoothstep(0.0, 1.0, flight))
        self.transform = Transform3D(twirl.scaled(shape), start.lerp(self._perch, flight) + arch)
