"""What floats over a cat's head. Each faces the viewer, and gives its own light."""

from itertools import pairwise

from tools.assets import kit
from tools.assets.home.details import layered, stroke
from tools.assets.kit import Mesh, Node, merge
from tools.assets.parts import decal, heart
from tools.assets.settings.forms import oblong, oval


def _bubble(color: str, *drawings: Mesh) -> Mesh:
    shape = decal(oval(0.34, 0.32), color) + decal(
        [(-0.11, -0.27), (0, -0.46), (0.11, -0.27)], color
    )
    return layered(shape.paint("slate").scale(1.1), shape, *drawings)


def signs() -> list[Node]:
    corners = [(-0.08, 0.08), (0.08, 0.08), (-0.08, -0.08), (0.08, -0.08)]
    zed = merge(stroke(pair, 0.05, "navy") for pair in pairwise(corners))
    box = decal(oblong(0.36, 0.24, 0, -0.09), "red") + decal(oblong(0.42, 0.1, 0, 0.06), "red")
    ribbon = (
        decal(oblong(0.08, 0.32, 0, -0.05), "white")
        + decal([(0, 0.1), (0.16, 0.14), (0.1, 0.25)], "red").mirrored()
    )
    drawings = {
        "Doze": zed.scale(1.3).move(0.34, -0.12) + zed.scale(0.85).move(0.1, -0.36),
        "Love": layered(decal(heart(0.24), "white"), decal(heart(0.19), "red")).move(y=-0.12),
        "Wish": _bubble("white", decal(kit.star(5, 0.25, 0.12), "orange")),
        "Gift": _bubble("yellow", box, ribbon),
    }
    return [Node(name, drawing.rotate(x=-24).finish("unlit")) for name, drawing in drawings.items()]
