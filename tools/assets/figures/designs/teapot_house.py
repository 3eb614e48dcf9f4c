"""A teapot that a mouse lives in, with sugar under its roof."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Aim, Design
from tools.assets.figures.paints import BRICK, DENIM, HONEY, LINEN, MIST, PEBBLE, PINE, ROSE
from tools.assets.figures.props import arch, band, coin, hollowed, row, slab, turned, window
from tools.assets.parts import ball, box, cord, heart, plaque


def build(figure: Design) -> None:
    figure.fix(turned([(0.9, 0), (1.2, 0.08), (1.55, 0.26), (1.2, 0.19)], MIST, segments=28))
    belly = kit.spline([(0.85, 0.19), (1.2, 0.7), (1.22, 1.4), (0.92, 2.15)], 4)
    pot = turned(belly, LINEN, segments=28).scale(1, 1, 0.85)
    rim = (band(0.93, 0.07, DENIM, (0, 2.12, 0)) + band(0.92, 0.07, DENIM, (0, 0.27, 0))).scale(
        1, 1, 0.85
    )
    sides = [Aim(0, 1.45, yaw=side * 40) for side in (-1, 1)]
    figure.part("pot", pot + rim, (0, 1.15), *sides)
    door = hollowed(slab(arch(0.68, 1.35), 0.6, PINE, (0, 0.2, 1.0), 0.04), pot)
    door += plaque(heart(0.12), 0.04, LINEN, (0, 1.22, 1.31))
    figure.part("door", door, (0, 0.6), on="pot")
    for name, side in (("left_window", -1), ("right_window", 1)):
        bay = slab(arch(0.62, 1.2), 0.55, "wood", (0, 0.62, 1.14), 0.04).rotate(y=side * 40)
        trim = window(0.5, 0.56, (0, 1.48, 1.42))
        trim += row(ball(0.07, ROSE), 4, 0.15).move(0, 1.19, 1.45)
        mesh = hollowed(bay, pot) + trim.rotate(y=side * 40)
        figure.part(name, mesh, Aim(0, 0.88, yaw=side * 40), on="pot")
    path = [(-1.17, 1.0, -0.1), (-1.5, 1.3, -0.1), (-1.62, 1.85, -0.1), (-1.85, 2.2, -0.1)]
    spout = hollowed(cord(path, (0.36, 0.28, 0.13), DENIM), pot)
    figure.part("spout", spout, (-1.6, 1.72), on="pot")
    loop = [
        (1.05, 1.85, -0.1),
        (1.55, 2.1, -0.1),
        (1.83, 1.6, -0.1),
        (1.6, 0.95, -0.1),
        (1.2, 0.7, -0.1),
    ]
    handle = cord(loop, 0.13, DENIM) + coin(0.3, 0.3, DENIM, (1.62, 1.98, -0.1))
    figure.part("handle", handle, (1.62, 1.98), on="pot")
    sugar = row(box((0.54, 0.54, 0.5), "white", (0, 2.15, 0.1), 0.08), 2, 0.6)
    figure.part("sugar", sugar, (-0.3, 2.42), (0.3, 2.42), on="pot")
    tiers = [
        (1.08, 2.19),
        (1.0, 2.5),
        (0.92, 2.5),
        (0.8, 2.85),
        (0.7, 2.85),
        (0.45, 3.25),
        (0.1, 3.4),
    ]
    lid = hollowed(turned(tiers, BRICK, segments=24).scale(1, 1, 0.88), sugar)
    lid += ball(0.18, HONEY, (0, 3.52, 0)) + box((0.26, 0.6, 0.26), PEBBLE, (0.62, 2.8, -0.15))
    figure.part("lid", lid, Aim(0, 3.02, 0.5, pitch=30), on="pot")
    figure.hide(critters.mouse(), "sugar pot", (0, 0.19, 0))
