"""One part of a figure. It springs off, tumbles to the bench, and lies there."""

import math

from godot import (
    Basis,
    Mesh,
    MeshInstance3D,
    Transform3D,
    Vector3,
    export,
    exposed,
    lerpf,
    onready,
    smoothstep,
)

from scripts.unbolt.piece import Piece

_BOUNCE_SHARE = 0.16


@exposed(tool=True)
class FigurePart(Piece):
    landed_size = export(float, default=0.95)
    """A fallen part shrinks to this length at most, so that all fit on the bench."""

    body = onready(MeshInstance3D, "%Body")

    def __init__(self) -> None:
        super().__init__()
        self.place = Vector3.ZERO
        """Where on the bench it lands."""
        self._start: Transform3D | None = None

    @property
    def middle(self) -> Vector3:
        return self._bounds.get_center()

    def fit(self, mesh: Mesh) -> None:
        self.body.mesh = mesh
        self._bounds = mesh.get_aabb()

    def _apply_pose(self, away: float) -> None:
        if away == 0:
            self._start = None
            self.body.top_level = False
            self.body.transform = Transform3D()
            return
        # After an undo, it flies to wherever the turntable and its joint have gone since.
        if self._start is None or self.in_place:
            self._start = self.global_transform.translated_local(self.middle)
            self._landing = self._lying_pose()
            self.body.top_level = True
        pose = _flight_pose(self._start, self._landing, away)
        self.body.global_transform = pose.translated_local(-self.middle)

    def _lying_pose(self) -> Transform3D:
        """A flat part lies on its back, and any other stays upright."""
        size = self._bounds.size
        scale = min(0.75, self.landed_size / max(size))
        is_flat = size.z < 0.6 * size.y
        askew = 0.6 * math.sin(7 * self.place.x + 11 * self.place.z)
        basis = Basis.from_euler(Vector3(-math.pi / 2 if is_flat else 0.0, askew, 0))
        lift = Vector3(0, (size.z if is_flat else size.y) * scale / 2, 0)
        return Transform3D(basis.scaled(Vector3.ONE * scale), self.place + lift)


def _flight_pose(start: Transform3D, landing: Transform3D, time: float) -> Transform3D:
    """It jumps forward first, to miss the rest of the figure, and bounces once as it lands."""
    flight = min(time / (1 - _BOUNCE_SHARE), 1.0)
    bounce = 0.1 * math.sin(max(time - 1 + _BOUNCE_SHARE, 0) / _BOUNCE_SHARE * math.pi)
    (x0, y0, z0), (x1, y1, z1) = start.origin, landing.origin
    arch = 4 * flight * (1 - flight)
    place = Vector3(
        lerpf(x0, x1, 1 - (1 - flight) ** 2),
        lerpf(y0, y1, flight**2.5) + 0.4 * arch + bounce,
        lerpf(z0, z1, flight**2) + 5 * flight * (1 - flight) ** 2,
    )
    tumble = Basis(Vector3.BACK, math.copysign(0.7, -x1) * arch)
    basis = start.interpolate_with(landing, smoothstep(0.05, 0.8, flight)).basis
    return Transform3D(tumble * basis, place)
