"""Figures with one arm."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.mechanisms import (
    bar,
    beam,
    guard,
    pulley,
    string,
)
from tools.assets.figures.paints import (
    BRICK,
    DENIM,
    GINGER,
    HONEY,
    LAGOON,
    LINEN,
    MIST,
    PEBBLE,
    PINE,
    ROSE,
    SAGE,
    darker,
    paler,
)
from tools.assets.figures.props import (
    FLOOR,
    arc,
    awning,
    band,
    both_sides,
    cloud,
    coin,
    hollowed,
    hoop,
    panel,
    plinth,
    rod,
    row,
    shingles,
    slab,
    turned,
)
from tools.assets.kit import Mesh
from tools.assets.kit.palette import Color
from tools.assets.parts import ORIGIN, ball, box, cord, plaque


def scales() -> Design:
    figure = Design("scales", "Market scales")
    post = turned(
        [(0.5, FLOOR), (0.42, 0.34), (0.13, 0.5), (0.1, 3.2), (0.18, 3.35), (0.05, 3.6)],
        HONEY,
        (0, 0, -0.52),
        14,
    )
    yoke = rod((0, 3.0, -0.5), (0, 3.0, 0), 0.07, HONEY) + rod(
        (0, 2.45, -0.5), (0, 2.45, 0.55), 0.05, HONEY
    )
    figure.fix(
        plinth("wood_dark", 2.9)
        + post
        + yoke
        + rod((-0.3, 2.45, 0.55), (0.3, 2.45, 0.55), 0.05, HONEY)
    )
    arm = beam("beam", (0, 3.0, 0), 1.05, 30)
    bar(figure, arm, darker(HONEY, 0.1), 0.085)
    figure.fix(plaque([(-0.09, 3.0), (0.09, 3.0), (0, 3.65)], 0.08, BRICK, (0, 0, 0.05)), arm.beam)
    for hook in (arm.left, arm.right):
        x = hook.pivot[0]
        dish = turned([(0.45, 0.9), (0.86, 1.1), (0.7, 1.06)], HONEY).scale(1, 1, 0.45)
        chains = rod((0.8, 1.08, -0.12), (0, 3.0, 0), 0.022, "steel_dark").mirrored()
        figure.fix((dish + chains).move(x=x), hook)
        guard(figure, hook, awning(1.75, 0.48, BRICK).move(x * 0.93, 1.98, 0.55), 0.36)
    weight = turned(
        [(0.3, 0), (0.3, 0.1), (0.26, 0.54), (0.08, 0.58)], "steel_dark", segments=14
    ).scale(1, 1, 0.8)
    for number, x in enumerate((-1.63, -1.05, -0.47), 1):
        mesh = weight + hoop(0.11, 0.04, "steel_dark", (0, 0.67, 0))
        figure.part(f"weight_{number}", mesh.move(x, 1.06, 0.02), (x, 1.35), joint=arm.left)
    for name, x, color in (("apple", 0.47, BRICK), ("pear", 1.05, SAGE), ("orange", 1.63, GINGER)):
        figure.part(name, _fruit(color).move(x, 1.37, 0.02), (x, 1.36), joint=arm.right)
    figure.hide(critters.mouse(), "pear apple orange", (0.3, FLOOR, 0.72))
    return figure


def _fruit(color: Color) -> Mesh:
    leaf = ball((0.13, 0.05, 0.07), PINE).rotate(z=30).move(0.13, 0.4, 0)
    return (
        ball((0.3, 0.32, 0.24), color) + rod((0, 0.25, 0), (-0.03, 0.44, 0), 0.025, "bark") + leaf
    )


def seesaw() -> Design:
    figure = Design("seesaw", "Seesaw")
    trestle = both_sides(
        slab([(-0.5, FLOOR), (0.5, FLOOR), (0, 1.12)], 0.12, DENIM, (0, 0, 0.3), 0.2)
    )
    rainbow = kit.merge(
        kit.tube(
            [
                (x, y + 1.85, -0.7)
                for x, y in [(-size, -1.7), *arc(size, -90, 90, 15), (size, -1.7)]
            ],
            0.085,
            color,
            6,
        )
        for size, color in ((1.6, ROSE), (1.45, "butter"), (1.3, MIST))
    )
    figure.fix(plinth(SAGE, 3.4, 2.2) + trestle + coin(0.09, 0.8, HONEY, (0, 0.86, 0)) + rainbow)
    arm = beam("plank", (0, 0.86, 0), 1.05, 26)
    figure.fix(box((2.85, 0.13, 0.44), BRICK, (0, 0.8, 0)), arm.beam)
    bunches = (
        (arm.left, critters.bunny(), [(-0.45, 2.02), (0.17, 2.02), (-0.15, 2.57), (0.47, 2.57)]),
        (
            arm.right,
            critters.bear(),
            [(-0.3, 2.02), (0.3, 2.02), (-0.58, 2.57), (0, 2.57), (0.58, 2.57)],
        ),
    )
    for hook, rider, places in bunches:
        middle = hook.pivot[0]
        figure.fix(rider.scale(0.9).move(middle, 0.9, 0.04), hook)
        paw = (middle + 0.25 * hook.side, 1.22, 0)
        for number, (x, y) in enumerate(places):
            color = (ROSE, MIST, LINEN, LAGOON, "lavender")[number]
            balloon = ball((0.3, 0.34, 0.22), color, (middle + x, y, 0)) + ball(
                0.05, color, (middle + x, y - 0.35, 0)
            )
            balloon += rod(paw, (middle + x, y - 0.3, -0.1), 0.014, LINEN)
            name = f"{'bear' if hook.side > 0 else 'bunny'}_balloon_{number + 1}"
            figure.part(name, balloon, (middle + x, y), joint=hook)
        guard(figure, hook, cloud(1.75, 0.8).move(middle * 0.92, 3.0, 0.62), 0.25, 0.25)
    drum = coin(0.3, 0.3, LINEN, (-0.35, 0.46, 0.8)) + hoop(0.3, 0.045, BRICK, (-0.35, 0.46, 0.93))
    figure.part("drum", drum, (-0.35, 0.46))
    figure.part("block", box((0.58, 0.58, 0.4), HONEY, (0.35, FLOOR, 0.75), 0.08), (0.35, 0.46))
    figure.hide(critters.chick().scale(0.85), "drum block", (0, FLOOR, 0.8))
    return figure


def well() -> Design:
    figure = Design("well", "Wishing well")
    stone = box((0.52, 0.27, 0.26), PEBBLE, radius=0.09)
    courses = row(stone, 6, 0.54).move(y=0.1) + row(stone.paint(paler(PEBBLE)), 5, 0.54).move(
        y=0.37
    )
    ends = box((0.26, 0.54, 1.5), PEBBLE, (1.58, 0.1, 0), 0.09) + box(
        (0.2, 3.1, 0.22), "wood_dark", (1.62, 0.5, 0)
    )
    ridge = rod((-1.75, 3.62, 0), (1.75, 3.62, 0), 0.1, "wood_dark")
    water = box((3.0, 0.16, 1.5), DENIM, (0, 0.1, 0))
    back = shingles(3.4, 1.5, BRICK, 4).rotate(x=50, y=180).move(y=3.62)
    figure.fix(
        plinth(SAGE, 3.4, 2.2) + courses.move(z=-0.8) + ends.mirrored() + water + ridge + back
    )
    arm = pulley(figure, "rope", [(-0.76, 2.2, 0), (0.76, 2.2, 0)], 3.6, 1.2)
    for hook in (arm.left, arm.right):
        guard(
            figure,
            hook,
            shingles(1.7, 1.5, BRICK, 4).rotate(x=50).move(hook.side * 0.85, 3.62, 0.04),
        )
    pail = turned([(0.56, 0.85), (0.68, 2.02), (0.58, 1.96)], "wood", segments=12).scale(1, 1, 0.45)
    hoops = (
        band(0.58, 0.04, "slate", (0, 0.92, 0)) + band(0.68, 0.04, "slate", (0, 1.98, 0))
    ).scale(1, 1, 0.45)
    bucket = (
        pail
        + hoops
        + cord([(-0.66, 2.0, 0), (-0.35, 2.17, 0), (0.35, 2.17, 0), (0.66, 2.0, 0)], 0.03, "slate")
    )
    corners = [(x, y) for y in (1.12, 1.76) for x in (-0.29, 0.29)]
    figure.part(
        "left_bucket", bucket.move(x=-0.76), *((x - 0.76, y) for x, y in corners), joint=arm.left
    )
    figure.part(
        "right_bucket",
        bucket.move(x=0.76),
        *((x + 0.76, y) for x, y in corners[:3]),
        joint=arm.right,
    )
    towel = hollowed(panel(1.2, 0.58, MIST, (0.76, 1.77, 0.36), 0.36), pail.move(x=0.76))
    figure.part(
        "towel",
        towel + row(panel(0.06, 0.56, LINEN, ORIGIN, 0.03), 3, 0.13).move(0.47, 1.77, 0.54),
        (1.08, 1.86),
        on="right_bucket",
    )
    for name, x in (("left_stone", -1.0), ("keystone", 0), ("right_stone", 1.0)):
        figure.part(
            name,
            box((0.96, 0.56, 0.3), paler(PEBBLE, abs(x) * 0.3), (x, 0.12, 0.88), 0.12),
            (x, 0.4),
        )
    figure.hide(critters.frog(), "left_bucket right_bucket", (0, 0.26, 0.3))
    return figure


def _lattice(length: float, width: float, color: Color) -> Mesh:
    """A girder along X."""
    count = round(length / width)
    zigzag = [((n / count - 0.5) * length, width / 2 * (-1) ** n, 0) for n in range(count + 1)]
    struts = kit.merge(rod(zigzag[n], zigzag[n + 1], 0.035, color) for n in range(count))
    rail = box((length + 0.1, 0.09, 0.18), color, (0, -0.045, 0), 0.03)
    return struts + rail.move(y=width / 2) + rail.move(y=-width / 2)


def crane() -> Design:
    figure = Design("crane", "Crane")
    mast = _lattice(2.9, 0.42, HONEY).rotate(z=90).move(0, 1.7, -0.55)
    cab = box((0.7, 0.62, 0.5), BRICK, (0, 3.1, -0.5), 0.1) + panel(
        0.5, 0.26, MIST, (0, 3.52, -0.25), 0.04
    )
    foot = box((1.0, 0.25, 0.6), "slate", (0, FLOOR, -0.6)) + coin(
        0.1, 0.6, "slate", (0, 3.15, -0.15)
    )
    figure.fix(plinth(PEBBLE, 3.0, 2.2) + mast + cab + foot)
    arm = beam("jib", (0, 3.15, 0), 1.05, 24)
    figure.fix(_lattice(3.1, 0.28, HONEY).move(y=3.15), arm.beam)
    for hook, top, half in ((arm.left, 1.75, 0.7), (arm.right, 2.0, 0.5)):
        sling = rod((half, top - 0.03, 0), (0, top + 0.3, 0), 0.025, "slate").mirrored()
        block = ball((0.11, 0.13, 0.08), BRICK, (0, top + 0.36, 0))
        figure.fix(string(hook, top + 0.3, "slate") + (sling + block).move(x=hook.pivot[0]), hook)
    girder = box((1.72, 0.56, 0.22), BRICK, (-1.05, 1.16, 0)) + kit.merge(
        box((1.76, 0.08, 0.38), darker(BRICK), (-1.05, y, 0), 0.03) for y in (1.1, 1.68)
    )
    figure.part("girder", girder, (-1.63, 1.43), (-1.05, 1.43), (-0.47, 1.43), joint=arm.left)
    crate = box((1.2, 0.6, 0.32), "wood", (1.05, 1.4, 0)) + row(
        box((0.08, 0.62, 0.36), "wood_dark", radius=0.02), 2, 1.16
    ).move(1.05, 1.39, 0)
    figure.part("crate", crate, (0.76, 1.71), (1.34, 1.71), joint=arm.right)
    pallet = box((1.72, 0.58, 0.32), DENIM, (1.05, 0.83, 0)) + row(
        box((0.05, 0.5, 0.36), darker(DENIM), radius=0.02), 4, 0.55
    ).move(1.05, 0.87, 0)
    figure.part("container", pallet, (0.47, 1.12), (1.05, 1.12), on="crate")
    sign = panel(1.16, 0.56, LINEN, (1.34, 1.12, 0.29), 0.24) + plaque(
        kit.rounded(kit.polygon(3, 0.22, 90), 0.05), 0.04, BRICK, (1.05, 1.08, 0.42)
    )
    figure.part("sign", sign, (1.63, 1.12), on="container")
    guard(figure, arm.left, cloud(1.75, 0.7).move(-0.97, 1.98, 0.6), 0.05, 0.2)
    guard(figure, arm.right, cloud(1.7, 0.7).move(0.97, 2.25, 0.78), 0.5, 0.15)
    barrier = panel(1.25, 0.5, LINEN, (-0.45, 0.47, 0.9), 0.18) + row(
        box((0.1, 0.2, 0.4), "slate"), 2, 1.0
    ).move(-0.45, 0.12, 0.9)
    barrier += row(panel(0.1, 0.5, BRICK, ORIGIN, 0.2), 3, 0.56).move(-0.45, 0.47, 0.9)
    figure.part("barrier", barrier, (-0.74, 0.47), (-0.16, 0.47))
    figure.hide(critters.kitten(), "crate", (0.6, FLOOR, 0.75))
    return figure
