"""A circus bear on a unicycle, with a load at each end of its pole."""

import numpy as np

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.guards import cloud
from tools.assets.figures.mechanisms import Dial, bar, beam, guard, string
from tools.assets.figures.paints import BRICK, DENIM, HONEY, LINEN, MIST, PASTELS, PLUM, ROSE, SAGE
from tools.assets.figures.props import FLOOR, arc, band, coin, hoop, radial, rod, turned
from tools.assets.parts import ORIGIN, ball, box, plaque


def build(figure: Design) -> None:
    stage = turned([(1.5, 0), (1.5, FLOOR)], BRICK, segments=28)
    stage += band(1.5, 0.05, HONEY, (0, 0.14, 0))
    fork = box((0.16, 1.15, 0.1), "steel_dark", (0, 0.95, -0.22))
    fork += ball((0.34, 0.1, 0.3), "bark", (0, 2.08, -0.35))
    figure.fix(stage + fork + critters.bear().scale(1.75).move(0, 2.1, -0.45))
    dial = Dial(figure, "spokes", (0, 1.1, 0), "xooox")
    frame = (
        hoop(0.87, 0.09, "slate") + radial(rod(ORIGIN, (0, 0.85, 0), 0.025, "steel"), 10)
    ).move(0, 1.1, -0.08)
    figure.fix(frame, dial.joint)
    wedge = plaque(np.vstack([(0, 0.08), arc(0.8, -33, 33, 6)]), 0.14, LINEN, (0, 0, 0.02))
    for notch, aim in enumerate(dial.aims):
        mesh = dial.at_notch(wedge.paint(PASTELS[notch]), notch)
        figure.part(f"spoke_{notch + 1}", mesh, aim, joint=dial.joint)
    dial.hood(PLUM, 0.09, "butter")
    arm = beam("pole", (0, 2.62, 0), 1.46, 17)
    bar(figure, arm, LINEN, 0.05)
    figure.fix(ball(0.12, "wood_dark", (0.42, 2.62, 0)).mirrored(), arm.beam)
    for hook in (arm.left, arm.right):
        x = hook.pivot[0]
        figure.fix(string(hook, 1.85), hook)
        guard(figure, hook, cloud(1.25, 0.66).move(x * 0.96, 2.95, 0.5), 0.75, 0.88)
    for name, x, y, color in (
        ("top_ball", 0, 1.68, ROSE),
        ("left_ball", -0.28, 1.14, MIST),
        ("right_ball", 0.28, 1.14, SAGE),
    ):
        on = "top_ball" if x else ""
        mesh = ball((0.31, 0.34, 0.2), color, (x - 1.46, y, 0))
        figure.part(name, mesh, (x - 1.46, y), on=on, joint=arm.left)
    pot = turned(
        kit.spline([(0.3, 0.72), (0.47, 1.1), (0.42, 1.65), (0.3, 1.85), (0.38, 1.97)], 2),
        HONEY,
        segments=14,
    )
    honey_pot = pot.scale(1, 1, 0.42).move(x=1.46)
    figure.part("honey_pot", honey_pot, (1.46, 1.04), (1.46, 1.66), joint=arm.right)
    hat = turned([(0.5, 3.36), (0.5, 3.42), (0.32, 3.42), (0.35, 3.98)], "navy", (0, 0, -0.42))
    hat += band(0.33, 0.04, BRICK, (0, 3.47, -0.42))
    figure.part("hat", hat, (0, 3.73))
    drum = coin(0.3, 0.3, LINEN, (1.0, 0.46, 0.95)) + hoop(0.3, 0.045, DENIM, (1.0, 0.46, 1.08))
    figure.part("drum", drum, (1.0, 0.46))
    figure.hide(critters.bunny().scale(0.7), "hat", (0, 3.4, -0.42))
