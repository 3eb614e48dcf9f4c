"""A tractor, whose wheels turn behind their mudguards."""

from tools.assets.figures import critters
from tools.assets.figures.design import Aim, Design
from tools.assets.figures.mechanisms import Dial
from tools.assets.figures.paints import BRICK, CLOUD, DENIM, GINGER, LINEN, darker
from tools.assets.figures.props import (
    FLOOR,
    band,
    both_sides,
    coin,
    panel,
    plinth,
    radial,
    rod,
    row,
)
from tools.assets.parts import ORIGIN, ball, box, disc


def build(figure: Design) -> None:
    engine = box((2.5, 0.75, 0.6), "steel", (-0.2, 0.95, -0.05), 0.1)
    engine += box((0.7, 0.7, 0.6), "wood_dark", (0.9, 1.65, -0.1), 0.12)
    steering = rod((0.15, 1.6, -0.1), (0.35, 2.6, -0.1), 0.04, "slate")
    steering += band(0.2, 0.04, "ink").rotate(z=-35).move(0.35, 2.62, -0.1)
    figure.fix(plinth("wood_dark", 3.4, 1.9) + engine + steering)
    wheels = (("wheel_front", -1.08, 0.82, "xoox", 45), ("wheel_back", 0.8, 1.12, "xxxooo", -60))
    for name, x, size, stations, start in wheels:
        dial = Dial(figure, name, (x, FLOOR + size, 0.4), stations, start)
        tread = radial(
            box((0.2, 0.14, 0.34), "slate", (0, size - 0.14, 0), 0.04), 3 * len(stations)
        )
        tyre = coin(size - 0.07, 0.28, darker("slate")) + tread
        frame = tyre.move(*dial.at)
        frame += coin(size - 0.04, 0.25, darker("slate"), (x, dial.at[1], -0.5))
        figure.fix(frame, dial.joint)
        hub = coin(dial.radius + 0.14, 0.1, LINEN, (x, dial.at[1], 0.59))
        figure.part(name, hub, *dial.aims, joint=dial.joint)
        dial.hood(darker(BRICK, 0.25), 0.24)
    bonnet = box((1.75, 0.85, 0.7), DENIM, (-0.85, 1.78, -0.1), 0.22)
    bonnet += box((1.0, 0.12, 0.45), "slate", (-0.85, 1.68, -0.1))
    bonnet += ball((0.1, 0.16, 0.16), "butter", (-1.74, 2.3, 0.05))
    bonnet += disc(0.08, 0.7, "slate", (-1.2, 2.55, -0.1)) + ball(0.15, CLOUD, (-1.18, 3.36, -0.1))
    bonnet += ball(0.21, CLOUD, (-0.98, 3.58, -0.1))
    figure.part("bonnet", bonnet, (-1.15, 2.24))
    grille = panel(1.25, 0.58, LINEN, (-0.86, 2.24, 0.37), 0.24)
    grille += row(panel(0.06, 0.4, "slate", ORIGIN, 0.04), 4, 0.12).move(-1.15, 2.24, 0.49)
    figure.part("grille", grille, (-0.56, 2.24), on="bonnet")
    posts = both_sides(row(box((0.11, 1.8, 0.1), DENIM, (0, 1.68, 0.26), 0.03), 2, 1.15)).move(
        0.66, 0, -0.1
    )
    canopy = posts + box((0.2, 0.1, 0.5), DENIM, (1.15, 1.66, -0.1))
    canopy += box((1.6, 0.2, 0.95), LINEN, (0.68, 3.4, -0.1), 0.1)
    canopy += ball(0.13, GINGER, (1.2, 3.66, -0.1))
    figure.part("canopy", canopy, Aim(0.6, 3.6, 0.05, pitch=60))
    figure.hide(critters.chick(), "canopy", (0.9, 2.35, -0.1))
