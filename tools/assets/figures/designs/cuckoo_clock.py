"""A cuckoo clock. Its face turns, and its two weights hang on one chain."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.guards import spray
from tools.assets.figures.mechanisms import Dial, guard, pulley
from tools.assets.figures.paints import BRICK, HONEY, LINEN, PINE
from tools.assets.figures.props import arch, coin, gable, hoop, plinth, radial, rod, slab
from tools.assets.kit import Mesh
from tools.assets.parts import ball, box, plaque


def build(figure: Design) -> None:
    outline = [(-1.1, 1.6), (1.1, 1.6), (1.1, 3.1), (0, 3.82), (-1.1, 3.1)]
    house = slab(outline, 0.7, "wood", (0, 0, -0.35), 0.06)
    house += box((2.4, 0.14, 0.6), "bark", (0, 1.5, -0.42))
    house += box((0.4, 1.5, 0.25), "bark", (0, 0.1, -0.6))
    house += slab(arch(0.34, 0.3), 0.06, "ink", (0, 3.38, 0), 0.02)
    house += box((0.5, 0.05, 0.3), "bark", (0, 3.34, 0.12), 0.02)
    bracket = rod((1.0, 2.8, -0.2), (1.32, 2.8, 0.15), 0.05, "bark")
    bracket += rod((1.32, 2.8, 0.15), (1.32, 2.7, 0.58), 0.05, "bark")
    figure.fix(plinth(PINE, 2.8) + house + bracket.mirrored())
    dial = Dial(figure, "dial", (0, 2.45, 0.08), "ooxxo")
    marks = radial(box((0.05, 0.13, 0.04), "ink", (0, 0.7, 0.07), 0.01), 5).rotate(z=36)
    marks += hoop(0.86, 0.04, HONEY, (0, 0, 0.05))
    marks += plaque([(-0.06, 0), (0.06, 0), (0, 0.66)], 0.04, "ink", (0, 0, 0.08)).rotate(z=-36)
    face = (coin(0.87, 0.14, LINEN) + marks).move(*dial.at)
    figure.part("face", face, *dial.aims, joint=dial.joint)
    dial.hood("bark", 0.07)
    arm = pulley(figure, "chain", [(-1.32, 1.72, 0.15), (1.32, 1.72, 0.15)], 2.8, 0.62)
    for name, hook in (("left_cone", arm.left), ("right_cone", arm.right)):
        x = hook.pivot[0]
        aims = ((x - 0.28, 1.33), (x + 0.28, 1.33), (x, 0.8))
        figure.part(name, _pine_cone().move(*hook.pivot), *aims, joint=hook)
        guard(figure, hook, spray(1.12, 0.75).move(x, 1.98, 0.62), 0.68)
    pendulum = rod((0, 1.52, -0.2), (0, 0.8, -0.2), 0.04, HONEY)
    pendulum += coin(0.36, 0.16, HONEY, (0, 0.7, -0.2))
    figure.part("pendulum", pendulum, (0, 0.7))
    roof = gable(2.9, 0.95, 0.85, BRICK, (0, 3.83, -0.35))
    roof += rod((0, 3.86, 0.08), (1.42, 2.94, 0.08), 0.07, LINEN)
    roof += coin(0.3, 0.16, BRICK, (0.85, 3.38, 0.14))
    for name, side in (("left_roof", -1), ("right_roof", 1)):
        figure.part(name, roof.scale(side, 1, 1), (side * 0.85, 3.38))
    figure.hide(critters.chick().scale(0.75), "pendulum", (0, 3.39, 0.2))


def _pine_cone() -> Mesh:
    """It hangs from the origin."""
    outline = [(-0.6, -0.08), (0.6, -0.08), (0.56, -0.62), (0, -1.3), (-0.56, -0.62)]
    rim = [(0.2, -0.1), (0.46, -0.16), (0.53, -0.42), (0.45, -0.7), (0.31, -0.92), (0.14, -1.12)]
    scale = kit.ellipsoid((0.11, 0.15, 0.13), "bark", 8)
    scales = kit.merge((scale.move(x, y) for x, y in rim)).mirrored()
    return slab(outline, 0.3, "wood_dark", corner=0.3) + scales + ball(0.09, HONEY)
