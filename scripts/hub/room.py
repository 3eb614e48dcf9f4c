from collections.abc import Generator, Iterator, Sequence

from godot import Color, MeshInstance3D, Node3D, StandardMaterial3D, Vector3, exposed, onready

from scripts.hub.mesh_store import FITTINGS, MeshStore, Part
from scripts.rules.home.exhibits import Stand
from scripts.rules.home.home import Placement
from scripts.rules.home.spaces import WORKSHOP, Space


@exposed
class Room(Node3D):
    """One space of the house, in at most four meshes."""

    worn = onready(MeshInstance3D, "Worn")
    shell = onready(MeshInstance3D, "Shell")
    walls = onready(MeshInstance3D, "Walls")
    _furniture = onready(MeshInstance3D, "Furniture")
    _exhibits = onready(MeshInstance3D, "Exhibits")

    def settle(self, space: Space, store: MeshStore) -> None:
        self.space = space
        self._store = store
        self.name = space.id.title()
        self.position = Vector3(*space.origin)
        self._paint: StandardMaterial3D = self.walls.material_override.duplicate()
        self.wall_color = Color(1, 1, 1)

    def show_state(self, is_worn: bool, is_restored: bool, color: str) -> None:
        """It is both while it is being swept. The workshop is never worse than dusty."""
        model = shell_model(self.space)
        is_workshop = self.space is WORKSHOP
        self.worn.visible = is_worn
        self.shell.visible = self.walls.visible = is_restored or is_workshop
        if is_worn:
            source = (FITTINGS, "dust") if is_workshop else (shell_model(self.space, True), "Room")
            self.worn.mesh = self._store.mesh(*source)
        if self.shell.visible:
            self.shell.mesh = self._store.mesh(model, "Room")
            self.walls.mesh = self._store.mesh(model, "Walls")
        self._paint.albedo_color = self.wall_color = Color(color)
        self.walls.material_override = self._paint

    def furnish(self, placed: Sequence[Placement]) -> Generator[None]:
        parts = map(Part.of_piece, placed)
        self._furniture.mesh = yield from self._store.merge(f"{self.name}/Furniture", placed, parts)

    def exhibit(self, stands: Sequence[Stand], loose: frozenset[str]) -> Generator[None]:
        """The loose exhibits are left out."""
        gone = [one.key for stand in stands for one in stand.exhibits if one.key in loose]
        parts, name = _exhibit_parts(stands, loose), f"{self.name}/Exhibits"
        self._exhibits.mesh = yield from self._store.merge(name, (stands, gone), parts)


def shell_model(space: Space, is_worn: bool = False) -> str:
    name = f"{space.id}_worn" if is_worn else space.id
    return f"res://assets/models/home/spaces/{name}.glb"


def _exhibit_parts(stands: Sequence[Stand], loose: frozenset[str]) -> Iterator[Part]:
    for stand in stands:
        yield Part(FITTINGS, stand.model, stand.position)
        if stand.shelf is not None and stand.shelf.is_full:
            yield Part(FITTINGS, "crest", stand.position)
        yield from (Part.of_exhibit(one) for one in stand.exhibits if one.key not in loose)
