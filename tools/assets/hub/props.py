"""The hand tools and the potted plant that other models are made with."""

from tools.assets.kit import Mesh, cone, cut, cylinder, ellipsoid, merge, rounded_box, torus, tube


def hammer() -> Mesh:
    handle = tube([(0, -0.9, 0), (0, 0.7, 0)], [0.11, 0.08], "wood")
    grip = tube([(0, -0.9, 0), (0, -0.3, 0)], 0.13, "red")
    head = rounded_box((0.8, 0.32, 0.3), "steel", 0.07).move(y=0.7)
    return handle + grip + head + cylinder(0.2, 0.16, "steel_light").rotate(z=90).move(0.44, 0.7)


def spanner() -> Mesh:
    jaw = cut(cylinder(0.32, 0.12, "steel"), rounded_box((0.28, 1, 0.5), "steel").move(z=-0.2))
    ring = torus(0.17, 0.07, "steel", 14).rotate(x=90).move(y=-0.75)
    return rounded_box((0.2, 1.15, 0.1), "steel") + jaw.rotate(x=90).move(y=0.68) + ring


def screwdriver(color: str) -> Mesh:
    grip = tube([(0, 0.1, 0), (0, 0.7, 0)], [0.11, 0.16], color)
    return grip + tube([(0, -0.75, 0), (0, 0.1, 0)], [0.025, 0.05, 0.05], "steel_dark")


def plant() -> Mesh:
    pot = cone(0.36, 0.5, 0.7, "coral").move(y=0.35) + cylinder(0.56, 0.2, "peach").move(y=0.72)
    leaves = merge(
        ellipsoid((0.2, length, 0.06), color, 10)
        .move(y=length)
        .rotate(x=lean)
        .rotate(y=turn)
        .around(5)
        for length, lean, turn, color in ((0.52, 46, 0, "leaf_dark"), (0.68, 18, 36, "leaf"))
    )
    return pot + leaves.move(y=0.72)
