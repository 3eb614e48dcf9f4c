import math
from collections.abc import Iterator, Sequence

from godot import (
    BoxShape3D,
    CollisionShape3D,
    DirectionalLight3D,
    Environment,
    GeometryInstance3D,
    Node3D,
    PackedScene,
    Vector3,
    WorldEnvironment,
    exposed,
    load,
    onready,
)

from scripts.purr_clean.furniture_shadows import FurnitureShadows
from scripts.purr_clean.nodes import drop_shadows, meshes_of, placement_of, spot_of
from scripts.rules.purr_clean.floor_plan import FloorPlan, Footprint
from scripts.rules.purr_clean.job import Prop, is_on_stage
from scripts.rules.purr_clean.layout import Block, HidingPlace, Layout, Pushable


@exposed
class Room(Node3D):
    """A place to clean. Move its furniture freely: dirt, mess and routes all follow from it."""

    ceiling = onready(Node3D, "House/Ceiling")
    walls = onready(Node3D, "Walls")
    _air = onready(WorldEnvironment, "Air")
    _floor = onready(Node3D, "Floor")

    @property
    def furniture(self) -> Node3D:
        """A room is furnished and surveyed before it enters the tree."""
        furniture: Node3D = self.get_node("Furniture")
        return furniture

    def _ready(self) -> None:
        # The mood changes the air, and the next visit to this place must find it as it was.
        self._air.environment = self._air.environment.duplicate()
        # The sun shines in as if the house were open, and only the furniture casts shadows.
        for child in self.get_children():
            if child != self.furniture:
                drop_shadows(child)

    @property
    def environment(self) -> Environment:
        return self._air.environment

    def set_stage(self, props: Sequence[Prop]) -> None:
        """Replaces the furniture in the middle of the room with a job's props, if it has any."""
        if not props:
            return
        for piece in self.furniture.get_children():
            if is_on_stage(spot_of(piece)):
                piece.free()
        for prop in props:
            piece = load(furniture_scene(prop), PackedScene).instantiate()
            piece.position = Vector3(prop.x, 0, prop.z)
            piece.rotation = Vector3(0, math.radians(prop.turn), 0)
            self.furniture.add_child(piece, True)

    def merge_shadows(self) -> Iterator[None]:
        shadows: FurnitureShadows = self.get_node("FurnitureShadows")
        return shadows.merge(self.furniture)

    def lights(self) -> list[DirectionalLight3D]:
        return list(self.get_node("House").find_children("*", "DirectionalLight3D", False, False))

    def pushables(self) -> list[Node3D]:
        """In the order of the layout's."""
        return [piece for piece in self.furniture.get_children() if piece.is_in_group("pushable")]

    def surprise(self) -> Node3D | None:
        surprise: Node3D | None = self.furniture.get_node_or_null("Surprise")
        return surprise

    def dirty_meshes(self) -> list[GeometryInstance3D]:
        """All that the vacuum can drive on."""
        raised = [
            piece
            for piece in self.furniture.get_children()
            if piece.is_in_group("low") or piece.is_in_group("ramp")
        ]
        return [mesh for node in (self._floor, *raised) for mesh in meshes_of(node)]

    def survey(self) -> FloorPlan:
        return self.layout().open_floor()

    def layout(self) -> Layout:
        pushables = self.pushables()
        fixed = [piece for piece in self.furniture.get_children() if piece not in pushables]
        sizes = [self._blocks_of(piece)[0].footprint for piece in pushables]
        markers = self.get_node("Keepsakes").get_children() if self.has_node("Keepsakes") else []
        surprise = self.surprise()
        return Layout(
            start=spot_of(self.get_node("Start")),
            blocks=tuple(block for piece in fixed for block in self._blocks_of(piece)),
            pushables=tuple(
                Pushable(spot_of(piece), max(size.half_width, size.half_depth))
                for piece, size in zip(pushables, sizes, strict=True)
            ),
            hiding_places=tuple(
                HidingPlace(str(marker.name), spot_of(marker), placement_of(marker).origin.y)
                for marker in markers
            ),
            surprise=None if surprise is None else self._blocks_of(surprise)[0],
        )

    def _blocks_of(self, piece: Node3D) -> list[Block]:
        blocks = []
        collider: CollisionShape3D
        for collider in piece.find_children("*", "CollisionShape3D", True, False):
            box = collider.shape
            if not isinstance(box, BoxShape3D):
                raise TypeError(f"{self.get_path_to(collider)} in {self.name} needs a BoxShape3D")
            placement = placement_of(collider)
            half = box.size * placement.basis.get_scale() / 2
            footprint = Footprint(spot_of(collider), half.x, half.z, placement.basis.get_euler().y)
            top = placement.origin.y + half.y
            blocks.append(Block(footprint, top, is_ramp=piece.is_in_group("ramp")))
        return blocks


def furniture_scene(prop: Prop) -> str:
    return f"res://scenes/purr_clean/furniture/{prop.name}.tscn"
