"""Writes each space, restored and run-down, and the outside."""

from dataclasses import replace

from scripts.rules.home.spaces import SPACES
from tools.assets.home.spaces import greenhouse, library, loft, neglect, porch, terrace, workshop
from tools.assets.home.spaces.outside import outside
from tools.assets.kit import MODELS, Mesh, Node, rgb, write_glb
from tools.assets.settings.light import seen_from

INTERIORS = {
    "workshop": workshop.workshop,
    "porch": porch.porch,
    "greenhouse": greenhouse.greenhouse,
    "loft": loft.loft,
    "library": library.library,
    "terrace": terrace.terrace,
}
# The camera stays in front of the house, and the sun shines from its upper left.
_EYES = ((-30, 3, 25), (30, 3, 25), (-20, 30, 15), (20, 30, 15))


def write_space(name: str) -> None:
    interior = INTERIORS[name]()
    room = Node("Room", _trimmed(interior.structure + interior.finery))
    write_glb(MODELS / f"home/spaces/{name}.glb", Node("Walls", _trimmed(interior.walls)), room)
    if interior.neglect:
        paint = next(space.color for space in SPACES if space.id == name)
        walls = replace(interior.walls, colors=interior.walls.colors * rgb(f"#{paint}"))
        worn = neglect.faded(walls + interior.structure, 0.55) + neglect.faded(
            interior.neglect, 0.2
        )
        write_glb(MODELS / f"home/spaces/{name}_worn.glb", Node("Room", _trimmed(worn)))


def write_outside() -> None:
    write_glb(MODELS / "home/outside.glb", Node("Outside", _trimmed(outside())))


def _trimmed(mesh: Mesh) -> Mesh:
    return seen_from(mesh, *_EYES).finish("matte")
