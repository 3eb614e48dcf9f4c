"""Figures with one wide ring, on which each notch carries a part of its own."""

import numpy as np

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Aim, Design, Ring
from tools.assets.figures.joints import Joint
from tools.assets.figures.mechanisms import (
    Dial,
    arrow,
)
from tools.assets.figures.paints import (
    BRICK,
    DENIM,
    GINGER,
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
    awning,
    band,
    both_sides,
    coin,
    flag,
    gear,
    hoop,
    panel,
    pennants,
    plinth,
    radial,
    rod,
    row,
    star,
    turned,
)
from tools.assets.kit import Mesh
from tools.assets.kit.palette import Color
from tools.assets.parts import ORIGIN, At, ball, box, cord, disc, plaque
from tools.assets.purr_clean import faces

_PASTELS = (ROSE, MIST, HONEY, SAGE, "lavender", LINEN)


def _hanger(dial: Dial, at: At) -> Joint:
    """What hangs from it rides round with the ring, and stays upright."""
    return Joint(at, dial.joint, degrees=dial.step)


def ferris_wheel() -> Design:
    figure = Design("ferris_wheel", "Ferris wheel")
    legs = rod((0, 2.35, -0.45), (0.95, 0.15, -0.55), 0.09, DENIM).mirrored() + coin(
        0.14, 0.5, DENIM, (0, 2.35, -0.35)
    )
    figure.fix(
        plinth(SAGE, 3.3, 2.2) + legs + pennants((-0.7, 0.75, -0.5), (0.7, 0.75, -0.5), _PASTELS, 5)
    )
    dial = Dial(figure, "wheel", (0, 2.35, 0), "ooooxx", -90, 1.15)
    spokes = radial(
        rod(ORIGIN, (0, 1.3, 0), 0.035, "white") + ball(0.075, "butter", (0, 1.36, 0)), 12
    )
    figure.fix(
        (spokes + hoop(1.28, 0.055, "white") + hoop(0.62, 0.04, BRICK)).move(0, 2.35, -0.22),
        dial.joint,
    )
    for notch, (aim, color) in enumerate(zip(dial.aims, _PASTELS, strict=True)):
        cabin = box((0.66, 0.58, 0.36), color, (0, -0.32, 0), 0.15)
        cabin += turned([(0.42, 0.24), (0.06, 0.46)], BRICK, segments=8).scale(1, 1, 0.5)
        at = (aim.x, aim.y, 0)
        figure.part(f"cabin_{notch + 1}", cabin.move(*at), aim, joint=_hanger(dial, at))
    dial.hood(PLUM, 0.18)
    booth = box((1.2, 0.62, 0.4), LINEN, (-0.75, FLOOR, 0.72)) + flag(BRICK, (-1.28, 0.75, 0.72))
    figure.part("booth", booth, (-1.04, 0.46))
    figure.part(
        "shutter",
        awning(1.2, 0.58, BRICK).move(-0.75, 0.2, 1.15)
        + box((1.16, 0.5, 0.22), ROSE, (-0.75, 0.26, 1.02)),
        (-0.46, 0.48),
        on="booth",
    )
    cart = box((0.7, 0.6, 0.45), BRICK, (1.1, FLOOR, 0.75), 0.08) + kit.merge(
        ball(0.14, "cream", (1.1 + x, 0.8 + y, 0.75)) for x, y in ((-0.2, 0), (0, 0.08), (0.2, 0))
    )
    figure.part("popcorn", cart, (1.1, 0.45))
    figure.hide(critters.bear().scale(0.9), "popcorn", (1.1, FLOOR, 0.75))
    return figure


def _horse(color: Color) -> Mesh:
    """It gallops towards +X, with the middle of its saddle at the origin."""
    body = rod((-0.2, 0, 0), (0.2, 0, 0), 0.24, "white").scale(1, 1, 0.7)
    neck = cord([(0.28, 0.1, 0), (0.4, 0.45, 0)], (0.14, 0.11), "white") + cord(
        [(0.4, 0.5, 0), (0.6, 0.38, 0)], (0.12, 0.08), "white"
    )
    legs = cord(
        [(0.28, -0.1, 0.07), (0.48, -0.25, 0.07), (0.42, -0.46, 0.07)], 0.05, "white"
    ) + cord([(-0.28, -0.1, 0.07), (-0.45, -0.48, 0.07)], 0.055, "white")
    hair = cord([(0.38, 0.62, 0), (0.24, 0.48, 0), (0.16, 0.24, 0)], 0.07, color) + cord(
        [(-0.42, 0.08, 0), (-0.56, 0.02, 0), (-0.58, -0.22, 0)], 0.06, color
    )
    return (
        body
        + neck
        + both_sides(legs + ball(0.025, "ink", (0.47, 0.52, 0.1)))
        + hair
        + coin(0.27, 0.36, color)
    )


def carousel() -> Design:
    figure = Design("carousel", "Carousel")
    base = turned([(1.72, 0), (1.72, 0.62)], DENIM, segments=28) + band(
        1.72, 0.045, HONEY, (0, 0.6, 0)
    )
    figure.fix(base + disc(0.42, 2.3, LINEN, (0, 0.6, 0)))
    joint = Joint(ORIGIN, degrees=60, axis=(0, 1, 0))
    ring = Ring("ride", 6, (0, 1, 5), joint)
    figure.rings.append(ring)
    poles = disc(0.03, 2.1, HONEY, (0, 0.66, 1.3)).around(6)
    figure.fix(disc(1.6, 0.08, "wood_light", (0, 0.62, 0)) + poles, joint)
    for notch, color in enumerate(_PASTELS):
        yaw = 60 * notch
        x, z = arc(1.3, yaw, yaw, 1)[0]
        aim = Aim(x, 1.3, z, yaw, 15, ring, notch)
        figure.part(
            f"horse_{notch + 1}",
            _horse(darker(color, 0.1)).move(0, 1.3, 1.3).rotate(y=yaw),
            aim,
            joint=joint,
        )
    curtains = row(kit.capsule(0.1, 2.0, PLUM, 8), 8, 0.17).move(1.08, 1.72, -0.05).mirrored()
    signs = arrow(1.2, -22, 22, LINEN).move(0, 0.95, 0.46)
    figure.fix(curtains + signs, hides=joint)
    tent = turned([(1.68, 2.72), (0.7, 3.15), (0.1, 3.6)], LINEN, segments=24)
    tent = tent.paint(BRICK, lambda x, y, z: np.degrees(np.arctan2(x, z)) % 60 < 30)
    hem = ball((0.2, 0.15, 0.05), BRICK, (0, 2.7, 1.65)).around(12) + ball(
        (0.2, 0.15, 0.05), LINEN, (0, 2.7, 1.65)
    ).around(12).rotate(y=15)
    figure.part(
        "tent",
        tent + hem + flag(DENIM, (0, 3.5, 0), 0.42),
        Aim(-0.62, 3.0, 0.85, -20, 50),
        Aim(0.62, 3.0, 0.85, 20, 50),
    )
    figure.part("step", box((1.3, 0.56, 0.2), "wood", (0, 0.02, 1.78)), (-0.3, 0.3), (0.3, 0.3))
    figure.hide(critters.bunny(), "tent", (0, 2.9, 0))
    return figure


def orrery() -> Design:
    figure = Design("orrery", "Orrery")
    stand = turned([(0.75, 0.1), (0.6, 0.4), (0.15, 0.6), (0.11, 2.3)], HONEY, (0, 0, -0.55), 14)
    sky = coin(1.55, 0.1, "navy", (0, 2.35, -0.42)) + hoop(1.55, 0.06, HONEY, (0, 2.35, -0.42))
    sky += radial(
        star(0.09, "butter", (0, 1.38, -0.36), 0.04) + ball(0.03, "white", (0.3, 0.72, -0.36)), 9
    ).move(y=2.35)
    figure.fix(plinth("wood_dark", 3.0, 2.1) + stand + sky)
    dial = Dial(figure, "orbit", (0, 2.35, 0), "oxooxx", -60, 1.08)
    figure.fix(
        (
            hoop(1.08, 0.03, HONEY)
            + radial(rod(ORIGIN, (0, 1.08, 0), 0.03, HONEY), 6).rotate(z=60)
            + gear(0.5, HONEY)
        ).move(0, 2.35, -0.2),
        dial.joint,
    )
    planets = (
        ("mercury", PEBBLE, 0.31),
        ("venus", LINEN, 0.34),
        ("earth", LAGOON, 0.36),
        ("mars", BRICK, 0.33),
        ("jupiter", GINGER, 0.41),
        ("saturn", "wood_pale", 0.34),
    )
    for aim, (name, color, size) in zip(dial.aims, planets, strict=True):
        globe = ball((size, size, 0.2), color)
        if name == "saturn":
            globe += hoop(0.52, 0.045, ROSE).scale(1, 0.4, 1).rotate(z=25)
        figure.part(name, globe.move(aim.x, aim.y, 0), aim, joint=dial.joint)
    dial.hood(PLUM, 0.2, "butter")
    sun = ball((0.4, 0.4, 0.14), "butter") + radial(
        plaque([(-0.09, 0.36), (0.09, 0.36), (0, 0.56)], 0.06, HONEY), 10
    )
    figure.fix(
        (sun + faces.eyes(0.13, 0.06, 0.13, 0.04) + faces.smile(-0.09, 0.135, 0.09)).move(
            0, 2.35, 0.58
        )
    )
    figure.part("atlas", box((1.25, 0.6, 0.4), PINE, (-0.62, FLOOR, 0.5), 0.06), (-0.92, 0.46))
    cover = panel(1.25, 0.6, BRICK, (-0.62, 0.46, 0.82), 0.24) + star(
        0.18, "butter", (-0.92, 0.46, 0.94), 0.04
    )
    figure.part("binding", cover, (-0.33, 0.46), on="atlas")
    tube = turned(
        [(0.17, -0.6), (0.17, -0.2), (0.24, -0.2), (0.24, 0.2), (0.31, 0.2), (0.31, 0.55)],
        HONEY,
        segments=14,
    )
    figure.part("telescope", tube.rotate(z=-90).move(0.78, 0.46, 0.65), (1.1, 0.46))
    figure.hide(critters.alien().scale(0.85), "telescope", (0.9, FLOOR, 0.7))
    return figure
