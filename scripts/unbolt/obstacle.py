"""A strap, sleeve or padlock. Its origin is on the cap of the bolt that it holds back."""

from godot import Basis, Mesh, MeshInstance3D, Transform3D, Vector3, exposed, onready, smoothstep

from scripts.unbolt.piece import Piece


@exposed(tool=True)
class Obstacle(Piece):
    body = onready(MeshInstance3D, "%Body")
    sound = ""  # It is heard as it springs off.

    def fit(self, mesh: Mesh, seat: Transform3D) -> None:
        self.body.mesh = mesh
        self.transform = seat

    def _apply_pose(self, away: float) -> None:
        """It springs off outward, tumbles and shrinks away."""
        super()._apply_pose(away)
        size = 1 - 0.95 * smoothstep(0.4, 1.0, away)
        tumble = Basis.from_euler(Vector3(away * 0.9, 0, away * 0.7)).scaled(Vector3.ONE * size)
        arc = Vector3(0, away * (1.2 - 2.4 * away), away * (2 - away) * 0.8)
        self.body.transform = Transform3D(tumble, arc)
