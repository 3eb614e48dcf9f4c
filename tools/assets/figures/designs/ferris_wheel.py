"""A Ferris wheel, whose cabins stay upright."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.guards import awning
from tools.assets.figures.joints import Joint
from tools.assets.figures.mechanisms import Dial
from tools.assets.figures.paints import BRICK, DENIM, LINEN, PASTELS, PINE, ROSE, SAGE
from tools.assets.figures.props import (
    FLOOR,
    coin,
    flag,
    hoop,
    pennants,
    plinth,
    radial,
    rod,
    turned,
    window,
)
from tools.assets.parts import ORIGIN, At, ball, box


def build(figure: Design) -> None:
    legs = rod((0, 2.35, -0.45), (0.95, 0.15, -0.55), 0.09, DENIM).mirrored()
    legs += coin(0.14, 0.5, DENIM, (0, 2.35, -0.35))
    frame = plinth(SAGE, 3.3, 2.2) + legs
    frame += pennants((-0.7, 0.75, -0.5), (0.7, 0.75, -0.5), PASTELS, 5)
    figure.fix(frame)
    dial = Dial(figure, "wheel", (0, 2.35, 0), "ooooxx", -90, 1.15)
    spokes = radial(
        rod(ORIGIN, (0, 1.3, 0), 0.035, "white") + ball(0.075, "butter", (0, 1.36, 0)), 12
    )
    frame = (spokes + hoop(1.28, 0.065, "white") + hoop(0.62, 0.04, BRICK)).move(0, 2.35, -0.22)
    figure.fix(frame, dial.joint)
    for notch, (aim, color) in enumerate(zip(dial.aims, PASTELS, strict=True)):
        cabin = box((0.66, 0.58, 0.36), color, (0, -0.32, 0), 0.15)
        cabin += turned([(0.42, 0.24), (0.06, 0.46)], BRICK, segments=8).scale(1, 1, 0.5)
        at = (aim.x, aim.y, 0)
        figure.part(f"cabin_{notch + 1}", cabin.move(*at), aim, joint=_hanger(dial, at))
    dial.hood(PINE, 0.18)
    booth = (
        box((1.2, 0.62, 0.4), LINEN, (-0.75, FLOOR, 0.72))
        + box((1.34, 0.14, 0.5), DENIM, (-0.75, 0.76, 0.68))
        + flag(BRICK, (-1.35, 0.85, 0.6), 0.35)
        + window(0.4, 0.44, (-0.46, 0.48, 0.92), BRICK)
    )
    figure.part("booth", booth, (-1.04, 0.46))
    shutter = awning(1.2, 0.58, BRICK).move(-0.75, 0.2, 1.15)
    shutter += box((1.16, 0.5, 0.22), ROSE, (-0.75, 0.26, 1.02))
    figure.part("shutter", shutter, (-0.46, 0.48), on="booth")
    cart = box((0.7, 0.6, 0.45), BRICK, (1.1, FLOOR, 0.75), 0.08)
    cart += kit.merge(
        (ball(0.14, "cream", (1.1 + x, 0.8 + y, 0.75)) for x, y in ((-0.2, 0), (0, 0.08), (0.2, 0)))
    )
    figure.part("popcorn", cart, (1.1, 0.45))
    figure.hide(critters.bear().scale(0.9), "popcorn", (1.1, FLOOR, 0.75))


def _hanger(dial: Dial, at: At) -> Joint:
    """What hangs from it rides round with the ring, and stays upright."""
    return Joint(at, dial.joint, degrees=dial.step)
