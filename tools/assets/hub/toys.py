"""A small model of each game. They stand on y = 0, about 2.6 wide and 2.8 tall."""

from tools.assets.hub.props import plant
from tools.assets.kit import (
    Mesh,
    cone,
    cylinder,
    ellipsoid,
    merge,
    mix,
    polygon,
    prism,
    rectangle,
    rounded,
    rounded_box,
    star,
    torus,
    tube,
)

_BOLT_COLORS = ("red", "blue", "green", "yellow", "purple")


def _hexagon(radius: float, height: float, color: str) -> Mesh:
    return prism(rounded(polygon(6, radius), 0.1), height, color, 0.04)


def unbolt() -> Mesh:
    toy = _hexagon(1.15, 0.24, "wood_dark").move(y=0.12) + _hexagon(0.9, 0.14, "teal").move(y=0.3)
    toy += cylinder(0.14, 2.5, "steel").move(y=1.4) + ellipsoid(0.2, "brass").move(y=2.68)
    for layer in range(4):
        radius, y = 0.62 + 0.14 * layer, 0.72 + 0.52 * layer
        plate = _hexagon(radius, 0.4, "wood" if layer % 2 else "wood_light")
        plate += _hexagon(radius + 0.05, 0.08, "wood_pale").move(y=0.19)
        for side in range(6):
            color = _BOLT_COLORS[(2 * layer + side) % 5]
            cap = prism(rounded(polygon(5, 0.2), 0.04), 0.15, color, 0.03).move(y=0.24)
            bolt = cylinder(0.09, 0.3, color, segments=10).move(y=0.05) + cap
            bolt += cylinder(0.07, 0.03, "white", segments=10).move(y=0.32)
            plate += bolt.rotate(x=90).move(z=radius * 0.866).rotate(y=60 * side).finish("satin")
        toy += plate.move(y=y)
    return toy.rotate(y=14)


def wood_bolts() -> Mesh:
    pitch = 0.48
    board = rounded_box((2.3, 0.14, 2.6), "wood", 0.06) + rounded_box((2.1, 0.18, 2.4), "wood_pale")
    board += merge(
        cylinder(0.07, 0.02, "bark", segments=10).move((x - 1.5) * pitch, 0.09, (z - 2) * pitch)
        for x in range(4)
        for z in range(5)
    )
    cross = rounded_box((0.17, 0.03, 0.04), "bark", steps=1).around(4).move(y=0.06)
    screw = (ellipsoid((0.135, 0.07, 0.135), "brass", 12) + cross).finish("satin")
    planks = (
        ("blue", 3, 0, (-1.5, 0.5), 90),
        ("green", 3, 0, (1.5, 0.5), 90),
        ("red", 3, 1, (0, -2), 0),
        ("white", 4.24, 1, (0, 0.5), 45),
    )
    for color, length, layer, (x, z), turn in planks:
        plank = prism(rectangle(length * pitch + 0.38, 0.38, 0.12), 0.1, color)
        plank += screw.move(length * pitch / 2, 0.06).mirrored()
        board += plank.rotate(y=turn).move(x * pitch, 0.14 + 0.12 * layer, z * pitch)
    legs = tube([(0.95, 0.06, 0.45), (0.3, 2.9, -0.36)], 0.075, "wood_dark").mirrored()
    legs += tube([(0, 0.06, -1.0), (0, 2.5, -0.3)], 0.07, "wood_dark")
    tray = rounded_box((2.45, 0.14, 0.45), "wood_dark").move(0, 0.24, 0.62)
    return board.rotate(x=75).move(0, 1.55, 0.24) + legs + tray


def purr_clean() -> Mesh:
    wall = mix("blush", "white", 0.2)
    gable = [(-1.15, 0), (1.15, 0), (1.15, 1.75), (0, 2.6), (-1.15, 1.75)]
    house = rounded_box((2.6, 0.2, 1.9), "cream", 0.07).move(0, 0.1, 0.15)
    house += prism(gable, 0.1, wall).rotate(x=90).move(0, 0.15, -0.65)
    house += rounded_box((0.12, 1.75, 0.9), wall).move(1.13, 1.03, -0.25).mirrored()
    roof = merge(
        rounded_box((0.48, 0.13, 1.15), mix("purple", "lavender", 0.3 + 0.3 * (row % 2)), 0.05)
        .rotate(z=8)
        .move(0.22 + 0.42 * row)
        for row in range(4)
    )
    house += roof.rotate(z=-36).move(0, 2.78, -0.2).mirrored()
    house += cylinder(0.11, 1.2, "purple").rotate(x=90).move(0, 2.8, -0.2)
    house += rounded_box((0.3, 0.6, 0.3), "coral").move(0.75, 2.6, -0.3)
    pane = torus(0.3, 0.05, "white") + cylinder(0.3, 0.03, "sky")
    pane += rounded_box((0.6, 0.06, 0.04), "white").around(4)
    house += pane.rotate(x=90).move(0, 1.65, -0.58)

    sofa = rounded_box((1.1, 0.55, 0.2), "teal", 0.09, 3).move(0, 0.42, -0.18)
    sofa += rounded_box((0.18, 0.42, 0.52), "teal", 0.08, 3).move(0.56, 0.23).mirrored()
    sofa += rounded_box((0.48, 0.26, 0.48), "mint", 0.09, 3).move(0.24, 0.17).mirrored()
    lamp = cylinder(0.025, 0.9, "wood_dark").move(y=0.45) + cylinder(0.13, 0.05, "wood_dark")
    lamp += cone(0.22, 0.12, 0.28, "butter").move(y=0.98)
    rug = cylinder(0.5, 0.03, "pink", segments=24) + cylinder(0.34, 0.04, "blush", segments=24)
    can = (cylinder(0.08, 0.24, "red") + cylinder(0.07, 0.26, "steel_light")).rotate(z=90, y=30)
    bottle = tube([(0, 0.08, 0), (0, 0.2, 0), (0, 0.36, 0)], [0.08, 0.08, 0.03], "green")
    sparkle = prism(star(4, 0.15, 0.05), 0.03, "yellow", 0.005).rotate(x=90).finish("unlit")
    room = sofa.move(-0.25, 0, -0.25) + lamp.move(0.78, 0, -0.3)
    room += rug.scale(1.5, 1, 0.9).move(z=0.55) + plant().scale(0.34).move(-0.98, 0, 0.72)
    room += can.move(0.45, 0.1, 0.8) + bottle.move(0.92, 0, 0.55)
    room += sparkle.move(0.55, 0.42, 0.8) + sparkle.scale(0.7).move(1.1, 0.5, 0.6)
    return house + (room + _vacuum().rotate(y=35).move(-0.25, 0.04, 0.58)).move(y=0.2)


def _vacuum() -> Mesh:
    body = cylinder(0.38, 0.18, "pink", segments=24).move(y=0.11)
    body += torus(0.37, 0.04, "white").move(y=0.06)
    body += cylinder(0.25, 0.05, "white", segments=24).move(y=0.21)
    body += cylinder(0.07, 0.05, "teal").move(y=0.245)
    return body + cylinder(0.035, 0.03, "navy").rotate(x=90).move(0.1, 0.14, 0.36).mirrored()
