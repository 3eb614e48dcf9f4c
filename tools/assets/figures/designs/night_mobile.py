"""A mobile for a cot: the moon against a comet and a starship."""

from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.mechanisms import hang_mobile
from tools.assets.figures.paints import BRICK, CLOUD, DENIM, HONEY, LINEN, MIST, ROSE
from tools.assets.figures.props import FLOOR, coin, plinth, row, slab, star
from tools.assets.parts import ORIGIN, ball, cord
from tools.assets.purr_clean import faces


def build(figure: Design) -> None:
    frame = plinth("navy", 2.8)
    frame += row(star(0.16, "butter").rotate(x=-90), 3, 0.8).move(0, FLOOR, 0.55)
    figure.fix(frame)
    big, inner, outer = hang_mobile(figure, 1, "navy", CLOUD)
    eye = cord([(0.1, 0.04, 0), (0.16, 0, 0), (0.22, 0.04, 0)], 0.016, "bark")
    face = eye.mirrored() + faces.smile(-0.06, 0, 0.05) + faces.cheeks(0.45, -0.02, 0, 0.08)
    cap = slab([(-0.5, 0.55), (0.35, 0.68), (-0.1, 0.98), (-0.62, 0.9)], 0.36, DENIM)
    cap += ball(0.1, LINEN, (-0.64, 0.86, 0))
    moon = coin(0.74, 0.3, "wood_pale") + face.move(z=0.15) + cap
    corners = [(-1.25 + x, 1.4 + y) for x in (-0.33, 0.33) for y in (-0.33, 0.33)]
    figure.part("moon", moon.move(-1.25, 1.4, 0), *corners, joint=big)
    streaks = [
        (0.1, 0.26),
        (-0.6, 0.38),
        (-0.48, 0.15),
        (-0.64, 0),
        (-0.48, -0.15),
        (-0.6, -0.38),
        (0.1, -0.26),
    ]
    comet = slab(streaks, 0.2, ROSE, corner=0.05)
    comet += star(0.52, HONEY, ORIGIN, 0.3).rotate(z=8).move(x=0.17)
    figure.part("comet", comet.move(0.1, 1.22, 0), (-0.27, 1.22), (0.29, 1.22), joint=inner)
    ship = slab(
        [(-0.48, -0.28), (0.3, -0.33), (0.72, 0), (0.3, 0.33), (-0.48, 0.28)], 0.3, MIST, corner=0.2
    )
    fins = [(0, 0), (-0.35, 0.56), (-0.6, 0.56), (-0.46, 0), (-0.6, -0.56), (-0.35, -0.56)]
    ship += slab(fins, 0.12, BRICK, corner=0.06) + ball((0.14, 0.15, 0.17), BRICK, (0.58, 0, 0))
    figure.part("starship", ship.move(1.34, 1.22, 0), (1.06, 1.22), (1.62, 1.22), joint=outer)
    figure.hide(critters.bunny(), "moon", (-1.0, FLOOR, 0.5))
