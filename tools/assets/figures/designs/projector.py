"""A film projector with two reels."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.mechanisms import Dial
from tools.assets.figures.paints import BRICK, HONEY, LINEN, PINE
from tools.assets.figures.props import (
    FLOOR,
    band,
    coin,
    gear,
    hollowed,
    hoop,
    panel,
    plinth,
    rod,
    row,
    turned,
)
from tools.assets.parts import ORIGIN, ball, box, cord, disc


def build(figure: Design) -> None:
    body = box((2.2, 1.35, 0.8), PINE, (0.3, 0.4, -0.15), 0.18)
    body += row(disc(0.16, 0.3, "slate", (0, 0.12, -0.15)), 2, 1.5).move(x=0.3)
    arms = rod((-0.3, 1.6, -0.25), (-0.9, 2.75, -0.2), 0.09, "slate")
    arms += rod((0.7, 1.6, -0.25), (0.98, 2.7, -0.2), 0.09, "slate")
    film = cord([(-1.3, 2.0, -0.05), (-0.7, 1.85, -0.05), (-0.3, 1.7, -0.05)], 0.04, "bark")
    figure.fix(plinth("wood", 3.0) + body + arms + film)
    for name, x, y, stations, start in (
        ("full_reel", -0.9, 2.8, "oxoxx", 0),
        ("empty_reel", 0.98, 2.72, "xooo", 180),
    ):
        dial = Dial(figure, name, (x, y, 0.05), stations, start)
        holes = kit.merge(
            dial.at_notch(coin(0.12, 0.03, "ink", (0, dial.rim - 0.2, 0.1)), n + 0.5)
            for n in range(len(stations))
        )
        reel = coin(dial.rim + 0.04, 0.08, "steel", (x, y, 0.11))
        reel += coin(dial.rim - 0.08, 0.2, "bark", (x, y, 0))
        mesh = reel + hoop(dial.rim + 0.03, 0.04, "steel_light", (x, y, 0.13)) + holes
        figure.part(name, mesh, *dial.aims, joint=dial.joint)
        dial.hood("slate", 0.1)
    lens = turned([(0.3, 0), (0.32, 0.55), (0.5, 0.9), (0.5, 1.0), (0.4, 0.96)], "slate")
    lens += band(0.47, 0.05, HONEY, (0, 0.9, 0)) + ball((0.4, 0.1, 0.4), "butter", (0, 0.98, 0))
    figure.part("lens", lens.rotate(z=90).move(-0.8, 1.1, -0.15), (-1.15, 1.1))
    cogs = gear(0.36, HONEY, (0.05, 1.25, 0.31)) + gear(0.34, "steel", (0.7, 1.25, 0.31))
    figure.part("cogs", cogs, (0.05, 1.25), (0.7, 1.25))
    hatch = hollowed(panel(1.6, 1.15, LINEN, (0.38, 1.05, 0.45), 0.4), cogs)
    hatch += row(panel(0.08, 0.36, "slate", ORIGIN, 0.04), 7, 0.17).move(0.38, 1.32, 0.65)
    hatch += ball(0.1, BRICK, (0.92, 0.75, 0.65))
    figure.part("hatch", hatch, (0.38, 0.78))
    figure.hide(critters.penguin().scale(0.85), "lens", (-1.1, FLOOR, 0.6))
