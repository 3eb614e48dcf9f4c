"""A windmill, whose sails come off one by one."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.mechanisms import Dial
from tools.assets.figures.paints import BRICK, HONEY, LINEN, PEBBLE, PINE, ROSE, SAGE, paler
from tools.assets.figures.props import (
    FLOOR,
    arch,
    band,
    blossom,
    coin,
    flag,
    gear,
    hollowed,
    plinth,
    row,
    slab,
    turned,
    window,
)
from tools.assets.parts import box, heart, plaque


def build(figure: Design) -> None:
    tower = turned([(1.05, 0.1), (0.62, 2.3)], paler(PEBBLE), (0, 0, -0.25), 16)
    cap = turned([(0.76, 2.25), (0.7, 2.75), (0.4, 3.2), (0.06, 3.42)], "navy", (0, 0, -0.25))
    cap += flag(BRICK, (0, 3.35, -0.25))
    flowers = blossom(ROSE, (0.85, FLOOR, 1.0)).mirrored()
    frame = plinth(SAGE, 3.3, 2.4) + tower + cap + flowers
    frame += band(0.93, 0.06, "wood_dark", (0, 1.0, -0.25)) + window(0.34, 0.42, (0, 1.32, 0.64))
    figure.fix(frame)
    dial = Dial(figure, "sails", (0, 2.42, 0.72), "oxox", 45)
    figure.fix(coin(0.2, 0.4, "wood_dark", (0, 2.42, 0.6)), dial.joint)
    sail = coin(0.3, 0.16, "wood", (0, 0.47, 0))
    sail += box((0.11, 1.55, 0.14), "wood_dark", (0, 0.16, 0))
    sail += box((0.62, 0.95, 0.05), ROSE, (0.2, 0.72, -0.02), 0.02)
    sail += kit.merge(
        box((0.7, 0.045, 0.09), LINEN, (0.2, 0.78 + n * 0.21, 0), 0.015) for n in range(5)
    )
    for notch, aim in enumerate(dial.aims):
        figure.part(f"sail_{notch + 1}", dial.at_notch(sail, notch), aim, joint=dial.joint)
    dial.hood("wood_dark", 0.08)
    porch = hollowed(box((1.3, 0.66, 0.5), "wood", (0, FLOOR, 0.65), 0.08), tower)
    figure.part("porch", porch + gear(0.24, HONEY, (0.3, 0.47, 0.9), 0.06), (-0.3, 0.47))
    doors = row(slab(arch(0.6, 0.66), 0.24, PINE, corner=0.03), 2, 0.6).move(0, FLOOR, 1.02)
    doors += plaque(heart(0.12), 0.04, LINEN, (-0.3, 0.52, 1.14))
    figure.part("doors", doors, (0.3, 0.47), on="porch")
    profile = kit.spline([(0.25, FLOOR), (0.37, 0.4), (0.28, 0.72), (0.1, 0.84), (0.19, 0.98)], 2)
    sack = turned(profile, "wood_pale", segments=12) + band(0.11, 0.03, BRICK, (0, 0.84, 0))
    for name, x in (("flour", -1.25), ("grain", 1.25)):
        figure.part(name, sack.move(x, 0, 0.3), (x, 0.46))
    figure.hide(critters.mouse().scale(0.9), "flour", (-1.25, FLOOR, 0.4))
