"""An airship at its mast, with a propeller and two baskets on one rope."""

import numpy as np

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.guards import cloud
from tools.assets.figures.mechanisms import Dial, guard, pulley
from tools.assets.figures.paints import BRICK, DENIM, HONEY, LINEN, SAGE
from tools.assets.figures.props import (
    FLOOR,
    band,
    coin,
    hollowed,
    lattice,
    oval,
    plinth,
    porthole,
    rod,
    row,
    slab,
    star,
    turned,
)
from tools.assets.parts import ORIGIN, disc


def build(figure: Design) -> None:
    envelope = kit.ellipsoid((0.72, 1.75, 0.66), LINEN, 24).paint(
        BRICK, lambda x, y, z: np.degrees(np.arctan2(x, z) + 0.524) % 120 < 60
    )
    envelope = envelope.rotate(z=90).move(-0.1, 3.2, -0.25)
    tail = slab(
        [(1.1, 3.2), (1.6, 3.95), (1.92, 3.95), (1.7, 3.2), (1.92, 2.6), (1.6, 2.6)],
        0.12,
        DENIM,
        (0, 0, -0.3),
    )
    gondola = slab(
        [(-0.6, 1.7), (0.6, 1.7), (0.9, 2.3), (-0.9, 2.3)], 0.6, "wood", (0, 0, -0.3), 0.2
    )
    gondola += row(porthole(0.09, ORIGIN), 4, 0.36).move(0, 2.14, 0)
    gondola += row(disc(0.025, 0.45, "slate", (0, 2.25, -0.1)), 4, 0.5)
    mast = lattice(1.6, 0.36, "steel_dark").rotate(z=90).move(0, 0.93, -0.35)
    mast += coin(0.25, 0.4, "slate", (0, 1.1, -0.15))
    frame = plinth(SAGE, 2.8) + envelope + tail + gondola + mast
    frame += rod((-1.38, 2.85, 0.05), (1.38, 2.85, 0.05), 0.04, "slate")
    figure.fix(frame)
    dial = Dial(figure, "propeller", (0, 1.1, 0.15), "ooox", -90)
    figure.fix(coin(0.2, 0.2, HONEY, dial.at), dial.joint)
    for notch, aim in enumerate(dial.aims):
        blade = dial.at_notch(slab(oval(0.56, 0.78), 0.12, "wood_light", (0, 0.52, 0), 0), notch)
        figure.part(f"blade_{notch + 1}", blade, aim, joint=dial.joint)
    dial.hood(DENIM, 0.06)
    arm = pulley(figure, "rope", [(-1.38, 1.9, 0.05), (1.38, 1.9, 0.05)], 2.85, 0.5)
    basket = turned([(0.36, 0.52), (0.5, 1.62), (0.42, 1.58)], "wood", segments=12)
    basket += kit.merge(
        band(0.38 + n * 0.04, 0.035, "wood_dark", (0, 0.58 + n * 0.34, 0)) for n in range(4)
    )
    basket = basket.scale(1, 1, 0.4) + rod((0.48, 1.6, 0), (0, 1.9, 0), 0.025, "slate").mirrored()
    figure.part("basket", basket.move(-1.38, 0, 0.05), (-1.38, 0.78), (-1.38, 1.4), joint=arm.left)
    profile = kit.spline([(0.12, 0), (0.3, 0.2), (0.24, 0.5), (0.07, 0.6), (0.12, 0.68)], 2)
    sack = turned(profile, "wood_pale", segments=10).scale(1, 1, 0.6)
    for number, (x, y) in enumerate(((1.38, 1.2), (1.1, 0.62), (1.66, 0.62)), 1):
        tied = sack.move(x, y, 0.05) + rod((x, y + 0.6, -0.05), (1.38, 1.9, 0), 0.018, "slate")
        figure.part(f"sandbag_{number}", tied, (x, y + 0.26), joint=arm.right)
    for hook in (arm.left, arm.right):
        guard(figure, hook, cloud(1.25, 0.58).move(hook.pivot[0], 2.15, 0.58), 0.62, 0.32)
    figure.part("valve", coin(0.33, 0.2, HONEY, (-0.42, 3.28, 0.42)), (-0.42, 3.28))
    plate = hollowed(
        slab(oval(1.5, 0.76), 0.46, DENIM, (-0.12, 3.28, 0.55), 0),
        envelope,
        figure.parts["valve"].mesh,
    )
    figure.part("name_plate", plate + star(0.2, "butter", (-0.42, 3.28, 0.78), 0.04), (0.2, 3.3))
    figure.hide(critters.owl().scale(0.85), "basket", (-1.05, FLOOR, 0.55))
