"""A music box with two gears. Its crank and its dancer turn with them."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.joints import Joint
from tools.assets.figures.mechanisms import Dial
from tools.assets.figures.paints import GINGER, HONEY, LINEN, MIST, PINE, ROSE, darker, paler
from tools.assets.figures.props import both_sides, gear, hoop, oval, panel, rod, slab, turned
from tools.assets.kit import Mesh
from tools.assets.kit.palette import Color
from tools.assets.parts import ORIGIN, At, ball, box, cord, disc


def build(figure: Design) -> None:
    case = box((3.45, 1.85, 1.1), PINE, (0, 0.22, -0.15), 0.1)
    case += box((3.2, 0.06, 0.9), ROSE, (0, 2.04, -0.15))
    trim = kit.merge(box((3.52, 0.09, 1.17), HONEY, (0, y, -0.15), 0.03) for y in (0.18, 1.98))
    frame = case + trim + disc(0.55, 0.2, PINE)
    frame += both_sides(ball(0.14, HONEY, (1.5, 0.13, 0.38)).mirrored()).move(z=-0.15)
    figure.fix(frame)
    crank = cord([(1.7, 1.2, -0.15), (1.88, 1.2, -0.15), (1.9, 1.55, -0.15)], 0.04, HONEY)
    crank += ball(0.1, LINEN, (1.92, 1.6, -0.15))
    figure.fix(crank, Joint((0, 1.2, -0.15), degrees=120, axis=(1, 0, 0)))
    figure.fix(_dancer().move(0, 2.08, 0), Joint(ORIGIN, degrees=360, axis=(0, 1, 0)))
    for name, x, stations, start, color in (
        ("drum", -0.85, "ooxox", -36, HONEY),
        ("spring", 0.94, "oxxo", 45, "steel"),
    ):
        dial = Dial(figure, name, (x, 1.14, 0.47), stations, start)
        figure.part(name, gear(dial.rim, color, dial.at), *dial.aims, joint=dial.joint)
        dial.hood(darker(PINE, 0.35), 0.07)
    lid = slab(
        [(-1.72, 2.07), (1.72, 2.07), (1.72, 3.5), (0, 3.8), (-1.72, 3.5)],
        0.2,
        PINE,
        (0, 0, -0.66),
        0.3,
    )
    lid += panel(3.1, 1.25, ROSE, (0, 2.8, -0.55), 0.05)
    lid += slab(oval(1.2, 1.3), 0.06, paler(MIST), (0, 2.92, -0.52), 0)
    lid += hoop(0.62, 0.04, HONEY).scale(1, 1.08, 1).move(0, 2.92, -0.5)
    lid += _note("navy", (-1.25, 2.95, -0.5)) + _note("navy", (-0.92, 3.02, -0.5))
    figure.part("lid", lid, (-1.1, 2.5), (1.12, 3.1))
    score = panel(0.75, 1.25, LINEN, (1.12, 2.78, -0.4), 0.26) + _note("navy", (1.04, 2.95, -0.26))
    figure.part("score", score, (1.12, 2.52), on="lid")
    figure.hide(critters.mouse().scale(0.85), "lid", (-1.1, 2.08, 0))


def _note(color: Color, at: At) -> Mesh:
    stem = box((0.05, 0.42, 0.06), color, (0.09, 0, 0), 0.015)
    stem += box((0.2, 0.09, 0.06), color, (0.17, 0.34, 0), 0.02)
    return (ball((0.12, 0.09, 0.04), color) + stem).move(*at)


def _dancer() -> Mesh:
    tutu = turned([(0.1, 0.34), (0.44, 0.38), (0.16, 0.52)], "blush", segments=12)
    leg = rod(ORIGIN, (0, 0.35, 0), 0.05, GINGER)
    leg += rod((0, 0.33, 0), (-0.36, 0.22, 0), 0.045, GINGER)
    return disc(0.36, 0.08, HONEY) + leg + tutu + critters.kitten().move(y=0.34)
