"""A lighthouse, whose lens turns behind a shutter."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.mechanisms import Dial
from tools.assets.figures.paints import BRICK, DENIM, HONEY, LINEN, PEBBLE, paler
from tools.assets.figures.props import (
    FLOOR,
    arch,
    band,
    coin,
    hollowed,
    hoop,
    plinth,
    porthole,
    portion,
    rod,
    slab,
    turned,
)
from tools.assets.parts import ball, box, disc, plaque


def build(figure: Design) -> None:
    rocks = kit.merge(
        (
            ball((0.36, 0.24, 0.3), PEBBLE, (x, 0.24, z)).faceted()
            for x, z in ((1.0, -0.4), (-1.05, -0.3), (-0.95, 0.45))
        )
    )
    stairs = kit.merge(
        box((0.42, 0.05, 0.2), "steel_dark", (0.24, 0.3 + n * 0.17, 0), 0.02).rotate(y=n * 50)
        for n in range(11)
    )
    gallery = disc(0.98, 0.12, "slate", (0, 2.12, 0)) + band(0.94, 0.025, LINEN, (0, 2.34, 0))
    gallery += disc(0.025, 0.14, LINEN, (0.94, 2.2, 0)).around(12)
    lantern = coin(0.8, 0.7, "slate", (0, 2.92, -0.15))
    lantern += turned([(0.86, 3.5), (0.1, 3.9)], BRICK, (0, 0, -0.3), 12).scale(1, 1, 0.6)
    rays = kit.merge(
        plaque([(0.75, -0.04), (1.6, -0.13), (1.6, 0.13), (0.75, 0.04)], 0.05, "butter").rotate(
            z=angle
        )
        for angle in (-17, 0, 17)
    )
    frame = plinth(DENIM, 3.1, 2.4) + rocks + stairs + disc(0.09, 2.1, "slate", (0, 0.1, 0))
    frame += gallery + lantern + rays.mirrored().move(0, 2.95, -0.2)
    figure.fix(frame)
    dial = Dial(figure, "lamp", (0, 2.98, 0.28), "oxxo", 45)
    lens = coin(0.76, 0.14, paler("butter", 0.7), dial.at) + hoop(
        0.74, 0.04, HONEY, (0, 2.98, 0.33)
    )
    figure.part("lens", lens, *dial.aims, joint=dial.joint)
    dial.hood("slate", 0.07, "butter")
    well = disc(0.5, 3, "white")
    tower = turned([(0.95, FLOOR), (0.64, 2.12)], "white", segments=24)
    stripes = [
        hollowed(
            portion(tower, (-2, y, -2), (2, y + 0.498, 2)).paint((BRICK, "white")[n % 2]), well
        )
        for n, y in enumerate((0.15, 0.65, 1.15, 1.63))
    ]
    figure.part("foot", stripes[0] + stripes[1], (0, 0.98))
    figure.part("neck", stripes[2] + stripes[3], (-0.3, 1.62), (0.3, 1.62), on="foot")
    door = hollowed(slab(arch(0.62, 1.12), 0.5, "navy", (0, FLOOR, 0.85), 0.03), tower)
    door += porthole(0.15, (0, 0.98, 1.1))
    figure.part("door", door, (0, 0.45), on="foot")
    hull = slab([(-0.3, 0), (0.3, 0), (0.48, 0.5), (-0.48, 0.5)], 0.36, "wood_dark")
    sail = rod((0, 0.4, 0), (0, 1.25, 0), 0.025, "bark")
    sail += plaque([(0.04, 0.58), (0.42, 0.58), (0.04, 1.22)], 0.04, LINEN)
    figure.part("boat", (hull + sail).move(1.25, 0.14, 0.55), (1.25, 0.42))
    figure.hide(critters.penguin(), "boat", (1.2, FLOOR, 0.6))
