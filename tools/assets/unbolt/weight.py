"""The iron weight that a heavy bolt carries. It faces +Z, with its origin on the bolt's cap."""

from tools.assets import kit
from tools.assets.kit import Mesh

_IRON = "#4f5370"


def weight() -> Mesh:
    outline = kit.rounded([(-0.35, -0.27), (0.35, -0.27), (0.24, 0.26), (-0.24, 0.26)], 0.07, 2)
    block = kit.prism(outline, 0.14, _IRON, 0.03).rotate(x=90).move(z=-0.13)
    handle = kit.torus(0.1, 0.032, _IRON, 14, 6).rotate(x=90).move(y=0.3, z=-0.11)
    return (block + handle).finish("satin")
