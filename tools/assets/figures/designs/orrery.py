"""Six planets that circle the sun."""

from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.mechanisms import Dial
from tools.assets.figures.paints import BRICK, GINGER, HONEY, LAGOON, LINEN, PEBBLE, PLUM, ROSE
from tools.assets.figures.props import (
    FLOOR,
    coin,
    gear,
    hoop,
    panel,
    plinth,
    radial,
    rod,
    row,
    star,
    turned,
)
from tools.assets.kit.palette import Color
from tools.assets.parts import ORIGIN, ball, box, plaque
from tools.assets.purr_clean import faces


def build(figure: Design) -> None:
    stand = turned([(0.75, 0.1), (0.6, 0.4), (0.15, 0.6), (0.11, 2.3)], HONEY, (0, 0, -0.55), 14)
    sky = coin(1.55, 0.1, "navy", (0, 2.35, -0.42)) + hoop(1.55, 0.06, HONEY, (0, 2.35, -0.42))
    sky += radial(
        star(0.09, "butter", (0, 1.38, -0.36), 0.04) + ball(0.03, "white", (0.3, 0.72, -0.36)), 9
    ).move(y=2.35)
    figure.fix(plinth("wood_dark", 3.0, 2.1) + stand + sky)
    dial = Dial(figure, "orbit", (0, 2.35, 0), "oxooxx", -60, 1.08)
    frame = (
        hoop(1.08, 0.03, HONEY)
        + radial(rod(ORIGIN, (0, 1.08, 0), 0.03, HONEY), 6).rotate(z=60)
        + gear(0.5, HONEY)
    ).move(0, 2.35, -0.2)
    figure.fix(frame, dial.joint)
    planets: tuple[tuple[str, Color, float], ...] = (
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
    sun = ball((0.4, 0.4, 0.14), "butter")
    sun += radial(plaque([(-0.09, 0.36), (0.09, 0.36), (0, 0.56)], 0.06, HONEY), 10)
    frame = (sun + faces.eyes(0.13, 0.06, 0.13, 0.04) + faces.smile(-0.09, 0.135, 0.09)).move(
        0, 2.35, 0.58
    )
    figure.fix(frame)
    figure.part(
        "atlas",
        box((1.2, 0.56, 0.4), LINEN, (-0.62, FLOOR, 0.5), 0.03)
        + panel(1.27, 0.62, BRICK, (-0.62, 0.46, 0.28), 0.08)
        + row(panel(0.04, 0.4, "slate", ORIGIN, 0.03), 3, 0.14).move(-0.35, 0.45, 0.7),
        (-0.92, 0.46),
    )
    cover = panel(1.25, 0.6, BRICK, (-0.62, 0.46, 0.82), 0.24)
    cover += star(0.18, "butter", (-0.92, 0.46, 0.94), 0.04)
    figure.part("binding", cover, (-0.33, 0.46), on="atlas")
    tube = turned(
        [(0.17, -0.6), (0.17, -0.2), (0.24, -0.2), (0.24, 0.2), (0.31, 0.2), (0.31, 0.55)],
        HONEY,
        segments=14,
    )
    figure.part("telescope", tube.rotate(z=-90).move(0.78, 0.46, 0.65), (1.1, 0.46))
    figure.hide(critters.alien().scale(0.85), "telescope", (0.9, FLOOR, 0.7))
