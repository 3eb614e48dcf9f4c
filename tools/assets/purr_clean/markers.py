"""The arrow that the hint lays on the floor. It points towards +Z."""

from tools.assets.kit import Mesh, prism, rounded
from tools.assets.kit.palette import Color

_ARROW = [
    (0, -0.5),
    (0.5, 0.05),
    (0.2, 0.05),
    (0.2, 0.42),
    (-0.2, 0.42),
    (-0.2, 0.05),
    (-0.5, 0.05),
]


def models() -> dict[str, Mesh]:
    arrow = (_slab(0.8, 0.13, "#ffd23f") + _slab(1.05, 0.09, "#553a70")).finish("unlit")
    return {"arrow": arrow.move(y=0.16)}


def _slab(size: float, height: float, color: Color) -> Mesh:
    return prism(rounded(_ARROW, 0.09) * size, height, color, 0.015)
