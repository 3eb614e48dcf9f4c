"""An alarm clock, whose face turns."""

from tools.assets.figures import critters
from tools.assets.figures.design import Aim, Design
from tools.assets.figures.mechanisms import Dial
from tools.assets.figures.paints import HONEY, LINEN, MIST, PINE
from tools.assets.figures.props import coin, gear, hoop, plinth, radial, rod, turned
from tools.assets.parts import ball, box, disc, plaque


def build(figure: Design) -> None:
    middle = (0, 1.68, 0)
    feet = rod((0.65, 0.8, 0), (1.0, 0.24, 0.1), 0.11, HONEY) + ball(0.17, HONEY, (1.0, 0.28, 0.1))
    case = coin(1.32, 0.7, PINE, (0, 1.68, -0.1)) + hoop(1.25, 0.1, HONEY, (0, 1.68, 0.27))
    case += coin(1.2, 0.06, LINEN, (0, 1.68, 0.25))
    ticks = radial(box((0.07, 0.17, 0.04), "slate", (0, 0.94, 0.28), 0.015), 12).move(*middle)
    hammer = rod((0, 2.9, -0.1), (0, 3.35, -0.1), 0.045, HONEY)
    hammer += box((0.3, 0.16, 0.16), HONEY, (0, 3.3, -0.1))
    figure.fix(plinth("wood") + feet.mirrored() + case + ticks + hammer)
    dial = Dial(figure, "dial", (0, 1.68, 0.36), "ooxx", -45, 0.55)
    hands = [
        plaque(
            [
                (-0.06, 0),
                (0.06, 0),
                (0.07, size - 0.2),
                (0.14, size - 0.2),
                (0, size),
                (-0.14, size - 0.2),
                (-0.07, size - 0.2),
            ],
            0.05,
            "ink",
            (0, 0, 0.09),
        )
        for size in (1.02, 0.75)
    ]
    face = gear(0.94, MIST, dial.at) + dial.at_notch(hands[0], 0.5)
    face += dial.at_notch(hands[1], 1.5)
    figure.part("face", face, *dial.aims, joint=dial.joint)
    dial.hood(PINE, 0.07, "coral")
    bell = turned([(0.58, 0), (0.54, 0.3), (0.3, 0.56), (0.08, 0.6), (0.08, 0.72)], HONEY)
    bell += disc(0.07, 0.2, "slate", (0, -0.18, 0))
    for name, side in (("left_bell", -1), ("right_bell", 1)):
        mesh = bell.move(y=1.42).rotate(z=-side * 36).move(0, 1.68, -0.1)
        figure.part(name, mesh, Aim(side * 1.0, 3.05, 0.3, pitch=15))
    figure.hide(critters.chick(), "left_bell right_bell", (0, 2.98, 0.15))
