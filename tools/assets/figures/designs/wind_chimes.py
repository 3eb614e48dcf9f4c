"""Two pairs of chimes, which rise into the blossom of a tree."""

from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.guards import cloud, fronds
from tools.assets.figures.mechanisms import guard, pulley, sheave
from tools.assets.figures.paints import DENIM, HONEY, LINEN, MIST, ROSE, SAGE, darker
from tools.assets.figures.props import (
    FLOOR,
    band,
    blossom,
    bush,
    coin,
    hoop,
    plinth,
    radial,
    rod,
    turned,
)
from tools.assets.kit import Mesh
from tools.assets.kit.palette import Color
from tools.assets.parts import ORIGIN, ball, cord


def build(figure: Design) -> None:
    trunk = cord(
        [(0, 0.25, -0.7), (0.08, 1.5, -0.75), (-0.05, 2.7, -0.7), (0, 3.4, -0.6)],
        (0.22, 0.12),
        "bark",
    )
    bough = cord(
        [(0, 2.9, -0.65), (0.5, 3.35, -0.45), (0.94, 3.45, -0.25), (0.94, 3.45, 0)], 0.07, "bark"
    )
    twig = rod((0, 3.1, -0.6), (0, 3.1, 0.5), 0.05, "bark")
    twig += rod((-1.75, 3.1, 0.5), (1.75, 3.1, 0.5), 0.05, "bark")
    crown = cloud(2.9, 0.95, ROSE, 0.22).move(0, 2.95, -0.7)
    flowers = blossom(ROSE, (-0.75, FLOOR, 0.6)) + blossom(LINEN, (0.75, FLOOR, 0.65))
    frame = plinth(SAGE, 2.9) + trunk + bough.mirrored() + twig + crown + flowers
    frame += bush(0.3, (0, FLOOR, -0.6))
    figure.fix(frame)
    chimes = iter(
        (
            ("long_chime", 3, HONEY),
            ("short_chime", 2, MIST),
            ("little_chime", 2, ROSE),
            ("deep_chime", 3, DENIM),
        )
    )
    for name, middle in (("left_cord", -0.94), ("right_cord", 0.94)):
        arm = pulley(figure, name, [(middle - 0.45, 2.42, 0), (middle + 0.45, 2.42, 0)], 3.45, 0.8)
        spokes = radial(rod(ORIGIN, (0, 0.42, 0), 0.035, "wood_light"), 5)
        sheave(
            figure,
            arm,
            hoop(0.43, 0.06, "wood") + spokes + coin(0.12, 0.18, HONEY),
            (middle, 3.45, 0),
        )
        for hook in (arm.left, arm.right):
            chime, count, color = next(chimes)
            x = hook.pivot[0]
            aims = [(x, 2.0 - 0.62 * n) for n in range(count)]
            figure.part(chime, _bell(2.28 - 0.62 * count, color).move(x=x), *aims, joint=hook)
            guard(figure, hook, fronds(0.8, 0.52).move(x, 2.64, 0.5), 0.62 * count - 0.58)
    figure.hide(critters.owl(), "short_chime little_chime", (0, FLOOR, 0.5))


def _bell(foot: float, color: Color) -> Mesh:
    tube = turned(
        [(0.38, foot), (0.28, foot + 0.16), (0.27, 2.28), (0.08, 2.43)], color, segments=14
    )
    tube += band(0.36, 0.035, darker(color), (0, foot + 0.02, 0))
    return tube.scale(1, 1, 0.7) + ball(0.08, HONEY, (0, foot - 0.02, 0.2))
