"""A mobile of two fish against a turtle, which rise behind the surf."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.mechanisms import hang_mobile
from tools.assets.figures.paints import DENIM, GINGER, LINEN, ROSE, SAGE, darker
from tools.assets.figures.props import FLOOR, coin, hoop, oval, plinth, slab, star, waves
from tools.assets.kit import Mesh
from tools.assets.kit.palette import Color
from tools.assets.parts import ball
from tools.assets.purr_clean import faces


def build(figure: Design) -> None:
    figure.fix(plinth("wood_pale", 2.9, 2.2) + waves(2.4, 0.5, DENIM, (0, 0.1, -0.55)))
    big, inner, outer = hang_mobile(figure, -1, DENIM, kit.mix("sky", "white", 0.6))
    shell = (coin(0.72, 0.3, "wood_dark") + hoop(0.72, 0.05, LINEN)).scale(0.97, 1.05, 1)
    flippers = ball((0.24, 0.12, 0.07), SAGE).rotate(z=45).move(0.55, 0.7, 0)
    flippers += ball((0.18, 0.1, 0.07), SAGE).rotate(z=-50).move(0.5, -0.72, 0)
    head = ball((0.24, 0.24, 0.15), SAGE, (0, 0.92, 0)) + faces.eyes(0.1, 0.98, 0.13, 0.04)
    spots = [(1.26, 1.36), *((1.26 + x, 1.36 + y) for x in (-0.39, 0.39) for y in (-0.43, 0.43))]
    turtle = (shell + flippers.mirrored() + head).move(1.26, 1.36, 0)
    figure.part("turtle", turtle, *spots, joint=big)
    for name, hook, color in (("goldfish", inner, GINGER), ("sprat", outer, DENIM)):
        x = hook.pivot[0]
        mesh = _fish(color).move(x - 0.04, 1.24, 0)
        figure.part(name, mesh, (x - 0.32, 1.18), (x + 0.24, 1.18), joint=hook)
    figure.part("starfish", star(0.44, ROSE, (0.55, 0.48, 0.98), 0.24), (0.55, 0.46))
    figure.hide(critters.octopus().scale(0.8), "starfish", (0.55, FLOOR, 0.9))


def _fish(color: Color) -> Mesh:
    body = slab(oval(1.15, 0.86), 0.28, color, corner=0).shade(LINEN, lambda x, y, z: -y * 1.5)
    fins = slab(
        [(0.35, 0), (0.68, 0.48), (0.62, 0), (0.68, -0.48)], 0.12, darker(color), corner=0.08
    )
    fins += slab([(-0.15, 0.35), (0.25, 0.62), (0.3, 0.3)], 0.1, darker(color), corner=0.08)
    eye = ball((0.1, 0.1, 0.05), "white", (-0.22, 0.28, 0.14))
    eye += ball(0.05, "ink", (-0.24, 0.29, 0.17))
    return body + fins + eye + ball((0.07, 0.09, 0.1), ROSE, (-0.58, 0, 0))
