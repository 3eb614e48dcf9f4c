"""A rocket with a stowaway."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Aim, Design
from tools.assets.figures.paints import BRICK, DENIM, HONEY, LAGOON, LINEN, MIST, PEBBLE, darker
from tools.assets.figures.props import (
    FLOOR,
    band,
    hollowed,
    panel,
    porthole,
    portion,
    slab,
    star,
    turned,
)
from tools.assets.parts import ORIGIN


def build(figure: Design) -> None:
    crater = band(0.16, 0.05, darker(PEBBLE, 0.1), (1.05, FLOOR, 0.75))
    nozzle = turned([(0.62, FLOOR), (0.4, 0.55), (0.45, 0.66)], "slate")
    figure.fix(turned([(1.55, 0), (1.45, FLOOR)], PEBBLE, segments=28) + crater.around(3) + nozzle)
    profile = kit.spline([(0.66, 0.62), (0.96, 1.3), (0.97, 2.1), (0.7, 2.95), (0.05, 3.85)], 4)
    hull = turned(profile, LINEN, segments=24)
    tail = slab(
        [(0.75, 1.9), (1.6, 1.15), (1.72, FLOOR), (1.3, FLOOR), (0.6, 0.85)],
        0.3,
        BRICK,
        corner=0.25,
    )
    fin = hollowed(tail, hull)
    figure.part(
        "hull",
        portion(hull, (-2, 0, -2), (2, 2.95, 0.15)).paint(MIST, lambda x, y, z: z > 0.149)
        + fin.rotate(y=90),
    )
    tanks = [kit.capsule(0.28, 0.9, LAGOON).move(x, 1.22, 0.3) for x in (-0.3, 0.3)]
    tanks = [portion(tank, (-2, 0, 0.15), (2, 3, 2)) for tank in tanks]
    figure.part("tanks", kit.merge(tanks), (-0.3, 1.3), (0.3, 1.3), on="hull")
    desk = panel(1.16, 0.66, "navy", (0, 2.42, 0.25), 0.2)
    figure.part("controls", desk, (-0.3, 2.42), (0.3, 2.42), on="hull")
    skirt = hollowed(portion(hull, (-2, 0, 0.15), (2, 1.8, 2)).paint(DENIM), *tanks)
    figure.part("skirt", skirt + star(0.2, LINEN, (0, 1.52, 0.98)), (0, 0.94), on="hull")
    cabin = hollowed(portion(hull, (-2, 1.8, 0.15), (2, 2.95, 2)), desk)
    cabin += porthole(0.27, ORIGIN).rotate(x=-18).move(0, 2.62, 0.83)
    figure.part("cabin", cabin, (0, 2.06), on="hull")
    nose = portion(hull, (-2, 2.95, -2), (2, 4, 2)).paint(BRICK)
    nose += band(0.7, 0.05, HONEY, (0, 2.98, 0))
    figure.part("nose", nose, Aim(0, 3.3, 0.5, pitch=28), on="hull")
    for name, side in (("left_fin", -1), ("right_fin", 1)):
        figure.part(name, fin.scale(side, 1, 1), (side * 1.3, 0.95), on="hull")
    figure.hide(critters.alien(), "hull", (0, 0.66, 0))
