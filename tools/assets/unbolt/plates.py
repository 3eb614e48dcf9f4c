"""Plates of unit radius, in halves that part around the spindle. Scenes tint them."""

import numpy as np

from scripts.rules.unbolt.parts import Paint, Shape
from scripts.unbolt.measures import PLATE_HEIGHT, RIM_HEIGHT
from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.kit.mesh import Floats

PAINTS = {
    Paint.PINE: kit.rgb("wood_pale"),
    Paint.OAK: kit.rgb("wood_light"),
    Paint.WALNUT: kit.mix("wood", "wood_dark", 0.35),
    Paint.CREAM: kit.rgb("cream"),
    Paint.ROSE: kit.mix("blush", "pink", 0.35),
    Paint.MINT: kit.rgb("mint"),
    Paint.SKY: kit.mix("sky", "white", 0.3),
    Paint.LILAC: kit.rgb("lavender"),
}


def _wavy(points: int, radii: list[float]) -> Floats:
    return np.asarray(kit.polygon(points, 1) * np.resize(radii, points)[:, None])


OUTLINES = {
    Shape.HEXAGON: kit.rounded(kit.polygon(6, 1.02), 0.1),
    Shape.ROUND: kit.circle(0.95, 36),
    Shape.OCTAGON: kit.rounded(kit.polygon(8, 1.0, 22.5), 0.08),
    Shape.SQUARE: kit.rounded(kit.polygon(4, 1.16), 0.36, 4),
    Shape.PENTAGON: kit.rounded(kit.polygon(5, 1.05, 90), 0.16),
    Shape.GEAR: kit.rounded(_wavy(48, [0.99, 0.99, 0.85, 0.85]), 0.05, 2),
    Shape.FLOWER: _wavy(60, [0.85, 0.92, 0.975, 0.99, 0.975, 0.92]),
}


def plate(shape: Shape) -> Mesh:
    outline = OUTLINES[shape]
    body = kit.prism(outline, PLATE_HEIGHT, "#ffffff", 0.035)
    body = body.shade("#d9c9c2", lambda x, y, z: 0.45 - y * 0.6)
    return body + _rim(outline)


def _rim(outline: Floats) -> Mesh:
    rim = kit.prism(outline * 1.045, RIM_HEIGHT + 0.02, "#ffffff", 0.028)
    return rim.move(y=PLATE_HEIGHT / 2 + RIM_HEIGHT / 2 - 0.01)


def _half(shape: Shape, side: int) -> Mesh:
    block = kit.rounded_box((2, 2, 4), "#ffffff", 0.01, 1).move(x=side * 0.999)
    bore = kit.cylinder(0.13, 2, "#ffffff", 0, 14)
    half = kit.cut(kit.intersect(plate(shape), block), bore).paint("#ffffff")
    return half.shade("#dcc8bd", lambda x, y, z: np.where(y < 0.235, 0.55 - y * 1.2, 0))


def parts() -> list[Node]:
    sides = ("left", -1), ("right", 1)
    return [Node(f"{shape}_{name}", _half(shape, side)) for shape in Shape for name, side in sides]
