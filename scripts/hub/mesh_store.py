"""Loads the home's meshes, and merges many of them into one, which is one draw call."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass

from godot import (
    BaseMaterial3D,
    Basis,
    Mesh,
    PackedScene,
    Resource,
    ResourceLoader,
    SurfaceTool,
    Transform3D,
    Vector3,
    exposed,
    load,
)

from scripts.rules.home.exhibits import Exhibit
from scripts.rules.home.home import Placement
from scripts.rules.home.spaces import Point
from scripts.services.scheduler import from_next_frame

FITTINGS = "res://assets/models/home/fittings.glb"

_QUARTER_TURN = 1.5707963
_RUG_LIFT = 0.012


@dataclass(frozen=True, slots=True)
class Part:
    """A mesh in its place in the house."""

    model: str
    node: str  # Without a name, the model's first mesh is meant.
    position: Point
    turns: int = 0
    size: float = 0.0  # With a size, the mesh is scaled to stand in a box that large.

    @staticmethod
    def of_piece(placement: Placement) -> "Part":
        model = f"res://assets/models/home/pieces/{placement.piece.id}.glb"
        x, y, z = placement.position
        return Part(model, "", (x, y + _RUG_LIFT, z), placement.turns)

    @staticmethod
    def of_exhibit(exhibit: Exhibit) -> "Part":
        return Part(exhibit.model, str(exhibit.level or ""), exhibit.position, size=exhibit.size)


@exposed
class MeshStore(Resource):
    """The hub's scene holds it, so what it has built is still there on the next visit."""

    def __init__(self) -> None:
        self._models: dict[str, dict[str, Mesh]] = {}
        self._scenes: dict[str, PackedScene] = {}
        self._merged: dict[str, tuple[object, Mesh | None]] = {}

    def mesh(self, model: str, node: str = "") -> Mesh:
        """A cup stands in for a mesh that is missing, such as that of a level just added."""
        if model not in self._models:
            self._models[model] = _load_meshes(model)
        meshes = self._models[model]
        mesh = meshes.get(node) if node else next(iter(meshes.values()), None)
        return self.mesh(FITTINGS, "cup") if mesh is None else mesh

    def scene(self, model: str) -> PackedScene:
        if model not in self._scenes:
            self._scenes[model] = load(model, PackedScene)
        return self._scenes[model]

    def transform(self, part: Part) -> Transform3D:
        basis = Basis(Vector3(0, 1, 0), part.turns * _QUARTER_TURN)
        placed = Transform3D(basis, Vector3(*part.position))
        if not part.size:
            return placed
        box = self.mesh(part.model, part.node).get_aabb()
        foot = box.get_center() - Vector3(0, box.size.y / 2, 0)
        scale = Vector3(1, 1, 1) * (part.size / box.get_longest_axis_size())
        return placed.scaled_local(scale).translated_local(-foot)

    def merge(
        self, name: str, recipe: object, parts: Iterable[Part]
    ) -> Generator[None, None, Mesh | None]:
        """A job. It takes no time if the recipe is the last one that was merged under the name."""
        mesh = None
        if name in self._merged and self._merged[name][0] == recipe:
            mesh = self._merged[name][1]
        elif parts := list(parts):
            tool = SurfaceTool.new()
            tool.begin(Mesh.PRIMITIVE_TRIANGLES)
            for part in parts:
                source = self.mesh(part.model, part.node)
                yield
                for surface in range(source.get_surface_count()):
                    if not _is_glass(source, surface):
                        tool.append_from(source, surface, self.transform(part))
                yield
            yield from from_next_frame()
            mesh = tool.commit()
        self._merged[name] = recipe, mesh
        return mesh


def _load_meshes(model: str) -> dict[str, Mesh]:
    if not ResourceLoader.exists(model):
        return {}
    root = load(model, PackedScene).instantiate()
    nodes = root.find_children("*", "MeshInstance3D", True, False)
    meshes = {str(node.name): node.mesh for node in nodes}
    root.free()
    return meshes


def _is_glass(mesh: Mesh, surface: int) -> bool:
    """A merged mesh is opaque, so glass would hide what it holds."""
    material = mesh.surface_get_material(surface)
    opaque = BaseMaterial3D.TRANSPARENCY_DISABLED
    return isinstance(material, BaseMaterial3D) and material.transparency != opaque
