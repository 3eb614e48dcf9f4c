"""The meshes that contraptions are put together from."""

from collections.abc import Iterable

from godot import Mesh, MeshInstance3D, PackedScene, SurfaceTool, Transform3D


class Parts:
    def __init__(self, models: Iterable[PackedScene]) -> None:
        self._meshes: dict[str, Mesh] = {}
        for model in models:
            root = model.instantiate()
            for node in root.get_children():
                if isinstance(node, MeshInstance3D):
                    self._meshes[node.name] = node.mesh
            root.free()

    def __getitem__(self, name: str) -> Mesh:
        return self._meshes[name]


def merged(placed: Iterable[tuple[Mesh, Transform3D]]) -> Mesh:
    """Join parts that move together into one mesh, which takes one draw call."""
    surface = SurfaceTool.new()
    for mesh, transform in placed:
        surface.append_from(mesh, 0, transform)
    return surface.commit()
