"""The watching cat's swing, and the signs that appear beside its head."""

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.parts import box, cord, decal, heart
from tools.assets.settings.forms import bead, oblong, oval, rod


def swing() -> Node:
    """The seat is at y = 0."""
    seat = box((1.5, 0.14, 0.9), "wood", (0, -0.2, 0), 0.06) + box(
        (1.1, 0.14, 0.8), "coral", (0, -0.11, 0), 0.07
    )
    rope = rod((0.68, -0.1, 0), (0.68, 9, 0), 0.025, "cream") + bead(
        0.06, "cream", (0.68, -0.03, 0)
    )
    return Node("Seat", seat + rope.mirrored())


def _bubble(sign: Mesh) -> Mesh:
    def balloon(size: float, color: str, z: float) -> Mesh:
        tail = decal([(0.12, -0.26), (0.4, -0.4), (0.28, -0.1)], color)
        return (decal(oval(0.36, 0.34), color) + tail).scale(size).move(z=z)

    return (balloon(1.09, "slate", -0.06) + balloon(1, "white", -0.04) + sign).finish("unlit")


def _stroke(points: list[tuple[float, float]], color: str, radius: float = 0.04) -> Mesh:
    return cord([(x, y, 0) for x, y in points], radius, color)


def signs() -> list[Node]:
    """Each is named after its reaction."""
    hook = [(-0.11, 0.11), (-0.04, 0.2), (0.1, 0.17), (0.09, 0.05), (0, -0.02), (0, -0.07)]
    letter = [(-0.08, 0.08), (0.08, 0.08), (-0.08, -0.08), (0.08, -0.08)]
    zed = kit.merge(_stroke(letter[n : n + 2], "navy", 0.026) for n in range(3))
    arrow = _stroke(
        [(-0.1, 0.08), (0.1, 0.08), (0.17, -0.04), (0.1, -0.15), (-0.02, -0.16)], "blue"
    )
    drawings = {
        "Fall": _stroke([(0, 0.19), (0, -0.04)], "orange", 0.05)
        + bead(0.055, "orange", (0, -0.19, 0)),
        "Refusal": decal(
            kit.rounded([(0, 0.3), (-0.2, -0.12), (0, -0.26), (0.2, -0.12)], 0.14), "blue"
        ),
        "Undo": arrow + decal([(-0.24, 0.08), (-0.07, -0.05), (-0.07, 0.21)], "blue"),
        "Hint": decal(oval(0.26, 0.26, 0, 0.1) * 0.66, "yellow")
        + decal(oblong(0.15, 0.14, 0, -0.17, 0.04), "steel_dark"),
        "Stuck": _stroke(hook, "purple") + bead(0.05, "purple", (0, -0.2, 0)),
        "Doze": zed.scale(1.2).move(0.08, 0.07) + zed.scale(0.7).move(-0.14, -0.11),
        "Won": decal(heart(0.22), "red", (0, 0.02, 0)),
    }
    return [Node(name, _bubble(drawing)) for name, drawing in drawings.items()]
