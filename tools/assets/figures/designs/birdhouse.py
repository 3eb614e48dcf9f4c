"""A birdhouse, with a chick in the egg behind its front."""

import numpy as np

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Aim, Design
from tools.assets.figures.paints import BRICK, LAGOON, LINEN, MIST, SAGE
from tools.assets.figures.props import (
    FLOOR,
    band,
    bush,
    coin,
    gable,
    hoop,
    plinth,
    rod,
    row,
    slab,
    turned,
)
from tools.assets.parts import box, disc, plaque


def build(figure: Design) -> None:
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
