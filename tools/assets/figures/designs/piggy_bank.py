"""A piggy bank, with coins behind its flank."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.paints import DENIM, HONEY, LINEN, PINE, PLUM, ROSE, darker
from tools.assets.figures.props import (
    FLOOR,
    coin,
    hollowed,
    hoop,
    oval,
    plinth,
    portion,
    slab,
    turned,
)
from tools.assets.parts import ball, box, cord, heart, plaque
from tools.assets.purr_clean import faces


def build(figure: Design) -> None:
    figure.fix(plinth(DENIM, 3.0))
    whole = kit.ellipsoid((1.4, 1.15, 1.05), ROSE, 28).move(0.25, 1.7, 0)
    skull = kit.ellipsoid(0.72, ROSE, 20).move(-1.15, 2.0, 0.15)
    trunk = hollowed(whole, skull)
    leg = turned([(0.28, FLOOR), (0.36, 1.0)], ROSE, segments=14)
    curl = [
        (1.6, 1.9, -0.1),
        (1.85, 2.0, -0.1),
        (1.85, 2.25, -0.05),
        (1.69, 2.14, 0),
        (1.95, 2.1, 0.05),
    ]
    back = portion(trunk, (-3, 0, -2), (2, 4, 0.05)).paint(PLUM, lambda x, y, z: z > 0.049)
    back += cord(curl, 0.055, darker(ROSE, 0.1))
    back += kit.merge(hollowed(leg.move(x, 0, -0.35), whole) for x in (-0.4, 0.9))
    figure.part("back", back)
    coins = []
    for name, x, y in (("penny", -0.08, 1.9), ("shilling", 0.55, 2.22), ("crown", 1.15, 1.72)):
        coins.append(coin(0.34, 0.2, HONEY, (x, y, 0.15)))
        figure.part(name, coins[-1] + hoop(0.31, 0.035, "brass", (x, y, 0.25)), (x, y), on="back")
    flank = hollowed(portion(trunk, (-3, 0, 0.05), (2, 4, 2)), *coins)
    figure.part("flank", flank, (-0.2, 1.42), (0.55, 1.88), on="back")
    swollen = kit.ellipsoid((1.65, 1.3, 1.34), PINE, 28).move(0.25, 1.7, 0)
    patch = hollowed(
        kit.intersect(swollen, slab(oval(0.86, 1.3), 1.2, PINE, (0.55, 1.6, 1.2), 0)), whole
    )
    patch += plaque(heart(0.17), 0.08, LINEN, (0.55, 1.92, 1.3))
    figure.part("patch", patch, (0.55, 1.3), on="flank")
    ear = (
        kit.cone(0.25, 0.04, 0.46, darker(ROSE, 0.08), segments=10)
        .scale(1, 1, 0.5)
        .rotate(x=20, z=-28)
    )
    face = faces.eyes(0.28, 0.26, 0.6, 0.08) + faces.cheeks(0.48, 0, 0.52, 0.11)
    face += ear.move(0.42, 0.72, 0.05).mirrored()
    face += coin(0.29, 0.3, darker(ROSE, 0.08), (0, -0.06, 0.72))
    face += ball((0.045, 0.08, 0.03), PLUM, (0.11, -0.06, 0.87)).mirrored()
    tag = coin(0.3, 0.3, HONEY, (-1.0, 1.15, 0.42))
    head = skull + face.rotate(x=-12, y=-28).move(-1.15, 2.0, 0.15) + tag
    figure.part("head", head, (-1.0, 1.15), on="back")
    for name, x in (("front_leg", -0.4), ("hind_leg", 0.95)):
        figure.part(name, hollowed(leg.move(x, 0, 0.42), whole), (x, 0.46))
    savings = box((0.9, 0.08, 0.2), PLUM, (0.3, 2.79, -0.1))
    savings += coin(0.45, 0.16, HONEY, (0.3, 3.2, -0.1))
    savings += hoop(0.41, 0.04, "brass", (0.3, 3.2, -0.02))
    figure.part("savings", savings, (0.3, 3.22), on="back")
    figure.hide(critters.frog(), "back", (0.27, FLOOR, -0.1))
