"""A paddle steamer, whose two boats swing up into its smoke."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.guards import cloud
from tools.assets.figures.mechanisms import Dial, bar, beam, guard
from tools.assets.figures.paints import BRICK, DENIM, HONEY, LAGOON, LINEN
from tools.assets.figures.props import (
    coin,
    flag,
    hoop,
    plinth,
    porthole,
    radial,
    rod,
    row,
    slab,
    waves,
)
from tools.assets.parts import ORIGIN, box, cord, disc


def build(figure: Design) -> None:
    profile = [(-1.35, 0.1), (1.55, 0.1), (1.85, 1.0), (-0.9, 1.0), (-2.0, 1.25)]
    hull = slab(profile, 0.9, "navy", (0, 0, 0.05), 0.15)
    hull += kit.tube([(-1.95, 1.22, 0.48), (-0.9, 0.99, 0.5), (1.8, 0.99, 0.5)], 0.05, LINEN, 6)
    cabin = box((2.6, 0.55, 0.55), "white", (0.1, 0.98, -0.1), 0.08)
    cabin += box((2.8, 0.08, 0.62), BRICK, (0.1, 1.5, -0.12), 0.03)
    cabin += row(porthole(0.1, ORIGIN), 2, 2.15).move(0.1, 1.27, 0.18)
    funnel = disc(0.3, 2.0, HONEY, (0, 1.55, -0.55)) + disc(0.35, 0.3, "slate", (0, 3.5, -0.55))
    funnel += disc(0.32, 0.2, BRICK, (0, 2.9, -0.55)) + coin(0.07, 0.5, HONEY, (0, 3.42, -0.15))
    sea = waves(2.9, 0.3, DENIM, (0, 0, 1.12)) + waves(2.9, 0.5, DENIM, (0, 0, -0.7))
    frame = plinth(LAGOON, 3.4, 2.3) + hull + cabin + funnel + sea
    frame += flag(BRICK, (1.68, 1.0, -0.3), 0.6)
    figure.fix(frame)
    dial = Dial(figure, "paddles", (0, 1.08, 0.61), "xxoooo", -30)
    blades = radial(box((0.1, 0.16, 0.22), "wood_dark", (0, 0.8, 0), 0.03), 12)
    blades += hoop(0.88, 0.04, "wood_dark", (0, 0, 0.1))
    paddles = (coin(0.88, 0.2, "wood_light") + blades).move(*dial.at)
    figure.part("paddles", paddles, *dial.aims, joint=dial.joint)
    dial.hood(BRICK, 0.1)
    arm = beam("davit", (0, 3.42, 0), 1.1, 17)
    bar(figure, arm, "wood_dark")
    boat = slab(
        [(-0.66, -0.3), (0.66, -0.3), (0.93, 0.36), (0, 0.27), (-0.93, 0.36)],
        0.3,
        LINEN,
        corner=0.22,
    )
    boat += cord([(-0.88, 0.35, 0.1), (0, 0.27, 0.14), (0.88, 0.35, 0.1)], 0.045, "wood_dark")
    for name, hook in (("dinghy", arm.left), ("lifeboat", arm.right)):
        x = hook.pivot[0]
        figure.fix(rod((0.75, 2.68, 0), (0, 3.42, 0), 0.022, "slate").mirrored().move(x=x), hook)
        mesh = boat.move(x, 2.42, 0)
        figure.part(name, mesh, *((x + n * 0.56, 2.41) for n in (-1, 0, 1)), joint=hook)
        guard(figure, hook, cloud(1.7, 0.6).move(x, 3.36, 0.5), 0.2, 0.68)
    buoy = hoop(0.29, 0.09, "white").paint(BRICK, lambda x, y, z: x * y > 0)
    buoy += coin(0.25, 0.14, "white")
    for name, x in (("bow_buoy", -1.33), ("stern_buoy", 1.35)):
        figure.part(name, buoy.move(x, 0.62, 0.57), (x, 0.62))
    figure.hide(critters.penguin().scale(0.8), "dinghy", (-1.55, 1.15, 0.1))
