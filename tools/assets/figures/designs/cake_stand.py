"""A cake stand with two tiers that tip. Lace unrolls over the plate that rises."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.guards import awning
from tools.assets.figures.mechanisms import bar, beam, guard
from tools.assets.figures.paints import BRICK, HONEY, LAGOON, LINEN, MIST, ROSE
from tools.assets.figures.props import FLOOR, coin, hoop, radial, rod, row, turned
from tools.assets.kit import Mesh
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, disc


def build(figure: Design) -> None:
    post = turned([(0.45, FLOOR), (0.09, 0.35), (0.07, 3.6)], HONEY, (0, 0, -0.45), 12)
    post += hoop(0.17, 0.05, HONEY, (0, 3.76, -0.45))
    figure.fix(turned([(1.1, 0), (1.5, 0.18), (1.3, FLOOR)], MIST, segments=28) + post)
    hooks = []
    for name, y in (("lower", 0.58), ("upper", 2.3)):
        arm = beam(name, (0, y, 0), 1.04, 18)
        bar(figure, arm, HONEY)
        stay = rod((0, y + 1.34, -0.45), (0, y + 1.34, 0.5), 0.04, HONEY)
        stay += rod((-0.3, y + 1.34, 0.5), (0.3, y + 1.34, 0.5), 0.04, HONEY)
        figure.fix(rod((0, y, -0.45), (0, y, 0), 0.05, HONEY) + stay)
        for hook in (arm.left, arm.right):
            x = hook.pivot[0]
            plate = turned([(0.15, y), (0.88, y + 0.15), (0.7, y + 0.13)], "white")
            figure.fix(plate.scale(1, 1, 0.42).move(x=x), hook)
            guard(figure, hook, awning(1.7, 0.2, LAGOON).move(x * 0.95, y + 1.14, 0.5), 0.62)
            hooks.append(hook)
    cakes = (
        ("cherry_cake", -1.62, ROSE),
        ("lemon_cake", -1.04, "butter"),
        ("mint_cake", -0.46, "mint"),
    )
    for name, x, color in cakes:
        figure.part(name, _cupcake(color).move(x, 0.71, 0), (x, 0.95), joint=hooks[0])
    fillings: tuple[Color, ...] = ("bark", LINEN, "bark", ROSE)
    layers = kit.merge(
        (disc(0.7, 0.16, color, (0, 0.15 * n, 0)) for n, color in enumerate(fillings))
    )
    gateau = layers.scale(1, 1, 0.4) + row(ball(0.09, BRICK, (0, 0.67, 0)), 4, 0.3)
    figure.part("gateau", gateau.move(1.04, 0.71, 0), (0.75, 0.97), (1.33, 0.97), joint=hooks[1])
    for name, x, color in (("doughnut", -1.43, ROSE), ("chocolate_ring", -0.65, "bark")):
        dough = hoop(0.26, 0.13, "wood_light", (0, 0, -0.03))
        dough += hoop(0.25, 0.11, color, (0, 0, 0.04))
        dough += coin(0.17, 0.2, color)
        dough += radial(ball((0.035, 0.016, 0.016), "white", (0, 0.31, 0.13)), 9)
        figure.part(name, dough.move(x, 2.81, 0), (x, 2.79), joint=hooks[2])
    eclair = box((1.74, 0.52, 0.4), "wood_light", (1.04, 2.43, 0), 0.2)
    eclair += box((1.62, 0.22, 0.42), "bark", (1.04, 2.83, 0), 0.1)
    eclair += row(ball(0.08, LINEN), 5, 0.29).move(1.04, 3.06, 0)
    figure.part("eclair", eclair, (0.47, 2.7), (1.04, 2.7), (1.61, 2.7), joint=hooks[3])
    figure.hide(critters.mouse().scale(0.85), "gateau", (0.1, FLOOR, 1.05))


def _cupcake(icing: Color) -> Mesh:
    case = kit.cone(0.2, 0.29, 0.42, "wood", 0.03, 10).grounded()
    top = ball((0.3, 0.14, 0.28), icing, (0, 0.5, 0))
    top += ball((0.19, 0.11, 0.19), icing, (0, 0.62, 0))
    return (case + top).scale(1, 1, 0.75) + ball(0.07, BRICK, (0, 0.75, 0))
