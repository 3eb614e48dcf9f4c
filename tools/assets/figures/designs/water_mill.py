"""A mill, whose water wheel comes off board by board."""

import numpy as np

from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.mechanisms import Dial
from tools.assets.figures.paints import BRICK, DENIM, LINEN, MIST, PEBBLE, PINE, SAGE
from tools.assets.figures.props import (
    FLOOR,
    arc,
    arch,
    coin,
    gable,
    hoop,
    plinth,
    radial,
    slab,
    waves,
    window,
)
from tools.assets.parts import box, cord, plaque


def build(figure: Design) -> None:
    outline = [(-1.55, 0.1), (0.75, 0.1), (0.75, 2.35), (-0.4, 3.3), (-1.55, 2.35)]
    house = slab(outline, 1.1, LINEN, (0, 0, -0.3), 0.05)
    house += box((2.36, 0.1, 1.16), "wood_dark", (-0.4, 2.25, -0.3))
    house += box((0.1, 2.2, 0.1), "wood_dark", (-1.5, 0.1, 0.24))
    house += window(0.45, 0.55, (-0.95, 1.85, 0.26), "wood_dark")
    chute = box((1.1, 0.16, 0.45), "wood_dark", (1.1, 2.5, 0.45))
    chute += box((0.12, 2.45, 0.12), "wood_dark", (1.6, 0.1, 0.15))
    stream = box((1.0, 0.06, 0.3), MIST, (1.1, 2.63, 0.45))
    stream += cord([(1.6, 2.62, 0.45), (1.78, 2.3, 0.45), (1.8, 1.7, 0.45)], (0.09, 0.05), MIST)
    frame = plinth(SAGE, 3.4, 2.2) + house + chute + stream
    frame += waves(1.8, 0.34, DENIM, (0.65, 0.1, 0.92))
    figure.fix(frame)
    dial = Dial(figure, "wheel", (0.68, 1.32, 0.48), "ooxxx", -36, 0.58)
    paddles = radial(box((0.09, 0.3, 0.4), "wood_dark", (0, 0.8, 0), 0.03), 15)
    paddles += hoop(0.9, 0.06, "bark", (0, 0, 0.14))
    frame = (paddles + radial(box((0.1, 0.85, 0.1), "bark", (0, 0, -0.12)), 5)).move(*dial.at)
    figure.fix(frame, dial.joint)
    board = plaque(np.vstack([(0, 0.05), arc(0.84, -34, 34, 6)]), 0.2, "wood", (0, 0, 0.04))
    for notch, aim in enumerate(dial.aims):
        figure.part(f"board_{notch + 1}", dial.at_notch(board, notch), aim, joint=dial.joint)
    dial.hood(PINE, 0.14)
    doorway = slab(arch(0.85, 1.3), 0.12, PEBBLE, (-0.98, FLOOR, 0.3), 0.03)
    figure.part("doorway", doorway, (-0.98, 1.08))
    door = slab(arch(0.68, 1.22), 0.24, BRICK, (-0.98, FLOOR, 0.48), 0.03)
    door += window(0.34, 0.38, (-0.98, 1.08, 0.6))
    figure.part("door", door, (-0.98, 0.52), on="doorway")
    figure.part("loft", coin(0.36, 0.14, "wood_dark", (-0.4, 2.68, 0.3)), (-0.4, 2.66))
    roof = gable(2.7, 1.12, 1.3, BRICK, (0, 3.3, -0.35))
    mesh = roof.mirrored().move(x=-0.4) + box((0.62, 1.0, 0.45), PEBBLE, (-1.15, 2.6, -0.1))
    figure.part("roof", mesh, (-1.15, 3.28))
    figure.hide(critters.frog(), "doorway", (-0.98, FLOOR, 0.7))
