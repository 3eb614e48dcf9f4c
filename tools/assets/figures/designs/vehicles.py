"""Plain figures that travel."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Aim, Design
from tools.assets.figures.paints import (
    BRICK,
    CLOUD,
    DENIM,
    HONEY,
    LAGOON,
    LINEN,
    MIST,
    PEBBLE,
    PINE,
    PLUM,
    ROSE,
    darker,
    paler,
)
from tools.assets.figures.props import (
    FLOOR,
    band,
    both_sides,
    coin,
    gear,
    hollowed,
    hoop,
    oval,
    panel,
    plinth,
    porthole,
    portion,
    radial,
    row,
    slab,
    star,
    turned,
    wheel,
    window,
)
from tools.assets.parts import ORIGIN, ball, box, cord, disc


def toy_train() -> Design:
    figure = Design("toy_train", "Toy train")
    sleepers = row(box((0.3, 0.12, 1.6), "wood_dark"), 7, 0.5)
    figure.fix(
        sleepers
        + both_sides(box((3.6, 0.12, 0.16), "steel_dark", (0, 0.1, 0.6)))
        + disc(0.5, 0.13, PEBBLE)
    )
    axles = (("wheel_front", -1.0, 0.37), ("wheel_middle", -0.2, 0.37), ("wheel_back", 1.0, 0.52))
    chassis = box((3.2, 0.5, 1.0), "slate", (0.05, 0.55, 0))
    chassis += slab([(-1.5, 0.95), (-1.5, 0.3), (-1.92, 0.3)], 1.0, BRICK, corner=0.06)
    chassis += kit.merge(wheel(size, BRICK, LINEN, (x, 0.22 + size, -0.6)) for _, x, size in axles)
    figure.part("chassis", chassis)
    for name, x, size in axles:
        figure.part(
            name, wheel(size, BRICK, LINEN, (x, 0.22 + size, 0.6)), (x, 0.22 + size), on="chassis"
        )
    drum = coin(0.62, 1.85, PINE).rotate(y=90).move(-0.55, 1.67, 0)
    boiler = drum + row(hoop(0.62, 0.04, HONEY).rotate(y=90), 2, 1.6).move(-0.55, 1.67, 0)
    boiler += ball((0.2, 0.52, 0.52), "slate", (-1.47, 1.67, 0)) + ball(
        0.15, "butter", (-1.68, 1.67, 0)
    )
    boiler += turned([(0.27, 2.2), (0.25, 2.5), (0.1, 2.64)], HONEY, (-0.15, 0, 0), 14)
    figure.part("boiler", boiler, (-1.1, 1.55), (0.04, 1.55), on="chassis")
    tank = hollowed(box((1.72, 0.66, 0.5), paler(PINE), (-0.53, 1.2, 0.63), 0.1), drum)
    figure.part(
        "tank",
        tank + row(star(0.15, LINEN), 2, 1.14).move(-0.53, 1.53, 0.87),
        (-0.53, 1.53),
        on="boiler",
    )
    funnel = turned(
        [(0.24, 2.22), (0.26, 2.45), (0.44, 2.9), (0.44, 3.02), (0.3, 3.12)], "slate", (-1.0, 0, 0)
    )
    smoke = kit.merge(
        ball(0.17 + n * 0.05, CLOUD, (-1.0 + n * 0.27, 3.22 + n * 0.17, 0)) for n in range(3)
    )
    figure.part("funnel", funnel + smoke, (-1.0, 2.68), on="boiler")
    cab = box((1.25, 1.8, 0.14), BRICK, (1.05, 1.05, -0.5)) + row(
        box((0.1, 1.8, 0.95), BRICK), 2, 1.15
    ).move(1.05, 1.05, 0)
    figure.part("cab", cab, on="chassis")
    coal = kit.merge(ball(0.17, "ink", (x, 2.0, 0.1)).faceted() for x in (0.75, 1.05, 1.33))
    figure.part(
        "coal",
        box((1.05, 0.92, 0.8), "steel_dark", (1.05, 1.05, 0.05)) + coal,
        (0.76, 1.66),
        (1.34, 1.66),
        on="chassis",
    )
    wall = panel(1.3, 1.55, BRICK, (1.05, 2.08, 0.58), 0.2) + window(0.52, 0.6, (0.78, 2.42, 0.68))
    figure.part(
        "wall",
        wall + box((1.3, 0.07, 0.24), HONEY, (1.05, 1.98, 0.58), 0.02),
        (1.38, 2.38),
        on="cab",
    )
    roof = slab([(0.3, 2.85), (1.8, 2.85), (1.7, 3.1), (1.05, 3.22), (0.4, 3.1)], 1.3, "navy")
    figure.part("roof", roof, Aim(1.05, 3.2, 0.2, pitch=65), on="cab")
    figure.hide(critters.bear(), "chassis", (0, 0.13, 0))
    return figure


def rocket() -> Design:
    figure = Design("rocket", "Rocket")
    crater = band(0.16, 0.05, darker(PEBBLE, 0.1), (1.05, FLOOR, 0.75))
    nozzle = turned([(0.62, FLOOR), (0.4, 0.55), (0.45, 0.66)], "slate")
    figure.fix(turned([(1.55, 0), (1.45, FLOOR)], PEBBLE, segments=28) + crater.around(3) + nozzle)
    profile = kit.spline([(0.66, 0.62), (0.96, 1.3), (0.97, 2.1), (0.7, 2.95), (0.05, 3.85)], 4)
    hull = turned(profile, LINEN, segments=24)
    tail = slab(
        [(0.75, 1.9), (1.6, 1.15), (1.72, FLOOR), (1.3, FLOOR), (0.6, 0.85)],
        0.3,
        BRICK,
        corner=0.25,
    )
    fin = hollowed(tail, hull)
    figure.part("hull", portion(hull, (-2, 0, -2), (2, 2.95, 0.15)) + fin.rotate(y=90))
    tanks = [kit.capsule(0.28, 0.9, LAGOON).move(x, 1.22, 0.3) for x in (-0.3, 0.3)]
    tanks = [portion(tank, (-2, 0, 0.15), (2, 3, 2)) for tank in tanks]
    figure.part("tanks", kit.merge(tanks), (-0.3, 1.25), (0.3, 1.25), on="hull")
    desk = panel(1.16, 0.66, "navy", (0, 2.42, 0.25), 0.2)
    figure.part("controls", desk, (-0.3, 2.42), (0.3, 2.42), on="hull")
    skirt = hollowed(portion(hull, (-2, 0, 0.15), (2, 1.8, 2)).paint(DENIM), *tanks)
    figure.part("skirt", skirt + star(0.2, LINEN, (0, 1.52, 0.98)), (0, 0.98), on="hull")
    cabin = hollowed(portion(hull, (-2, 1.8, 0.15), (2, 2.95, 2)), desk)
    cabin += porthole(0.27, ORIGIN).rotate(x=-18).move(0, 2.62, 0.83)
    figure.part("cabin", cabin, (0, 2.06), on="hull")
    nose = portion(hull, (-2, 2.95, -2), (2, 4, 2)).paint(BRICK) + band(
        0.7, 0.05, HONEY, (0, 2.98, 0)
    )
    figure.part("nose", nose, Aim(0, 3.3, 0.5, pitch=28), on="hull")
    for name, side in (("left_fin", -1), ("right_fin", 1)):
        figure.part(name, fin.scale(side, 1, 1), (side * 1.3, 0.95), on="hull")
    figure.hide(critters.alien(), "hull", (0, 0.66, 0))
    return figure


def camper_van() -> Design:
    figure = Design("camper_van", "Camper van")
    figure.fix(plinth(PEBBLE, 3.3, 2.1))
    shape = slab(
        [(-1.75, 0.5), (1.75, 0.5), (1.75, 2.35), (-1.35, 2.35), (-1.75, 1.5)],
        1.3,
        LAGOON,
        corner=0.4,
    )
    body = portion(shape, (-3, 0, -2), (3, 1.55, 2)) + portion(
        shape, (-3, 1.55, -2), (3, 3, 2)
    ).paint(LINEN)
    panes = row(panel(0.62, 0.5, "navy", ORIGIN, 0.04), 4, 0.74).move(0.1, 1.93, 0.65)
    body += both_sides(panes + ball((0.08, 0.15, 0.15), "butter", (-1.75, 1.1, 0.4)))
    body += box((0.05, 0.55, 1.05), "navy").rotate(z=-25).move(-1.69, 1.62, 0)
    body += row(box((0.2, 0.18, 1.36), "steel_light", radius=0.08), 2, 3.45).move(y=0.52)
    body += row(wheel(0.42, "slate", LINEN, (0, 0.58, -0.72)), 2, 2.2)
    figure.part("body", body, (-0.72, 1.3), (0.5, 0.88), (0.5, 1.5))
    for name, x in (("wheel_front", -1.1), ("wheel_back", 1.22)):
        figure.part(name, wheel(0.42, "slate", LINEN, (x, 0.58, 0.76)), (x, 0.58), on="body")
    cab = slab(
        [(-1.62, 1.03), (-0.45, 1.03), (-0.45, 2.25), (-1.3, 2.25), (-1.62, 1.55)],
        0.26,
        LAGOON,
        (0, 0, 0.78),
    )
    cab += slab(
        [(-1.46, 1.68), (-0.57, 1.68), (-0.57, 2.14), (-1.24, 2.14)],
        0.05,
        "navy",
        (0, 0, 0.91),
        0.06,
    )
    figure.part("cab_door", cab, (-1.3, 1.33), on="body")
    slider = panel(1.16, 1.68, ROSE, (0.2, 1.41, 0.78), 0.26) + row(
        panel(0.44, 0.42, "navy", ORIGIN, 0.05), 2, 0.52
    ).move(0.2, 1.93, 0.91)
    daisy = radial(ball((0.06, 0.11, 0.025), LINEN, (0, 0.13, 0)), 6) + ball(
        (0.07, 0.07, 0.04), HONEY
    )
    figure.part("side_door", slider + daisy.move(0.47, 1.2, 0.91), (-0.08, 1.2), on="body")
    for name, x, color in (("trunk", -0.55, "wood_dark"), ("hamper", 1.0, PLUM)):
        case = box((0.85, 0.72, 0.8), color, (x, 2.35, -0.1), 0.1) + hoop(
            0.14, 0.035, HONEY, (x, 3.08, -0.1)
        )
        figure.part(
            name,
            case + row(box((0.07, 0.74, 0.83), HONEY, radius=0.02), 2, 0.66).move(x, 2.35, -0.1),
            (x, 2.7),
            on="body",
        )
    board = slab(oval(2.9, 0.72), 0.26, HONEY, (0.22, 2.71, 0.45), 0)
    board += row(panel(0.12, 0.56, LINEN, ORIGIN, 0.28), 2, 1.0).move(0.22, 2.71, 0.45)
    figure.part("surfboard", board, (0.22, 2.71), on="body")
    figure.hide(critters.bunny(), "body", (0, FLOOR, 0))
    return figure


def submarine() -> Design:
    figure = Design("submarine", "Submarine")
    props = row(turned([(0.3, 0.1), (0.14, 0.5), (0.2, 0.95)], PEBBLE, (0, 0, -0.25), 10), 2, 1.2)
    weed = cord([(0, 0.1, 0), (0.1, 0.4, 0), (-0.05, 0.7, 0), (0.05, 0.95, 0)], (0.08, 0.04), PINE)
    figure.fix(
        plinth("wood_pale", 3.0) + props + weed.move(1.3, 0, -0.5) + weed.move(-1.25, 0, -0.5)
    )
    profile = kit.spline(
        [(0.1, -1.5), (0.62, -0.95), (0.95, 0), (0.86, 1.1), (0.45, 1.68), (0.05, 1.8)], 3
    )
    hull = turned(profile, HONEY).rotate(z=90).scale(1, 1, 0.85).move(y=1.7)
    rudder = slab(
        [(1.0, 2.1), (1.35, 2.7), (1.6, 2.7), (1.45, 1.7), (1.6, 0.75), (1.35, 0.75), (1.0, 1.3)],
        0.14,
        BRICK,
        (0, 0, -0.05),
    )
    figure.part("hull", portion(hull, (-3, 0, -2), (3, 4, 0.15)) + rudder)
    bunk = panel(1.1, 0.62, DENIM, (-0.85, 1.9, 0.25), 0.2)
    figure.part("bunk", bunk, (-1.14, 1.88), (-0.56, 1.88), on="hull")
    cogs = [gear(0.34, "steel_dark", (0.1, 2.0, 0.23)), gear(0.32, "steel", (0.68, 1.75, 0.23))]
    figure.part("engine", kit.merge(cogs), (0.1, 2.0), (0.68, 1.75), on="hull")
    bow = hollowed(portion(hull, (-3, 0, 0.15), (-0.25, 4, 2)), bunk)
    bow += porthole(0.22, ORIGIN, BRICK).rotate(x=-15, y=-22).move(-1.2, 1.95, 0.67) + porthole(
        0.22, ORIGIN, BRICK
    ).rotate(x=-18).move(-0.6, 2.0, 0.78)
    figure.part("bow", bow, (-0.85, 1.45), on="hull")
    stern = hollowed(portion(hull, (-0.25, 0, 0.15), (3, 4, 2)), *cogs)
    stern += porthole(0.22, ORIGIN, BRICK).rotate(x=-18, y=10).move(0.15, 2.0, 0.75)
    figure.part("stern", stern, (0.15, 1.45), on="hull")
    tower = hollowed(box((1.35, 0.95, 0.6), HONEY, (-0.3, 2.4, -0.18), 0.22), hull)
    figure.part("tower", tower, (-0.6, 3.0), on="hull")
    figure.part(
        "hatch",
        panel(1.2, 0.62, BRICK, (-0.3, 3.0, 0.25), 0.26) + porthole(0.17, (-0.6, 3.0, 0.38)),
        (0, 3.0),
        on="tower",
    )
    scope = cord(
        [(-0.3, 3.38, -0.2), (-0.3, 3.65, -0.2), (-0.42, 3.77, -0.2), (-0.7, 3.77, -0.2)],
        0.085,
        "steel_dark",
    )
    figure.parts["tower"].mesh += scope + ball((0.05, 0.14, 0.14), MIST, (-0.77, 3.77, -0.2))
    blades = ball((0.06, 0.3, 0.16), "steel", (0, 0.3, 0)).rotate(y=35)
    screw = kit.merge(blades.rotate(x=120 * n + 30) for n in range(3)) + ball(
        (0.3, 0.26, 0.26), "steel_dark", (0.02, 0, 0)
    )
    figure.part("propeller", screw.move(1.72, 1.7, 0), Aim(1.72, 1.7, yaw=35), on="hull")
    clam = kit.merge(
        ball((0.13, 0.34, 0.12), ROSE, (0, 0.3, 0)).rotate(z=angle) for angle in range(-48, 49, 24)
    )
    figure.part("clam", clam.move(0.75, FLOOR, 0.75), (0.75, 0.5))
    figure.hide(critters.octopus(), "clam", (0.75, FLOOR, 0.7))
    return figure
