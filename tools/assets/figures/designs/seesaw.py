"""A seesaw, whose riders carry toy blocks up into the clouds."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.guards import cloud
from tools.assets.figures.mechanisms import beam, guard
from tools.assets.figures.paints import (
    BRICK,
    DENIM,
    HONEY,
    LINEN,
    MIST,
    PASTELS,
    ROSE,
    SAGE,
    darker,
)
from tools.assets.figures.props import FLOOR, arc, both_sides, coin, hoop, plinth, rod, slab
from tools.assets.parts import box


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
    loads = (
        ("bunny", arm.left, critters.bunny().scale(0.78), (-0.3, 0.3)),
        ("bear", arm.right, critters.bear().scale(0.95), (-0.58, 0, 0.58)),
    )
    for name, hook, rider, upper in loads:
        middle = hook.pivot[0]
        rack = box((1.25, 0.06, 0.4), "wood_dark", (0, 1.66, 0), 0.02)
        rack += box((0.62 * len(upper), 0.06, 0.4), "wood_dark", (0, 2.28, 0), 0.02)
        rack += rod((0, 1.0, -0.2), (0, 2.3, -0.2), 0.04, "wood_dark")
        figure.fix((rider.move(0, 0.9, 0.04) + rack).move(x=middle), hook)
        places = [(-0.3, 1.72), (0.3, 1.72), *((x, 2.34) for x in upper)]
        for number, ((x, y), color) in enumerate(zip(places, PASTELS, strict=False), 1):
            block = box((0.55, 0.54, 0.32), darker(color, 0.08), (middle + x, y, 0.02), 0.06)
            # Levels know these toy blocks by this name.
            figure.part(f"{name}_balloon_{number}", block, (middle + x, y + 0.27), joint=hook)
        guard(figure, hook, cloud(1.85, 0.75).move(middle * 0.9, 3.15, 0.62), 0.5, 0.25)
    drum = coin(0.3, 0.3, LINEN, (-0.35, 0.46, 0.8)) + hoop(0.3, 0.045, BRICK, (-0.35, 0.46, 0.93))
    figure.part("drum", drum, (-0.35, 0.46))
    figure.part("block", box((0.58, 0.58, 0.4), HONEY, (0.35, FLOOR, 0.75), 0.08), (0.35, 0.46))
    figure.hide(critters.chick().scale(0.85), "drum block", (0, FLOOR, 0.8))
