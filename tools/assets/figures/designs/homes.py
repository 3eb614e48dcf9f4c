"""Plain figures that someone lives in."""

import numpy as np

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Aim, Design
from tools.assets.figures.paints import (
    BRICK,
    DENIM,
    HONEY,
    LAGOON,
    LINEN,
    MIST,
    PEBBLE,
    PINE,
    PLUM,
    ROSE,
    SAGE,
    darker,
)
from tools.assets.figures.props import (
    FLOOR,
    arc,
    arch,
    band,
    bush,
    coin,
    gable,
    gear,
    hollowed,
    hoop,
    panel,
    plinth,
    porthole,
    portion,
    rod,
    row,
    slab,
    star,
    turned,
    window,
)
from tools.assets.parts import ball, box, cord, disc, heart, plaque
from tools.assets.purr_clean import faces


def birdhouse() -> Design:
    figure = Design("birdhouse", "Birdhouse")
    stump = turned([(0.62, 0.1), (0.42, 0.35), (0.4, 0.72)], "bark")
    floor = box((2.3, 0.16, 1.7), "wood_dark", (0, 0.7, 0))
    figure.fix(plinth(SAGE) + stump + floor + bush(0.24, (-0.85, FLOOR, 0.65)))
    outline = np.array([(-1, 0.86), (1, 0.86), (1, 2.3), (0, 3.2), (-1, 2.3)])
    room = (outline - (0, 1.6)) * 0.87 + (0, 1.56)
    shell = kit.prism(outline, 1.15, "wood_light", 0.03, [room]).rotate(x=90)
    figure.part("walls", shell + slab(outline, 0.14, "wood", (0, 0, -0.6)))
    twigs = kit.merge(
        band(0.55 + 0.05 * n, 0.09, ("wood_dark", "bark")[n % 2], (0, 0.95 + 0.13 * n, 0))
        for n in range(4)
    )
    nest = (twigs + disc(0.55, 0.4, "wood", (0, 0.86, 0))).scale(1.05, 1, 0.62)
    figure.part("nest", nest, (-0.3, 1.14), (0.3, 1.14))
    egg = turned(kit.spline([(0.1, 1.26), (0.42, 1.6), (0.33, 2.05), (0.06, 2.28)], 3), MIST)
    figure.part("egg", egg.scale(1, 1, 0.8), (0, 1.75), on="nest")
    front = slab(outline, 0.2, LAGOON, (0, 0, 0.66))
    front += coin(0.27, 0.04, "ink", (0, 2.35, 0.76)) + hoop(0.29, 0.06, LINEN, (0, 2.35, 0.77))
    front += rod((0, 1.85, 0.7), (0, 1.85, 1.15), 0.05, "wood_dark")
    picket = plaque([(-0.1, 0), (0.1, 0), (0.1, 0.4), (0, 0.52), (-0.1, 0.4)], 0.05, LINEN)
    front += row(picket, 7, 0.27).move(0, 0.87, 0.78)
    figure.part("front", front, (-0.64, 1.9), (0.64, 1.9), on="walls")
    roof = gable(2.7, 1.2, 1.75, BRICK, (0, 3.22, 0.03))
    for name, side in (("left_roof", -1), ("right_roof", 1)):
        aim = Aim(side * 0.7, 2.7, 0.35, yaw=side * 60, pitch=42)
        figure.part(name, roof.scale(side, 1, 1), aim, on="walls")
    figure.hide(critters.chick(), "egg", (0.95, FLOOR, 0.95))
    return figure


def teapot_house() -> Design:
    figure = Design("teapot_house", "Teapot house")
    figure.fix(turned([(0.9, 0), (1.2, 0.08), (1.55, 0.26), (1.2, 0.19)], MIST, segments=28))
    belly = kit.spline([(0.85, 0.19), (1.2, 0.7), (1.22, 1.4), (0.92, 2.15)], 4)
    pot = turned(belly, LINEN, segments=28).scale(1, 1, 0.85)
    rim = (band(0.93, 0.07, DENIM, (0, 2.12, 0)) + band(0.92, 0.07, DENIM, (0, 0.27, 0))).scale(
        1, 1, 0.85
    )
    sides = [Aim(0, 1.45, yaw=side * 40) for side in (-1, 1)]
    figure.part("pot", pot + rim, (0, 1.15), *sides)
    door = hollowed(slab(arch(0.68, 1.35), 0.6, PINE, (0, 0.2, 1.0), 0.04), pot)
    door += plaque(heart(0.12), 0.04, LINEN, (0, 1.22, 1.31))
    figure.part("door", door, (0, 0.6), on="pot")
    for name, side in (("left_window", -1), ("right_window", 1)):
        bay = slab(arch(0.62, 1.2), 0.55, "wood", (0, 0.62, 1.14), 0.04).rotate(y=side * 40)
        trim = window(0.5, 0.56, (0, 1.48, 1.42)) + row(ball(0.07, ROSE), 4, 0.15).move(
            0, 1.19, 1.45
        )
        mesh = hollowed(bay, pot) + trim.rotate(y=side * 40)
        figure.part(name, mesh, Aim(0, 0.88, yaw=side * 40), on="pot")
    path = [(-1.17, 1.0, -0.1), (-1.5, 1.3, -0.1), (-1.62, 1.85, -0.1), (-1.85, 2.2, -0.1)]
    spout = hollowed(cord(path, (0.36, 0.28, 0.13), DENIM), pot)
    figure.part("spout", spout, (-1.6, 1.72), on="pot")
    loop = [
        (1.05, 1.85, -0.1),
        (1.55, 2.1, -0.1),
        (1.83, 1.6, -0.1),
        (1.6, 0.95, -0.1),
        (1.2, 0.7, -0.1),
    ]
    handle = cord(loop, 0.13, DENIM) + coin(0.3, 0.3, DENIM, (1.62, 1.98, -0.1))
    figure.part("handle", handle, (1.62, 1.98), on="pot")
    sugar = row(box((0.54, 0.54, 0.5), "white", (0, 2.15, 0.1), 0.08), 2, 0.6)
    figure.part("sugar", sugar, (-0.3, 2.42), (0.3, 2.42), on="pot")
    tiers = [
        (1.08, 2.19),
        (1.0, 2.5),
        (0.92, 2.5),
        (0.8, 2.85),
        (0.7, 2.85),
        (0.45, 3.25),
        (0.1, 3.4),
    ]
    lid = hollowed(turned(tiers, BRICK, segments=24).scale(1, 1, 0.88), sugar)
    lid += ball(0.18, HONEY, (0, 3.52, 0)) + box((0.26, 0.6, 0.26), PEBBLE, (0.62, 2.8, -0.15))
    figure.part("lid", lid, Aim(0, 3.02, 0.5, pitch=30), on="pot")
    figure.hide(critters.mouse(), "sugar pot", (0, 0.19, 0))
    return figure


def piggy_bank() -> Design:
    figure = Design("piggy_bank", "Piggy bank")
    figure.fix(plinth(DENIM, 3.0))
    whole = kit.ellipsoid((1.5, 1.15, 1.05), ROSE, 28).move(0.1, 1.7, 0)
    leg = turned([(0.28, FLOOR), (0.36, 0.95)], ROSE, segments=14)
    legs = kit.merge(hollowed(leg.move(x, 0, -0.35), whole) for x in (-0.55, 0.8))
    curl = [(1.55, 1.9, 0), (1.8, 2.0, 0), (1.8, 2.25, 0.05), (1.64, 2.14, 0.1), (1.92, 2.1, 0.15)]
    back = (
        portion(whole, (-0.85, 0, -2), (2, 4, 0.05)) + legs + cord(curl, 0.055, darker(ROSE, 0.1))
    )
    figure.part("back", back)
    coins = []
    for name, x, y in (("penny", -0.3, 1.85), ("shilling", 0.35, 2.2), ("crown", 0.95, 1.75)):
        coins.append(coin(0.35, 0.2, HONEY, (x, y, 0.15)))
        figure.part(name, coins[-1] + hoop(0.32, 0.035, "brass", (x, y, 0.25)), (x, y), on="back")
    flank = hollowed(portion(whole, (-0.85, 0, 0.05), (2, 4, 2)), *coins)
    figure.part("flank", flank, (-0.35, 1.42), Aim(0.35, 1.85, 1), on="back")
    patch = portion(
        kit.ellipsoid((1.7, 1.4, 1.32), PINE, 28).move(0.1, 1.7, 0), (0, 0.95, 0.9), (0.72, 2.2, 2)
    )
    figure.part(
        "patch",
        hollowed(patch, whole) + star(0.17, LINEN, (0.35, 1.9, 1.3)),
        (0.35, 1.28),
        on="flank",
    )
    face = faces.eyes(0.36, 0.3, 0.66, 0.085) + faces.cheeks(0.56, -0.05, 0.55, 0.13)
    face += (
        coin(0.34, 0.4, darker(ROSE, 0.08), (0, -0.1, 0.8))
        + ball((0.05, 0.09, 0.03), PLUM, (0.12, -0.1, 1)).mirrored()
    )
    ear = (
        kit.cone(0.27, 0.04, 0.5, darker(ROSE, 0.08), segments=10)
        .scale(1, 1, 0.5)
        .rotate(x=20, z=-25)
    )
    face += ear.move(0.45, 0.85, 0.1).mirrored()
    skull = portion(whole, (-3, 0, -2), (-0.85, 4, 2))
    head = skull + face.rotate(y=-62).move(-0.75, 1.8, 0)
    figure.part("head", head, Aim(-1.0, 1.2, 0.3, yaw=-35), on="back")
    for name, x in (("front_leg", -0.55), ("hind_leg", 0.85)):
        figure.part(name, hollowed(leg.move(x, 0, 0.42), whole), (x, 0.46))
    slot = box((0.9, 0.08, 0.3), PLUM, (0.1, 2.79, -0.1))
    money = (
        slot
        + coin(0.45, 0.16, HONEY, (0.1, 3.2, -0.1))
        + hoop(0.41, 0.04, "brass", (0.1, 3.2, -0.02))
    )
    figure.part("savings", money, (0.1, 3.22), on="back")
    figure.hide(critters.frog(), "back", (0, FLOOR, -0.2))
    return figure


def robot() -> Design:
    figure = Design("robot", "Robot")
    figure.fix(
        plinth(PLUM) + kit.merge(disc(0.17, 0.9, "steel_dark", (x, 0.1, -0.1)) for x in (-0.5, 0.5))
    )
    for name, x in (("left_boot", -0.52), ("right_boot", 0.52)):
        boot = box((0.72, 0.56, 1.0), BRICK, (x, FLOOR, 0.15), 0.16)
        figure.part(
            name, hollowed(boot, disc(0.17, 2, "steel", (np.sign(x) * 0.5, 0, -0.1))), (x, 0.44)
        )
    figure.part(
        "chest",
        box((1.95, 1.5, 0.75), DENIM, (0, 0.95, -0.2), 0.16)
        + disc(0.3, 0.2, "steel_dark", (0, 2.42, -0.15)),
    )
    cogs = [gear(0.35, HONEY, (x, 1.35, 0.24)) for x in (-0.34, 0.34)]
    figure.part("cogs", kit.merge(cogs), (-0.34, 1.35), (0.34, 1.35), on="chest")
    love = slab(heart(0.4), 0.14, ROSE, (0, 2.02, 0.24), 0)
    figure.part("heart", love, (0, 2.0), on="chest")
    hatch = hollowed(panel(1.78, 1.42, MIST, (0, 1.7, 0.38), 0.42), love, *cogs)
    hatch += panel(1.2, 0.42, "navy", (0, 1.35, 0.59), 0.06)
    pulse = [(-0.5, 0), (-0.2, 0), (-0.1, 0.13), (0.05, -0.13), (0.15, 0), (0.5, 0)]
    hatch += kit.tube([(x, y + 1.35, 0.63) for x, y in pulse], 0.025, "mint", 5)
    figure.part(
        "hatch", hatch + porthole(0.16, (0, 2.05, 0.59)), (-0.6, 2.1), (0.6, 2.1), on="chest"
    )
    for name, side in (("left_arm", -1), ("right_arm", 1)):
        hand = (1.62, 1.75 + side * 1.0 if side > 0 else 1.15, 0)
        limb = coin(0.33, 0.55, BRICK, (1.27, 2.05, -0.1)) + cord(
            [(1.3, 2.05, -0.1), (1.65, 2.0 + side * 0.2, -0.1), hand], 0.11, "steel"
        )
        claw = kit.tube(np.column_stack([arc(0.2, 40, 320), np.zeros(9)]), 0.075, HONEY, 6)
        limb += claw.move(y=0.22).rotate(z=90 - side * 90).move(*hand)
        figure.part(name, limb.scale(side, 1, 1), (side * 1.27, 2.05), on="chest")
    head = box((1.75, 0.95, 0.8), DENIM, (0, 2.6, -0.2), 0.2) + rod(
        (0, 3.5, -0.2), (0, 3.8, -0.2), 0.035, "steel"
    )
    head += ball(0.11, BRICK, (0, 3.83, -0.2)) + coin(0.2, 2.0, HONEY).rotate(y=90).move(
        0, 3.08, -0.2
    )
    figure.part("head", head, (-0.56, 3.08), (0.56, 3.08), on="chest")
    face = panel(1.66, 0.86, MIST, (0, 3.06, 0.34), 0.28)
    face += (coin(0.22, 0.06, "white", (0.52, 3.18, 0.49))).mirrored() + faces.eyes(
        0.52, 3.18, 0.52, 0.1
    )
    face += row(box((0.13, 0.1, 0.05), "navy", radius=0.02), 5, 0.17).move(0, 2.7, 0.48)
    figure.part("face", face, (0, 3.13), on="head")
    figure.hide(critters.mouse(), "chest", (0, FLOOR, 0))
    return figure
