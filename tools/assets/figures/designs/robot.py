"""A tin robot with a heart, and a mouse at the controls."""

import numpy as np

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.paints import BRICK, DENIM, HONEY, MIST, PLUM, ROSE
from tools.assets.figures.props import (
    FLOOR,
    arc,
    coin,
    gear,
    hollowed,
    panel,
    plinth,
    porthole,
    rod,
    row,
    slab,
)
from tools.assets.parts import ball, box, cord, disc, heart
from tools.assets.purr_clean import faces


def build(figure: Design) -> None:
    frame = plinth(PLUM)
    frame += kit.merge(disc(0.17, 0.9, "steel_dark", (x, 0.1, -0.1)) for x in (-0.5, 0.5))
    figure.fix(frame)
    for name, x in (("left_boot", -0.52), ("right_boot", 0.52)):
        boot = box((0.72, 0.56, 1.0), BRICK, (x, FLOOR, 0.15), 0.16)
        mesh = hollowed(boot, disc(0.17, 2, "steel", (np.sign(x) * 0.5, 0, -0.1)))
        figure.part(name, mesh, (x, 0.44))
    chest = box((1.95, 1.5, 0.75), DENIM, (0, 0.95, -0.2), 0.16)
    chest += disc(0.3, 0.2, "steel_dark", (0, 2.42, -0.15))
    figure.part("chest", chest)
    cogs = [gear(0.35, HONEY, (x, 1.35, 0.24)) for x in (-0.34, 0.34)]
    figure.part("cogs", kit.merge(cogs), (-0.34, 1.35), (0.34, 1.35), on="chest")
    love = slab(heart(0.4), 0.14, ROSE, (0, 2.02, 0.24), 0)
    figure.part("heart", love, (0, 2.0), on="chest")
    hatch = hollowed(panel(1.78, 1.42, MIST, (0, 1.7, 0.38), 0.42), love, *cogs)
    hatch += panel(1.2, 0.42, "navy", (0, 1.35, 0.59), 0.06)
    pulse = [(-0.5, 0), (-0.2, 0), (-0.1, 0.13), (0.05, -0.13), (0.15, 0), (0.5, 0)]
    hatch += kit.tube([(x, y + 1.35, 0.63) for x, y in pulse], 0.025, "mint", 5)
    hatch += porthole(0.16, (0, 2.05, 0.59))
    figure.part("hatch", hatch, (-0.6, 2.1), (0.6, 2.1), on="chest")
    for name, side in (("left_arm", -1), ("right_arm", 1)):
        hand = (1.62, 1.75 + side * 1.0 if side > 0 else 1.15, 0)
        limb = coin(0.33, 0.55, BRICK, (1.27, 2.05, -0.1))
        limb += cord([(1.3, 2.05, -0.1), (1.65, 2.0 + side * 0.2, -0.1), hand], 0.11, "steel")
        claw = kit.tube(np.column_stack([arc(0.2, 40, 320), np.zeros(9)]), 0.075, HONEY, 6)
        limb += claw.move(y=0.22).rotate(z=90 - side * 90).move(*hand)
        figure.part(name, limb.scale(side, 1, 1), (side * 1.27, 2.05), on="chest")
    head = box((1.75, 0.95, 0.8), DENIM, (0, 2.6, -0.2), 0.2)
    head += rod((0, 3.5, -0.2), (0, 3.8, -0.2), 0.035, "steel")
    head += ball(0.11, BRICK, (0, 3.83, -0.2))
    head += coin(0.2, 2.0, HONEY).rotate(y=90).move(0, 3.08, -0.2)
    figure.part("head", head, (-0.56, 3.08), (0.56, 3.08), on="chest")
    face = panel(1.66, 0.86, MIST, (0, 3.06, 0.34), 0.28)
    face += coin(0.22, 0.06, "white", (0.52, 3.18, 0.49)).mirrored()
    face += faces.eyes(0.52, 3.18, 0.52, 0.1)
    face += row(box((0.13, 0.1, 0.05), "navy", radius=0.02), 5, 0.17).move(0, 2.7, 0.48)
    figure.part("face", face, (0, 3.13), on="head")
    figure.hide(critters.mouse(), "chest", (0, FLOOR, 0))
