"""Market scales: three jars of jam against three fruits."""

from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.guards import awning
from tools.assets.figures.mechanisms import bar, beam, guard
from tools.assets.figures.paints import BRICK, GINGER, HONEY, LINEN, PINE, PLUM, ROSE, SAGE, darker
from tools.assets.figures.props import FLOOR, band, plinth, rod, turned
from tools.assets.kit import Mesh
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, plaque


def build(figure: Design) -> None:
    post = turned(
        [(0.5, FLOOR), (0.42, 0.34), (0.13, 0.5), (0.1, 3.2), (0.18, 3.35), (0.05, 3.6)],
        HONEY,
        (0, 0, -0.52),
        14,
    )
    yoke = rod((0, 3.0, -0.5), (0, 3.0, 0), 0.07, HONEY)
    yoke += rod((0, 2.45, -0.5), (0, 2.45, 0.55), 0.05, HONEY)
    frame = plinth("wood_dark", 2.9) + post + yoke
    frame += rod((-0.3, 2.45, 0.55), (0.3, 2.45, 0.55), 0.05, HONEY)
    figure.fix(frame)
    arm = beam("beam", (0, 3.0, 0), 1.05, 30)
    bar(figure, arm, darker(HONEY, 0.1), 0.085)
    figure.fix(plaque([(-0.09, 3.0), (0.09, 3.0), (0, 3.65)], 0.08, BRICK, (0, 0, 0.05)), arm.beam)
    for hook in (arm.left, arm.right):
        x = hook.pivot[0]
        dish = turned([(0.45, 0.9), (0.86, 1.1), (0.7, 1.06)], HONEY).scale(1, 1, 0.45)
        chains = rod((0.8, 1.08, -0.12), (0, 3.0, 0), 0.022, "steel_dark").mirrored()
        figure.fix((dish + chains).move(x=x), hook)
        guard(figure, hook, awning(1.75, 0.36, BRICK).move(x * 0.93, 2.1, 0.55), 0.55)
    for number, (x, jam) in enumerate(((-1.63, PLUM), (-1.05, HONEY), (-0.47, ROSE)), 1):
        figure.part(f"weight_{number}", _jar(jam).move(x, 1.06, 0.02), (x, 1.35), joint=arm.left)
    for name, x, color in (("apple", 0.47, BRICK), ("pear", 1.05, SAGE), ("orange", 1.63, GINGER)):
        figure.part(name, _fruit(color).move(x, 1.37, 0.02), (x, 1.36), joint=arm.right)
    figure.hide(critters.mouse(), "pear apple orange", (0.3, FLOOR, 0.72))


def _fruit(color: Color) -> Mesh:
    leaf = ball((0.13, 0.05, 0.07), PINE).rotate(z=30).move(0.13, 0.4, 0)
    return (
        ball((0.3, 0.32, 0.24), color) + rod((0, 0.25, 0), (-0.03, 0.44, 0), 0.025, "bark") + leaf
    )


def _jar(jam: Color) -> Mesh:
    glass = turned([(0.26, 0), (0.29, 0.1), (0.29, 0.52), (0.2, 0.6)], jam, segments=14)
    cloth = turned([(0.28, 0.58), (0.21, 0.66), (0.22, 0.76)], LINEN, segments=10)
    return (glass + cloth + band(0.22, 0.025, BRICK, (0, 0.66, 0))).scale(1, 1, 0.8)
