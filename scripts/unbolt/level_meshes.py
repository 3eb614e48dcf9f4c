"""The meshes that are made for one level. They can be made ahead, while another is played."""

from godot import Mesh, Resource, Theme, Transform3D, Vector3

from scripts.rules.jobs import Sliced
from scripts.rules.unbolt.level import Level, Strap
from scripts.services.scene_shelf import load_gradually
from scripts.unbolt import project_sheet
from scripts.unbolt.parts import Parts, merged
from scripts.unbolt.placement import bolt_seat
from scripts.unbolt.strap_mesh import strap_mesh


class LevelMeshes:
    def __init__(self, level: Level, parts: Parts, colors: Theme) -> None:
        self.level = level
        self._parts = parts
        self._colors = colors
        self._plates: dict[int, tuple[Mesh, Mesh, Mesh]] = {}
        self._straps: dict[int, Mesh] = {}
        self._loaded: list[Resource] = []

    def make_all(self) -> Sliced[None]:
        level = self.level
        if level.figure:
            model = f"res://assets/models/figures/{level.figure.name}.glb"
            yield from load_gradually(model, self._loaded)
        if level.order:
            yield from load_gradually(project_sheet.file_of(level.project), self._loaded)
        for name in ("bolt_hidden", *(f"bolt_{color.value}" for color in level.tools)):
            self._parts[name].generate_triangle_mesh()
            yield
        for index in range(len(level.plates)):
            for half in self.plate(index)[:2]:
                yield
                half.generate_triangle_mesh()  # The engine keeps it with the mesh, for picking.
            yield
        for strap in level.straps:
            self.strap(strap)
            yield

    def plate(self, index: int) -> tuple[Mesh, Mesh, Mesh]:
        """Its left half, its right half, and both as one."""
        if index not in self._plates:
            self._plates[index] = _plate_meshes(self.level, index, self._parts)
        return self._plates[index]

    def strap(self, strap: Strap) -> Mesh:
        if strap.covers not in self._straps:
            self._straps[strap.covers] = strap_mesh(self.level, strap, self._parts, self._colors)
        return self._straps[strap.covers]


def _plate_meshes(level: Level, index: int, parts: Parts) -> tuple[Mesh, Mesh, Mesh]:
    plate = level.plates[index]
    seats = [bolt_seat(level, bolt) for bolt in level.colors if level.plate_of(bolt) == index]
    stretch = Transform3D().scaled(Vector3(plate.radius, 1, plate.radius))

    def half(side: str) -> Mesh:
        bosses = [(parts["boss"], s) for s in seats if (s.origin.x < 0) == (side == "left")]
        return merged([(parts[f"{plate.shape}_{side}"], stretch), *bosses])

    left, right = half("left"), half("right")
    return left, right, merged([(left, Transform3D()), (right, Transform3D())])
