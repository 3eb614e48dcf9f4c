"""The last figure: a castle with a rose window and two banners on one rope."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.guards import awning
from tools.assets.figures.mechanisms import Dial, guard, pulley
from tools.assets.figures.paints import BRICK, DENIM, HONEY, LINEN, PEBBLE, PLUM, SAGE, paler
from tools.assets.figures.props import (
    FLOOR,
    arch,
    coin,
    hoop,
    plinth,
    radial,
    rod,
    row,
    slab,
    turned,
)
from tools.assets.kit import Mesh
from tools.assets.parts import At, ball, box, disc


def build(figure: Design) -> None:
    keep = box((2.1, 2.85, 1.0), paler(PEBBLE, 0.45), (0, 0.1, -0.2), 0.06)
    keep += _battlements(2.1, (0, 2.93, 0.2), 0.2)
    tower = disc(0.42, 3.0, PEBBLE, (1.42, 0.1, -0.35))
    tower += disc(0.52, 0.3, paler(PEBBLE), (1.42, 2.95, -0.3))
    tower += turned([(0.56, 3.22), (0.04, 3.95)], PLUM, (1.42, 0, -0.3), 14)
    tower += rod((1.42, 3.08, 0), (1.42, 3.08, 0.66), 0.05, "wood_dark")
    figure.fix(plinth(SAGE, 3.6, 2.2) + keep + tower.mirrored())
    dial = Dial(figure, "rose_window", (0, 1.92, 0.37), "ooxoxx", -30)
    petals = radial(rod((0, 0.3, 0.07), (0, 0.92, 0.07), 0.03, HONEY), 6)
    rose_window = coin(0.95, 0.14, "navy", dial.at)
    rose_window += (petals + hoop(0.95, 0.05, HONEY, (0, 0, 0.04))).move(*dial.at)
    figure.part("rose_window", rose_window, *dial.aims, joint=dial.joint)
    dial.hood(PLUM, 0.07, "butter")
    arm = pulley(figure, "hoist", [(-1.44, 2.42, 0.25), (1.44, 2.42, 0.25)], 3.08, 0.55)
    cloth = [(-0.33, 2.36), (0.33, 2.36), (0.33, 0.66), (0, 0.5), (-0.33, 0.66)]
    for name, hook, color in (("left_banner", arm.left, DENIM), ("right_banner", arm.right, BRICK)):
        x = hook.pivot[0]
        banner = slab(cloth, 0.2, color, corner=0.06)
        banner += rod((-0.38, 2.38, 0), (0.38, 2.38, 0), 0.05, HONEY)
        mesh = banner.move(x, 0, 0.25)
        figure.part(name, mesh, *((x, 2.08 - 0.6 * n) for n in range(3)), joint=hook)
        guard(figure, hook, awning(0.8, 0.66, PLUM).move(x, 2.42, 0.66), 1.15)
    figure.part("treasure", box((1.2, 0.62, 0.2), HONEY, (0, FLOOR, 0.4), 0.08), (-0.3, 0.48))
    gate = slab(arch(1.4, 0.72), 0.26, "wood_dark", (0, FLOOR, 0.63), 0.03)
    gate += hoop(0.11, 0.03, HONEY, (-0.3, 0.5, 0.77))
    figure.part("gate", gate, (0.3, 0.46), on="treasure")
    head = ball((0.72, 0.42, 0.36), HONEY, (0, 3.36, -0.15))
    ears = (
        kit.cone(0.22, 0.03, 0.4, HONEY, segments=8)
        .scale(1, 1, 0.6)
        .rotate(z=-22)
        .move(0.48, 3.74, -0.15)
        .mirrored()
    )
    whiskers = kit.merge(
        rod((0.6, 3.3, 0.05), (0.92, y, 0.05), 0.015, LINEN) for y in (3.22, 3.38)
    ).mirrored()
    crest = head + ears + whiskers + ball(0.05, BRICK, (0, 3.27, 0.2))
    figure.part("crest", crest, (-0.3, 3.42), (0.3, 3.42))
    figure.hide(critters.dragon(), "crest", (0, 2.95, -0.15))


def _battlements(width: float, at: At, depth: float) -> Mesh:
    count = round(width / 0.4)
    return row(box((0.24, 0.22, depth), paler(PEBBLE)), count, (width - 0.24) / (count - 1)).move(
        *at
    )
