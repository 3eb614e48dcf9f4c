"""Figures with both an arm and a ring."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.mechanisms import (
    Dial,
    bar,
    beam,
    guard,
    pulley,
)
from tools.assets.figures.paints import (
    BRICK,
    DENIM,
    HONEY,
    LAGOON,
    LINEN,
    PEBBLE,
    PINE,
    PLUM,
    SAGE,
    paler,
)
from tools.assets.figures.props import (
    FLOOR,
    arch,
    awning,
    cloud,
    coin,
    foliage,
    gable,
    hoop,
    plinth,
    porthole,
    radial,
    rod,
    row,
    slab,
    turned,
    waves,
)
from tools.assets.kit import Mesh
from tools.assets.parts import ORIGIN, At, ball, box, cord, disc, plaque


def _pine_cone() -> Mesh:
    """It hangs from the origin."""
    core = slab(
        [(-0.6, -0.08), (0.6, -0.08), (0.56, -0.62), (0, -1.3), (-0.56, -0.62)],
        0.3,
        "wood_dark",
        corner=0.3,
    )
    rim = [(0.2, -0.1), (0.46, -0.16), (0.53, -0.42), (0.45, -0.7), (0.31, -0.92), (0.14, -1.12)]
    return (
        core
        + kit.merge(ball((0.11, 0.15, 0.13), "bark", (x, y, 0)) for x, y in rim).mirrored()
        + ball(0.09, HONEY)
    )


def cuckoo_clock() -> Design:
    figure = Design("cuckoo_clock", "Cuckoo clock")
    outline = [(-1.1, 1.6), (1.1, 1.6), (1.1, 3.05), (0, 3.8), (-1.1, 3.05)]
    house = slab(outline, 0.7, "wood", (0, 0, -0.35), 0.06) + box(
        (2.4, 0.14, 0.6), "bark", (0, 1.5, -0.42)
    )
    post = box((0.4, 1.5, 0.25), "bark", (0, 0.1, -0.6))
    brackets = (
        rod((1.0, 2.9, -0.2), (1.32, 2.9, 0.15), 0.05, "bark")
        + rod((1.32, 2.9, 0.15), (1.32, 2.6, 0.6), 0.05, "bark")
    ).mirrored()
    figure.fix(plinth(PINE, 2.8) + house + post + brackets)
    dial = Dial(figure, "dial", (0, 2.52, 0.08), "ooxxo", 0)
    ticks = radial(box((0.05, 0.13, 0.04), "ink", (0, 0.7, 0.07), 0.01), 5).rotate(z=36) + plaque(
        [(-0.06, 0), (0.06, 0), (0, 0.66)], 0.04, "ink", (0, 0, 0.08)
    ).rotate(z=-36)
    figure.part(
        "face",
        coin(0.87, 0.14, LINEN, dial.at)
        + (ticks + hoop(0.86, 0.04, HONEY, (0, 0, 0.05))).move(*dial.at),
        *dial.aims,
        joint=dial.joint,
    )
    dial.hood("bark", 0.07)
    arm = pulley(figure, "chain", [(-1.32, 1.72, 0.15), (1.32, 1.72, 0.15)], 2.9, 0.62)
    for name, hook in (("left_cone", arm.left), ("right_cone", arm.right)):
        x = hook.pivot[0]
        figure.part(
            name,
            _pine_cone().move(*hook.pivot),
            (x - 0.28, 1.33),
            (x + 0.28, 1.33),
            (x, 0.8),
            joint=hook,
        )
        guard(figure, hook, foliage(1.1, 0.85, BRICK).move(x * 1.02, 1.78, 0.7), 0.42)
    pendulum = rod((0, 1.52, -0.2), (0, 0.8, -0.2), 0.04, HONEY) + coin(
        0.36, 0.16, HONEY, (0, 0.7, -0.2)
    )
    figure.part("pendulum", pendulum, (0, 0.7))
    for name, side in (("left_roof", -1), ("right_roof", 1)):
        roof = gable(2.9, 0.98, 0.85, BRICK, (0, 3.8, -0.35)) + coin(
            0.3, 0.16, "wood_dark", (0.85, 3.42, 0.14)
        )
        figure.part(name, roof.scale(side, 1, 1), (side * 0.85, 3.42))
    figure.fix(slab(arch(0.3, 0.3), 0.06, "ink", (0, 3.42, 0), 0.02))
    figure.hide(critters.chick().scale(0.9), "pendulum", (0, FLOOR, 0.6))
    return figure


def steamboat() -> Design:
    figure = Design("steamboat", "Paddle steamer")
    hull = slab([(-1.45, 0.1), (1.6, 0.1), (1.8, 1.0), (-1.9, 1.1)], 1.1, "navy", corner=0.2) + box(
        (3.55, 0.09, 1.16), LINEN, (-0.02, 1.0, 0)
    )
    deck = box((2.7, 0.55, 0.8), "white", (0.1, 1.08, -0.1), 0.1) + row(
        porthole(0.11, ORIGIN), 2, 2.2
    ).move(0.1, 1.36, 0.3)
    funnel = (
        disc(0.26, 1.9, BRICK, (0, 1.6, -0.5))
        + disc(0.3, 0.25, "slate", (0, 3.45, -0.5))
        + coin(0.07, 0.5, HONEY, (0, 3.35, -0.15))
    )
    sea = waves(3.3, 0.26, DENIM, (0, 0, 1.05)) + waves(3.2, 0.5, DENIM, (0, 0, -0.7))
    figure.fix(plinth(LAGOON, 3.4, 2.2) + hull + deck + funnel + sea)
    dial = Dial(figure, "paddles", (0, 1.14, 0.66), "xxoooo", -30)
    blades = radial(box((0.1, 0.2, 0.22), "wood_dark", (0, 0.8, 0), 0.03), 12)
    figure.part(
        "paddles",
        coin(0.9, 0.2, "wood_light", dial.at)
        + (blades + hoop(0.92, 0.04, BRICK, (0, 0, 0.1))).move(*dial.at),
        *dial.aims,
        joint=dial.joint,
    )
    dial.hood(BRICK, 0.1)
    arm = beam("davit", (0, 3.35, 0), 1.08, 20)
    bar(figure, arm, "wood_dark")
    boat = slab(
        [(-0.72, -0.3), (0.72, -0.3), (0.9, 0.32), (0, 0.26), (-0.9, 0.32)], 0.3, LINEN, corner=0.18
    )
    boat += cord([(-0.86, 0.31, 0.1), (0, 0.26, 0.14), (0.86, 0.31, 0.1)], 0.045, "wood_dark")
    for name, hook in (("dinghy", arm.left), ("lifeboat", arm.right)):
        x = hook.pivot[0]
        figure.fix(rod((0.75, 2.62, 0), (0, 3.35, 0), 0.022, "slate").mirrored().move(x=x), hook)
        figure.part(
            name, boat.move(x, 2.36, 0), *((x + n * 0.56, 2.34) for n in (-1, 0, 1)), joint=hook
        )
        guard(figure, hook, cloud(1.7, 0.55).move(x * 0.95, 2.85, 0.56), 0.12, 0.22)
    for name, x in (("bow_buoy", -1.35), ("stern_buoy", 1.35)):
        buoy = hoop(0.29, 0.09, "white").paint(BRICK, lambda x, y, z: x * y > 0) + coin(
            0.25, 0.14, "white"
        )
        figure.part(name, buoy.move(x, 0.66, 0.62), (x, 0.66))
    figure.hide(critters.penguin().scale(0.85), "dinghy", (-1.45, 1.09, 0.2))
    return figure


def _battlements(width: float, at: At, depth: float) -> Mesh:
    count = round(width / 0.4)
    return row(box((0.24, 0.22, depth), paler(PEBBLE)), count, (width - 0.24) / (count - 1)).move(
        *at
    )


def castle() -> Design:
    figure = Design("castle", "Cat's castle")
    keep = box((2.1, 2.85, 1.0), paler(PEBBLE, 0.45), (0, 0.1, -0.2), 0.06) + _battlements(
        2.1, (0, 2.93, 0.2), 0.2
    )
    tower = disc(0.42, 3.0, PEBBLE, (1.42, 0.1, -0.35)) + disc(
        0.52, 0.3, paler(PEBBLE), (1.42, 2.95, -0.3)
    )
    tower += turned([(0.56, 3.22), (0.04, 3.95)], PLUM, (1.42, 0, -0.3), 14) + rod(
        (1.42, 3.08, 0), (1.42, 3.08, 0.66), 0.05, "wood_dark"
    )
    figure.fix(plinth(SAGE, 3.6, 2.2) + keep + tower.mirrored())
    dial = Dial(figure, "rose_window", (0, 1.92, 0.37), "ooxoxx", -30)
    petals = radial(rod((0, 0.3, 0.07), (0, 0.92, 0.07), 0.03, HONEY), 6)
    figure.part(
        "rose_window",
        coin(0.95, 0.14, "navy", dial.at)
        + (petals + hoop(0.95, 0.05, HONEY, (0, 0, 0.04))).move(*dial.at),
        *dial.aims,
        joint=dial.joint,
    )
    dial.hood(PLUM, 0.07, "butter")
    arm = pulley(figure, "hoist", [(-1.44, 2.42, 0.25), (1.44, 2.42, 0.25)], 3.08, 0.55)
    cloth = [(-0.33, 2.36), (0.33, 2.36), (0.33, 0.66), (0, 0.5), (-0.33, 0.66)]
    for name, hook, color in (("left_banner", arm.left, DENIM), ("right_banner", arm.right, BRICK)):
        x = hook.pivot[0]
        banner = slab(cloth, 0.2, color, corner=0.06) + rod(
            (-0.38, 2.38, 0), (0.38, 2.38, 0), 0.05, HONEY
        )
        figure.part(
            name, banner.move(x, 0, 0.25), *((x, 2.08 - 0.6 * n) for n in range(3)), joint=hook
        )
        guard(figure, hook, awning(0.8, 0.66, PLUM).move(x, 2.42, 0.66), 1.15)
    figure.part("treasure", box((1.2, 0.62, 0.2), HONEY, (0, FLOOR, 0.4), 0.08), (-0.3, 0.48))
    gate = slab(arch(1.4, 0.72), 0.26, "wood_dark", (0, FLOOR, 0.63), 0.03)
    figure.part(
        "gate", gate + hoop(0.11, 0.03, HONEY, (-0.3, 0.5, 0.77)), (0.3, 0.46), on="treasure"
    )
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
    figure.part(
        "crest",
        head + ears + whiskers + ball(0.05, BRICK, (0, 3.27, 0.2)),
        (-0.3, 3.42),
        (0.3, 3.42),
    )
    figure.hide(critters.dragon(), "crest", (0, 2.95, -0.15))
    return figure
