"""The model kit: rounded shapes in the one palette, merged and written as .glb.

Y is up, +Z faces the viewer, and angles are in degrees. Shapes are centred on the origin.

    leg = cylinder(0.1, 1.0, "wood_dark", bevel=0.03).move(0.5, 0.5, 0)
    seat = cylinder(0.8, 0.2, "wood", bevel=0.06).move(y=1.1)
    write_glb(MODELS / "home/stool.glb", Node("Stool", leg.around(3), [Node("Seat", seat)]))
"""

from tools.assets.kit.glb import MODELS, Node, write_glb
from tools.assets.kit.mesh import Mesh, merge
from tools.assets.kit.outlines import circle, polygon, rectangle, rounded, spline, star
from tools.assets.kit.palette import PALETTE, mix, rgb
from tools.assets.kit.shapes import (
    capsule,
    cone,
    cylinder,
    ellipsoid,
    lathe,
    loft,
    prism,
    rounded_box,
    torus,
    tube,
)
from tools.assets.kit.solids import cut, hull, intersect

__all__ = [
    "MODELS",
    "PALETTE",
    "Mesh",
    "Node",
    "capsule",
    "circle",
    "cone",
    "cut",
    "cylinder",
    "ellipsoid",
    "hull",
    "intersect",
    "lathe",
    "loft",
    "merge",
    "mix",
    "polygon",
    "prism",
    "rectangle",
    "rgb",
    "rounded",
    "rounded_box",
    "spline",
    "star",
    "torus",
    "tube",
    "write_glb",
]
