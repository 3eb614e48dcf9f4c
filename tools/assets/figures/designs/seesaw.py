"""A seesaw, whose riders' balloons rise into the clouds."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.guards import cloud
from tools.assets.figures.mechanisms import beam, guard
from tools.assets.figures.paints import BRICK, DENIM, HONEY, LAGOON, LINEN, MIST, ROSE, SAGE
from tools.assets.figures.props import FLOOR, arc, both_sides, coin, hoop, plinth, rod, slab
from tools.assets.parts import ball, box


def build(figure: Design) -> None:
    trestle = both_sides(
        slab([(-0.5, FLOOR), (0.5, FLOOR), (0, 1.12)], 0.12, DENIM, (0, 0, 0.3), 0.2)
    )
    rainbow = kit.merge(
        (
            kit.tube(
                [
                    (x, y + 1.85, -0.7)
                    for x, y in [(-size, -1.7), *arc(size, -90, 90, 15), (size, -1.7)]
                ],
                0.085,
                color,
                6,
            )
            for size, color in ((1.6, ROSE), (1.45, "butter"), (1.3, MIST))
        )
    )
    figure.fix(plinth(SAGE, 3.4, 2.2) + trestle + coin(0.09, 0.8, HONEY, (0, 0.86, 0)) + rainbow)
    arm = beam("plank", (0, 0.86, 0), 1.05, 26)
    figure.fix(box((2.85, 0.13, 0.44), BRICK, (0, 0.8, 0)), arm.beam)
    bunches = (
        (arm.left, critters.bunny(), [(-0.45, 2.02), (0.17, 2.02), (-0.15, 2.57), (0.47, 2.57)]),
        (
            arm.right,
            critters.bear(),
            [(-0.3, 2.02), (0.3, 2.02), (-0.58, 2.57), (0, 2.57), (0.58, 2.57)],
        ),
    )
    for hook, rider, places in bunches:
        middle = hook.pivot[0]
        figure.fix(rider.scale(0.9).move(middle, 0.9, 0.04), hook)
        paw = (middle + 0.25 * hook.side, 1.22, 0)
        for number, (x, y) in enumerate(places):
            color = (ROSE, MIST, LINEN, LAGOON, "lavender")[number]
            balloon = ball((0.3, 0.34, 0.22), color, (middle + x, y, 0))
            balloon += ball(0.05, color, (middle + x, y - 0.35, 0))
            balloon += rod(paw, (middle + x, y - 0.3, -0.1), 0.014, LINEN)
            name = f"{('bear' if hook.side > 0 else 'bunny')}_balloon_{number + 1}"
            figure.part(name, balloon, (middle + x, y), joint=hook)
        guard(figure, hook, cloud(1.85, 0.75).move(middle * 0.9, 3.15, 0.62), 0.5, 0.25)
    drum = coin(0.3, 0.3, LINEN, (-0.35, 0.46, 0.8)) + hoop(0.3, 0.045, BRICK, (-0.35, 0.46, 0.93))
    figure.part("drum", drum, (-0.35, 0.46))
    figure.part("block", box((0.58, 0.58, 0.4), HONEY, (0.35, FLOOR, 0.75), 0.08), (0.35, 0.46))
    figure.hide(critters.chick().scale(0.85), "drum block", (0, FLOOR, 0.8))
