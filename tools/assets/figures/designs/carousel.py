"""A carousel. Its horses ride round through a curtain, and always show their saddles."""

import numpy as np

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Aim, Design, Ring
from tools.assets.figures.joints import Joint
from tools.assets.figures.mechanisms import arrow
from tools.assets.figures.paints import BRICK, DENIM, HONEY, LINEN, PASTELS, PLUM, darker
from tools.assets.figures.props import arc, band, both_sides, coin, flag, panel, rod, row, turned
from tools.assets.kit import Mesh
from tools.assets.kit.palette import Color
from tools.assets.parts import ORIGIN, ball, box, disc


def build(figure: Design) -> None:
    base = turned([(1.62, 0), (1.62, 0.56)], DENIM, segments=28)
    base += band(1.62, 0.045, HONEY, (0, 0.54, 0))
    figure.fix(base + disc(0.36, 2.36, LINEN, (0, 0.54, 0)))
    joint = Joint(ORIGIN, degrees=60, axis=(0, 1, 0))
    ring = Ring("ride", 6, (0, 1, 5), joint)
    figure.rings.append(ring)
    poles = disc(0.03, 2.15, HONEY, (0, 0.6, 1.25)).around(6)
    figure.fix(disc(1.52, 0.08, "wood_light", (0, 0.56, 0)) + poles, joint)
    for notch, (color, (x, z)) in enumerate(zip(PASTELS, arc(1.25, 0, 300, 6), strict=True)):
        steady = Joint((x, 0, z), joint, degrees=-60, axis=(0, 1, 0))
        horse = _horse(darker(color, 0.1)).move(x, 1.22, z)
        figure.part(
            f"horse_{notch + 1}", horse, Aim(x, 1.22, z, ring=ring, notch=notch), joint=steady
        )
    curtain = row(kit.capsule(0.1, 2.1, PLUM, 8), 8, 0.165).move(0.98, 1.68, -0.05).mirrored()
    sign = panel(1.8, 0.5, PLUM, (0, 1.98, 0.4), 0.1) + arrow(2.0, -23, 24, LINEN).move(
        0, 0.05, 0.46
    )
    figure.fix(curtain + sign, hides=joint)
    tent = turned([(1.58, 2.76), (0.7, 3.18), (0.1, 3.6)], LINEN, segments=24)
    tent = tent.paint(BRICK, lambda x, y, z: np.degrees(np.arctan2(x, z)) % 60 < 30)
    hem = kit.ellipsoid((0.2, 0.15, 0.05), BRICK, 8).move(0, 2.74, 1.55).around(12)
    tent += hem + hem.paint(LINEN).rotate(y=15) + flag(DENIM, (0, 3.5, 0), 0.42)
    figure.part("tent", tent, Aim(-0.62, 3.05, 0.8, -20, 50), Aim(0.62, 3.05, 0.8, 20, 50))
    figure.part("step", box((1.3, 0.54, 0.22), "wood", (0, 0.02, 1.66)), (-0.3, 0.29), (0.3, 0.29))
    figure.hide(critters.bunny(), "tent", (0, 2.9, 0))


def _horse(color: Color) -> Mesh:
    """It gallops towards +X, with the middle of its saddle at the origin."""
    body = rod((-0.2, 0, 0), (0.2, 0, 0), 0.24, "white").scale(1, 1, 0.7)
    body += kit.tube([(0.28, 0.1, 0), (0.4, 0.45, 0)], (0.14, 0.11), "white", 8)
    body += kit.tube([(0.4, 0.5, 0), (0.58, 0.38, 0)], (0.12, 0.08), "white", 8)
    side = kit.tube(
        [(0.28, -0.1, 0.07), (0.48, -0.25, 0.07), (0.42, -0.46, 0.07)], 0.05, "white", 5
    )
    side += rod((-0.28, -0.1, 0.07), (-0.45, -0.48, 0.07), 0.045, "white")
    hair = kit.tube([(0.38, 0.62, 0), (0.24, 0.48, 0), (0.16, 0.24, 0)], 0.07, color, 6)
    hair += kit.tube([(-0.42, 0.08, 0), (-0.54, 0.02, 0), (-0.56, -0.22, 0)], 0.06, color, 6)
    return (
        body
        + both_sides(side)
        + ball(0.025, "ink", (0.47, 0.52, 0.1))
        + hair
        + coin(0.27, 0.36, color)
    )
