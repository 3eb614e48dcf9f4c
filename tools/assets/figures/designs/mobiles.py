"""Figures with two arms, apart or one hanging from the other."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.joints import Joint
from tools.assets.figures.mechanisms import bar, beam, guard, pulley, sheave, string
from tools.assets.figures.paints import (
    BRICK,
    CLOUD,
    DENIM,
    GINGER,
    HONEY,
    LAGOON,
    LINEN,
    MIST,
    PINE,
    ROSE,
    SAGE,
    darker,
    paler,
)
from tools.assets.figures.props import (
    FLOOR,
    band,
    bush,
    cloud,
    coin,
    fronds,
    hoop,
    oval,
    plinth,
    radial,
    rod,
    row,
    slab,
    star,
    turned,
    waves,
)
from tools.assets.kit import Mesh
from tools.assets.kit.palette import Color
from tools.assets.parts import ORIGIN, ball, box, cord, disc, heart, plaque
from tools.assets.purr_clean import faces


def cake_stand() -> Design:
    figure = Design("cake_stand", "Cake stand")
    post = turned([(0.45, FLOOR), (0.09, 0.35), (0.07, 3.5)], HONEY, (0, 0, -0.45), 12) + hoop(
        0.2, 0.05, HONEY, (0, 3.68, -0.45)
    )
    figure.fix(turned([(1.1, 0), (1.5, 0.18), (1.3, FLOOR)], MIST, segments=28) + post)
    hooks = []
    for name, y in (("lower", 0.66), ("upper", 2.3)):
        arm = beam(name, (0, y, 0), 1.04, 20)
        bar(figure, arm, HONEY)
        stay = cord(
            [(0, y + 1.3, 0.56), (0.5, y + 1.42, 0.56), (0.98, y + 1.38, 0.56)], 0.035, HONEY
        ).mirrored()
        figure.fix(
            rod((0, y, -0.45), (0, y, 0), 0.05, HONEY)
            + rod((0, y + 1.3, -0.45), (0, y + 1.3, 0.56), 0.04, HONEY)
            + stay
        )
        for hook in (arm.left, arm.right):
            x = hook.pivot[0]
            figure.fix(
                turned([(0.15, y), (0.86, y + 0.15), (0.7, y + 0.13)], "white")
                .scale(1, 1, 0.42)
                .move(x=x),
                hook,
            )
            guard(figure, hook, _cloche().move(x * 0.94, y + 0.86, 0.56), 0.2)
            hooks.append(hook)
    for name, x, color in (
        ("cherry_cake", -1.62, ROSE),
        ("lemon_cake", -1.04, "butter"),
        ("mint_cake", -0.46, "mint"),
    ):
        figure.part(name, _cupcake(color).move(x, 0.79, 0), (x, 1.06), joint=hooks[0])
    layers = kit.merge(
        disc(0.68, 0.15, color, (0, 0.14 * n, 0))
        for n, color in enumerate(("bark", LINEN, "bark", ROSE))
    )
    berries = row(ball(0.09, BRICK, (0, 0.63, 0)), 4, 0.3)
    figure.part(
        "gateau",
        (layers.scale(1, 1, 0.4) + berries).move(1.04, 0.79, 0),
        (0.75, 1.07),
        (1.33, 1.07),
        joint=hooks[1],
    )
    for name, x, color in (("doughnut", -1.36, ROSE), ("chocolate_ring", -0.72, "bark")):
        dough = hoop(0.2, 0.13, "wood_light", (x, 2.75, -0.02)) + hoop(
            0.21, 0.11, color, (x, 2.75, 0.05)
        )
        figure.part(name, dough + coin(0.15, 0.2, color, (x, 2.75, 0)), (x, 2.75), joint=hooks[2])
    roll = box((1.72, 0.52, 0.4), "wood_light", (1.04, 2.43, 0), 0.2) + box(
        (1.6, 0.2, 0.42), "bark", (1.04, 2.83, 0), 0.1
    )
    figure.part(
        "eclair",
        roll + row(ball(0.07, LINEN), 5, 0.29).move(1.04, 3.04, 0),
        (0.47, 2.7),
        (1.04, 2.7),
        (1.61, 2.7),
        joint=hooks[3],
    )
    figure.hide(critters.mouse().scale(0.85), "gateau", (0, FLOOR, 0.95))
    return figure


def _cloche() -> Mesh:
    dome = slab(
        [(-0.86, 0), (0.86, 0), (0.8, 0.46), (0, 0.54), (-0.8, 0.46)], 0.16, LAGOON, corner=0.25
    )
    return (
        dome
        + row(ball((0.1, 0.07, 0.1), LINEN, (0, 0.03, 0)), 9, 0.195)
        + plaque(heart(0.13), 0.04, LINEN, (0, 0.3, 0.08))
    )


def _cupcake(icing: Color) -> Mesh:
    case = kit.cone(0.2, 0.29, 0.34, "wood", 0.03, 10).grounded()
    top = ball((0.3, 0.15, 0.28), icing, (0, 0.42, 0)) + ball(
        (0.19, 0.12, 0.19), icing, (0, 0.56, 0)
    )
    return (case + top).scale(1, 1, 0.75) + ball(0.07, BRICK, (0, 0.71, 0))


def wind_chimes() -> Design:
    figure = Design("wind_chimes", "Wind chimes")
    trunk = cord(
        [(0, 0.25, -0.65), (0.08, 1.5, -0.7), (-0.05, 2.7, -0.65), (0, 3.6, -0.5)],
        (0.24, 0.12),
        "bark",
    )
    bough = cord(
        [(0, 3.1, -0.55), (0.5, 3.4, -0.4), (0.94, 3.4, -0.2), (0.94, 3.4, 0)], 0.07, "bark"
    )
    twig = cord([(0, 3.1, -0.55), (0, 3.1, 0.5)], 0.05, "bark") + rod(
        (-1.75, 3.1, 0.5), (1.75, 3.1, 0.5), 0.05, "bark"
    )
    figure.fix(plinth(SAGE, 2.9) + trunk + bough.mirrored() + twig + bush(0.3, (0, FLOOR, -0.6)))
    tubes = iter(
        (
            ("long_chime", 3, HONEY),
            ("short_chime", 2, MIST),
            ("little_chime", 2, ROSE),
            ("deep_chime", 3, DENIM),
        )
    )
    for name, middle in (("left_cord", -0.94), ("right_cord", 0.94)):
        arm = pulley(figure, name, [(middle - 0.45, 2.45, 0), (middle + 0.45, 2.45, 0)], 3.4, 0.78)
        spokes = radial(rod(ORIGIN, (0, 0.42, 0), 0.035, "wood_light"), 5)
        sheave(
            figure,
            arm,
            hoop(0.43, 0.06, "wood") + spokes + coin(0.12, 0.18, HONEY),
            (middle, 3.4, 0),
        )
        for hook in (arm.left, arm.right):
            chime, count, color = next(tubes)
            x = hook.pivot[0]
            foot = 2.36 - 0.62 * count
            tube = turned(
                [(0.33, foot), (0.28, foot + 0.12), (0.28, 2.34), (0.08, 2.46)], color, segments=14
            )
            mesh = (
                (tube + band(0.3, 0.035, darker(color), (0, foot + 0.04, 0)))
                .scale(1, 1, 0.7)
                .move(x=x)
            )
            figure.part(chime, mesh, *((x, 2.06 - 0.62 * n) for n in range(count)), joint=hook)
            guard(figure, hook, fronds(0.8, 0.74).move(x, 2.42, 0.5), 0.62 * count - 0.95)
    figure.hide(critters.owl(), "short_chime little_chime", (0, FLOOR, 0.5))
    return figure


def _hang_mobile(
    figure: Design, flip: int, color: Color, puff: Color
) -> tuple[Joint, Joint, Joint]:
    """A long arm with a short one at its right end, or at its left if `flip` is -1.

    Returns the hook of the big load, and those of the inner and the outer small one.
    """
    x = -0.28 * flip
    figure.fix(
        cord(
            [(x, 0.25, -0.75), (x, 2.8, -0.8), (x, 3.75, -0.55), (x, 3.8, -0.1), (x, 3.5, 0)],
            (0.11, 0.05),
            color,
        )
    )
    long_arm = beam("long_arm", (x, 3.5, 0), 1.0, 20)
    bar(figure, long_arm, color)
    big, hanger = (long_arm.left, long_arm.right)[::flip]
    figure.fix(string(big, 1.9), big)
    figure.fix(string(hanger, 2.3), hanger)
    short_arm = beam("short_arm", (0.72 * flip, 2.3, 0), 0.62, 28, hanger)
    bar(figure, short_arm, color, 0.05)
    inner, outer = (short_arm.left, short_arm.right)[::flip]
    for hook in (inner, outer):
        figure.fix(string(hook, 1.4), hook)
        guard(
            figure,
            hook,
            cloud(1.12, 0.46, puff, 0.1).move(hook.pivot[0] * 0.95, 1.66, 0.48),
            0.1,
            0.14,
        )
    guard(figure, big, cloud(1.3, 0.75, puff).move(-1.2 * flip, 2.35, 0.56), 0.5, 0.4)
    guard(figure, hanger, cloud(2.1, 0.62, puff).move(0.66 * flip, 2.85, 0.8), 0.5, 0.95)
    return big, inner, outer


def night_mobile() -> Design:
    figure = Design("night_mobile", "Bedtime mobile")
    figure.fix(
        plinth("navy", 2.8) + row(star(0.16, "butter").rotate(x=-90), 3, 0.8).move(0, FLOOR, 0.55)
    )
    big, inner, outer = _hang_mobile(figure, 1, "wood", CLOUD)
    moon = coin(0.74, 0.3, "butter", (-1.25, 1.5, 0))
    face = cord(
        [(0.1, 0.04, 0), (0.16, 0, 0), (0.22, 0.04, 0)], 0.016, "bark"
    ).mirrored() + faces.smile(-0.06, 0, 0.05)
    corners = [(-1.25 + x, 1.5 + y) for x in (-0.33, 0.33) for y in (-0.33, 0.33)]
    figure.part("moon", moon + face.move(-1.25, 1.5, 0.15), *corners, joint=big)
    tail = slab(
        [(0.1, 0.28), (-0.58, 0.3), (-0.48, 0), (-0.58, -0.3), (0.1, -0.28)], 0.2, ROSE, corner=0.06
    )
    comet = tail + star(0.44, HONEY, (0.24, 0, 0), 0.3)
    figure.part("comet", comet.move(0.1, 1.22, 0), (-0.22, 1.22), (0.34, 1.22), joint=inner)
    craft = slab(
        [(-0.5, -0.26), (0.25, -0.3), (0.62, 0), (0.25, 0.3), (-0.5, 0.26)], 0.3, MIST, corner=0.2
    )
    fins = slab(
        [(-0.15, 0), (-0.45, 0.48), (-0.62, 0.48), (-0.5, 0), (-0.62, -0.48), (-0.45, -0.48)],
        0.12,
        BRICK,
        corner=0.06,
    )
    figure.part(
        "starship", (craft + fins).move(1.36, 1.22, 0), (1.1, 1.22), (1.66, 1.22), joint=outer
    )
    figure.hide(critters.bunny(), "moon", (-0.95, FLOOR, 0.6))
    return figure


def _little_fish(color: Color) -> Mesh:
    body = slab(oval(1.15, 0.64), 0.28, color, corner=0)
    tail = slab([(0.4, 0), (0.66, 0.36), (0.66, -0.36)], 0.12, darker(color), corner=0.08)
    fin = ball((0.25, 0.14, 0.05), darker(color), (0.05, 0.32, 0))
    eye = ball((0.09, 0.09, 0.06), "white", (-0.36, 0.3, 0.1)) + ball(
        0.045, "ink", (-0.38, 0.31, 0.14)
    )
    return body + tail + fin + eye + ball((0.07, 0.09, 0.1), ROSE, (-0.58, -0.03, 0))


def sea_mobile() -> Design:
    figure = Design("sea_mobile", "Seaside mobile")
    figure.fix(plinth("wood_pale", 2.9, 2.2) + waves(2.4, 0.5, DENIM, (0, 0.1, -0.55)))
    big, inner, outer = _hang_mobile(figure, -1, LINEN, paler(MIST))
    shell = coin(0.72, 0.3, PINE).scale(0.97, 1.05, 1) + hoop(0.72, 0.05, SAGE).scale(0.97, 1.05, 1)
    flippers = ball((0.22, 0.12, 0.07), SAGE).rotate(z=35).move(0.56, 0.66, 0) + ball(
        (0.18, 0.1, 0.07), SAGE
    ).rotate(z=-50).move(0.5, -0.72, 0)
    head = ball((0.22, 0.22, 0.15), SAGE, (0, 0.9, 0)) + faces.eyes(0.09, 0.94, 0.13, 0.035)
    spots = [(0, 0), *((x, y) for x in (-0.39, 0.39) for y in (-0.43, 0.43))]
    figure.part(
        "turtle",
        (shell + flippers.mirrored() + head).move(1.26, 1.42, 0),
        *((1.26 + x, 1.42 + y) for x, y in spots),
        joint=big,
    )
    for name, hook, color in (("goldfish", inner, GINGER), ("sprat", outer, DENIM)):
        x = hook.pivot[0]
        figure.part(
            name,
            _little_fish(color).move(x - 0.04, 1.2, 0),
            (x - 0.32, 1.2),
            (x + 0.24, 1.2),
            joint=hook,
        )
    figure.part("starfish", star(0.44, ROSE, (0.42, 0.5, 0.92), 0.24), (0.42, 0.48))
    figure.hide(critters.octopus().scale(0.85), "starfish", (0.42, FLOOR, 0.85))
    return figure
