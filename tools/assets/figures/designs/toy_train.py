"""A steam engine, with coal in its cab."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Aim, Design
from tools.assets.figures.paints import BRICK, CLOUD, HONEY, LINEN, PEBBLE, PINE, paler
from tools.assets.figures.props import (
    both_sides,
    coin,
    hollowed,
    hoop,
    panel,
    row,
    slab,
    star,
    turned,
    wheel,
    window,
)
from tools.assets.parts import ball, box, disc


def build(figure: Design) -> None:
    sleepers = row(box((0.3, 0.12, 1.6), "wood_dark"), 7, 0.5)
    frame = sleepers + both_sides(box((3.6, 0.12, 0.16), "steel_dark", (0, 0.1, 0.6)))
    frame += disc(0.5, 0.13, PEBBLE)
    figure.fix(frame)
    axles = (("wheel_front", -1.0, 0.37), ("wheel_middle", -0.2, 0.37), ("wheel_back", 1.0, 0.52))
    chassis = box((3.2, 0.5, 1.0), "slate", (0.05, 0.55, 0))
    chassis += slab([(-1.5, 0.95), (-1.5, 0.3), (-1.92, 0.3)], 1.0, BRICK, corner=0.06)
    chassis += kit.merge(
        (wheel(size, BRICK, LINEN, (x, 0.22 + size, -0.6)) for _, x, size in axles)
    )
    figure.part("chassis", chassis)
    for name, x, size in axles:
        mesh = wheel(size, BRICK, LINEN, (x, 0.22 + size, 0.6))
        figure.part(name, mesh, (x, 0.22 + size), on="chassis")
    drum = coin(0.62, 1.85, PINE).rotate(y=90).move(-0.55, 1.67, 0)
    boiler = drum + row(hoop(0.62, 0.04, HONEY).rotate(y=90), 2, 1.6).move(-0.55, 1.67, 0)
    boiler += ball((0.2, 0.52, 0.52), "slate", (-1.47, 1.67, 0))
    boiler += ball(0.15, "butter", (-1.68, 1.67, 0))
    boiler += turned([(0.27, 2.2), (0.25, 2.5), (0.1, 2.64)], HONEY, (-0.15, 0, 0), 14)
    figure.part("boiler", boiler, (-1.1, 1.55), (0.04, 1.55), on="chassis")
    tank = hollowed(box((1.72, 0.66, 0.5), paler(PINE), (-0.53, 1.2, 0.63), 0.1), drum)
    tank += row(star(0.15, LINEN), 2, 1.14).move(-0.53, 1.53, 0.87)
    figure.part("tank", tank, (-0.53, 1.53), on="boiler")
    funnel = turned(
        [(0.24, 2.22), (0.26, 2.45), (0.44, 2.9), (0.44, 3.02), (0.3, 3.12)], "slate", (-1.0, 0, 0)
    )
    smoke = kit.merge(
        ball(0.17 + n * 0.05, CLOUD, (-1.0 + n * 0.27, 3.22 + n * 0.17, 0)) for n in range(3)
    )
    figure.part("funnel", funnel + smoke, (-1.0, 2.68), on="boiler")
    cab = box((1.25, 1.8, 0.14), BRICK, (1.05, 1.05, -0.5))
    cab += row(box((0.1, 1.8, 0.95), BRICK), 2, 1.15).move(1.05, 1.05, 0)
    figure.part("cab", cab, on="chassis")
    coal = kit.merge(ball(0.17, "ink", (x, 2.0, 0.1)).faceted() for x in (0.75, 1.05, 1.33))
    mesh = box((1.05, 0.92, 0.8), "steel_dark", (1.05, 1.05, 0.05)) + coal
    figure.part("coal", mesh, (0.76, 1.66), (1.34, 1.66), on="chassis")
    wall = panel(1.3, 1.55, BRICK, (1.05, 2.08, 0.58), 0.2) + window(0.52, 0.6, (0.78, 2.42, 0.68))
    wall += box((1.3, 0.07, 0.24), HONEY, (1.05, 1.98, 0.58), 0.02)
    figure.part("wall", wall, (1.38, 2.38), on="cab")
    roof = slab([(0.3, 2.85), (1.8, 2.85), (1.7, 3.1), (1.05, 3.22), (0.4, 3.1)], 1.3, "navy")
    figure.part("roof", roof, Aim(1.05, 3.2, 0.2, pitch=65), on="cab")
    figure.hide(critters.bear(), "chassis", (0, 0.13, 0))
