"""The arrow that shows a sprung bar's quarter turn while the screw that holds it back is lifted."""

from godot import Basis, MeshInstance3D, Transform3D, Vector3, exposed

from scripts.rules.wood_bolts.homes import placed
from scripts.rules.wood_bolts.level import Home, Level, Plank
from scripts.rules.wood_bolts.state import Pose
from scripts.ui.shaders import shader_of

_HEIGHT = 2.5


@exposed(tool=True)
class Swing(MeshInstance3D):
    def foretell(self, level: Level, plank: Plank, pose: Pose | None, held: int | None) -> None:
        pins = 0 if pose is None or held is None else pose.pins
        left = pins & ~(1 << (held or 0))
        self.visible = left != pins and left.bit_count() == 1
        if pose is None or not self.visible:
            return
        pivot = Vector3(*level.holes[left.bit_length() - 1], _HEIGHT)
        ends = (Vector3(*placed(hole, Home(*pose[:4])), _HEIGHT) for hole in plank.local_holes)
        arm = max(ends, key=pivot.distance_to) - pivot
        along = arm.normalized()
        ahead = Vector3.BACK.cross(along) * plank.spring
        self.transform = Transform3D(Basis(along, ahead, Vector3.BACK), pivot)
        shader_of(self).set_shader_parameter("reach", arm.length())
