from collections.abc import Iterator

from godot import BoxShape3D, CollisionShape3D, GeometryInstance3D, Node, Node3D, exposed, onready

from scripts.rules.purr_clean.floor_plan import FloorPlan, Footprint


@exposed
class Room(Node3D):
    """A place to clean. Move its furniture freely: the mess and the routes follow from it."""

    ceiling = onready(Node3D, "House/Ceiling")
    walls = onready(Node3D, "Walls")
    furniture = onready(Node3D, "Furniture")
    _start = onready(Node3D, "Start")

    def _ready(self) -> None:
        # The sun shines in as if the house were open, and only the furniture casts shadows.
        for child in self.get_children():
            if child != self.furniture:
                for mesh in meshes_of(child):
                    mesh.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF

    def survey(self) -> FloorPlan:
        start = self._start.global_position
        return FloorPlan(self._footprints(), (start.x, start.z))

    def _footprints(self) -> Iterator[Footprint]:
        collider: CollisionShape3D
        for collider in self.furniture.find_children("*", "CollisionShape3D", True, False):
            box = collider.shape
            if not isinstance(box, BoxShape3D):
                raise TypeError(f"{self.get_path_to(collider)} in {self.name} needs a BoxShape3D")
            centre, half = (
                collider.global_position,
                box.size * collider.global_basis.get_scale() / 2,
            )
            yield Footprint((centre.x, centre.z), half.x, half.z, collider.global_rotation.y)


def meshes_of(node: Node) -> list[GeometryInstance3D]:
    return list(node.find_children("*", "MeshInstance3D", True, False))
