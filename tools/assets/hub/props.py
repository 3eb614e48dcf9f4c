"""What lies about in the workshop."""

from tools.assets.kit import (
    Mesh,
    circle,
    cone,
    cut,
    cylinder,
    ellipsoid,
    lathe,
    merge,
    mix,
    polygon,
    prism,
    rounded,
    rounded_box,
    spline,
    torus,
    tube,
)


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


def pegboard() -> Mesh:
    board = rounded_box((4.1, 2.7, 0.2), "wood", 0.09) + rounded_box((3.8, 2.4, 0.24), "wood_pale")
    holes = merge(
        ellipsoid((0.04, 0.04, 0.01), "wood_dark", 6).move(column * 0.42, row * 0.42 + 0.21, 0.12)
        for column in range(-4, 5)
        for row in range(-3, 3)
    )
    tools = hammer().rotate(z=6).move(-1.2) + spanner().move(-0.1)
    tools += screwdriver("blue").move(0.7, 0.1) + screwdriver("yellow").scale(0.85).move(1.3, 0.2)
    return board + holes + tools.move(z=0.28)


def _tin(color: str, height: float) -> Mesh:
    body = cylinder(0.3, height, color, 0.05).move(y=height / 2)
    label = cylinder(0.31, height * 0.4, "cream", 0.01).move(y=height * 0.45)
    return body + label + cylinder(0.32, 0.1, "steel_light").move(y=height)


def shelf() -> Mesh:
    """Two wall shelves. The origin is on the lower one, at the wall."""
    bracket = rounded_box((0.14, 0.4, 0.55), "wood").move(1.4, -0.3, -0.15).mirrored()
    board = rounded_box((3.8, 0.16, 0.9), "wood_light", 0.05).move(y=-0.08) + bracket
    books = merge(
        (
            rounded_box((0.27, height, 0.65), color, 0.04)
            + rounded_box((0.28, 0.08, 0.66), "cream", 0.02).move(y=height * 0.25)
        ).move(-1.5 + 0.29 * index, height / 2)
        for index, (color, height) in enumerate(
            (("coral", 1.0), ("navy", 0.85), ("yellow", 0.95), ("teal", 0.75))
        )
    )
    tins = (
        _tin("pink", 0.7).move(0.1) + _tin("blue", 0.5).move(0.8) + _tin("purple", 0.62).move(1.5)
    )
    upper = board + plant().scale(0.5).move(1.1) + _clock().move(-0.9) + _yarn("coral").move(0.1)
    return (board + books + tins + upper.move(y=1.6)).move(z=0.45)


def _clock() -> Mesh:
    case = cylinder(0.42, 0.3, "teal", 0.08) + cylinder(0.33, 0.33, "white", 0.01)
    hands = tube(
        [(0.15, 0.1, 0.18), (0, 0, 0.18), (0, 0.01, 0.18), (0, 0.25, 0.18)], 0.02, "ink", 6
    )
    bell = ellipsoid((0.17, 0.11, 0.14), "brass", 10).move(y=0.47).rotate(z=32)
    foot = ellipsoid(0.08, "brass", 8).move(0.24, -0.4)
    return (case.rotate(x=90) + hands + (bell + foot).mirrored()).grounded()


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


def _yarn(color: str) -> Mesh:
    strands = merge(
        torus((0.3**2 - offset**2) ** 0.5, 0.035, mix(color, "white", 0.25), 14, 5)
        .move(y=offset)
        .rotate(*angles)
        for angles in ((70, 0, 20), (10, 0, -50))
        for offset in (-0.16, -0.08, 0, 0.08, 0.16)
    )
    return (ellipsoid(0.3, color, 12) + strands).grounded()


def clutter() -> Mesh:
    """A ball of yarn with a loose end, a mug and a few nuts."""
    trail = spline([(0, 0.04, 0.2), (0.5, 0.03, 0.5), (1, 0.03, 0.2), (1.5, 0.03, 0.55)])
    cup = lathe([(0, 0), (0.26, 0), (0.3, 0.06), (0.3, 0.55), (0.25, 0.55), (0.25, 0.45)], "white")
    cup += cylinder(0.26, 0.02, "bark").move(y=0.45) + cylinder(0.305, 0.12, "teal").move(y=0.3)
    cup += torus(0.15, 0.045, "white", 12).rotate(x=90).move(0.34, 0.3)
    nut = prism(rounded(polygon(6, 0.17), 0.03), 0.11, "brass", holes=[circle(0.08, 10)]).grounded()
    nuts = nut.move(-0.7, 0, 0.4) + nut.rotate(y=25).move(-1.05, 0, 0.15)
    return _yarn("pink") + tube(trail, 0.03, "pink", 6) + cup.move(-0.7, 0, -0.7) + nuts


def cushion() -> Mesh:
    """The cat's round braided mat."""
    colors = ("cream", "lavender", "cream", "pink")
    rings = merge(
        torus(0.86 + 0.16 * index, 0.1, color, 36).scale(1, 0.6, 1)
        for index, color in enumerate(colors)
    )
    return (cylinder(0.85, 0.1, "lavender", segments=32) + rings).move(y=0.04)
