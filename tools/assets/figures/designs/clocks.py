"""Figures with one ring that faces front."""

import numpy as np

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Aim, Design
from tools.assets.figures.mechanisms import (
    Dial,
)
from tools.assets.figures.paints import (
    BRICK,
    DENIM,
    HONEY,
    LINEN,
    MIST,
    PEBBLE,
    PINE,
    SAGE,
)
from tools.assets.figures.props import (
    FLOOR,
    arc,
    arch,
    band,
    coin,
    gable,
    gear,
    hollowed,
    hoop,
    plinth,
    porthole,
    portion,
    radial,
    rod,
    row,
    slab,
    turned,
    waves,
    window,
)
from tools.assets.parts import ball, box, cord, disc, heart, plaque


def alarm_clock() -> Design:
    figure = Design("alarm_clock", "Alarm clock")
    middle = (0, 1.68, 0)
    feet = rod((0.65, 0.8, 0), (1.0, 0.24, 0.1), 0.11, HONEY) + ball(0.17, HONEY, (1.0, 0.28, 0.1))
    case = (
        coin(1.32, 0.7, PINE, (0, 1.68, -0.1))
        + hoop(1.25, 0.1, HONEY, (0, 1.68, 0.27))
        + coin(1.2, 0.06, LINEN, (0, 1.68, 0.25))
    )
    ticks = radial(box((0.07, 0.17, 0.04), "slate", (0, 0.94, 0.28), 0.015), 12).move(*middle)
    hammer = rod((0, 2.9, -0.1), (0, 3.35, -0.1), 0.045, HONEY) + box(
        (0.3, 0.16, 0.16), HONEY, (0, 3.3, -0.1)
    )
    figure.fix(plinth("wood") + feet.mirrored() + case + ticks + hammer)
    dial = Dial(figure, "dial", (0, 1.68, 0.36), "ooxx", -45, 0.55)
    figure.fix(gear(0.6, HONEY, (0, 1.68, 0.29), 0.06), dial.joint)
    hands = [
        plaque(
            [
                (-0.06, 0),
                (0.06, 0),
                (0.07, size - 0.2),
                (0.14, size - 0.2),
                (0, size),
                (-0.14, size - 0.2),
                (-0.07, size - 0.2),
            ],
            0.05,
            "ink",
            (0, 0, 0.09),
        )
        for size in (1.02, 0.75)
    ]
    face = (
        coin(0.88, 0.14, "white", dial.at)
        + dial.at_notch(hands[0], 0.5)
        + dial.at_notch(hands[1], 1.5)
    )
    figure.part("face", face, *dial.aims, joint=dial.joint)
    dial.hood(PINE, 0.07)
    bell = turned([(0.58, 0), (0.54, 0.3), (0.3, 0.56), (0.08, 0.6), (0.08, 0.72)], HONEY) + disc(
        0.07, 0.2, "slate", (0, -0.18, 0)
    )
    for name, side in (("left_bell", -1), ("right_bell", 1)):
        mesh = bell.move(y=1.42).rotate(z=-side * 36).move(0, 1.68, -0.1)
        figure.part(name, mesh, Aim(side * 1.0, 3.05, 0.3, pitch=15))
    figure.hide(critters.chick(), "left_bell right_bell", (0, 2.98, 0.15))
    return figure


def windmill() -> Design:
    figure = Design("windmill", "Windmill")
    tower = turned([(1.05, 0.1), (0.66, 2.35)], LINEN, (0, 0, -0.25), 8)
    cap = turned([(0.8, 2.3), (0.74, 2.75), (0.42, 3.15), (0.06, 3.35)], BRICK, (0, 0, -0.25))
    figure.fix(
        plinth(SAGE, 3.3, 2.4)
        + tower
        + cap
        + band(0.93, 0.06, "wood_dark", (0, 1.05, -0.25))
        + window(0.36, 0.46, (0, 1.42, 0.6))
    )
    dial = Dial(figure, "sails", (0, 2.4, 0.72), "oxox", 45, 0.52)
    figure.fix(coin(0.24, 0.4, "wood_dark", (0, 2.4, 0.6)), dial.joint)
    sail = coin(0.31, 0.16, "wood", (0, 0.52, 0)) + box(
        (0.11, 1.35, 0.14), "wood_dark", (0, 0.18, 0)
    )
    sail += box((0.5, 0.7, 0.05), "white", (0.2, 0.8, -0.02), 0.02)
    sail += kit.merge(
        box((0.58, 0.045, 0.09), "wood", (0.18, y, 0), 0.015) for y in (0.84, 1.05, 1.26, 1.46)
    )
    for notch, aim in enumerate(dial.aims):
        figure.part(f"sail_{notch + 1}", dial.at_notch(sail, notch), aim, joint=dial.joint)
    dial.hood(DENIM, 0.08)
    step = hollowed(box((1.25, 0.62, 0.5), PEBBLE, (0, FLOOR, 0.65), 0.08), tower)
    figure.part("porch", step, (-0.3, 0.47))
    doors = row(slab(arch(0.6, 0.66), 0.24, PINE, corner=0.03), 2, 0.6).move(0, FLOOR, 1.02)
    figure.part(
        "doors",
        doors + plaque(heart(0.12), 0.04, LINEN, (-0.3, 0.52, 1.14)),
        (0.3, 0.47),
        on="porch",
    )
    sack = turned(
        kit.spline([(0.25, FLOOR), (0.37, 0.4), (0.28, 0.72), (0.1, 0.84), (0.19, 0.98)], 2),
        "wood_pale",
        segments=12,
    )
    for name, x in (("flour", -1.25), ("grain", 1.25)):
        figure.part(
            name, (sack + band(0.11, 0.03, BRICK, (0, 0.84, 0))).move(x, 0, 0.45), (x, 0.46)
        )
    figure.hide(critters.mouse().scale(0.9), "flour", (-1.25, FLOOR, 0.5))
    return figure


def water_mill() -> Design:
    figure = Design("water_mill", "Water mill")
    outline = [(-1.55, 0.1), (0.75, 0.1), (0.75, 2.35), (-0.4, 3.3), (-1.55, 2.35)]
    house = slab(outline, 1.1, LINEN, (0, 0, -0.3), 0.05) + box(
        (2.36, 0.1, 1.16), "wood_dark", (-0.4, 2.25, -0.3)
    )
    house += box((0.1, 2.2, 0.1), "wood_dark", (-1.5, 0.1, 0.24)) + window(
        0.45, 0.55, (-0.95, 1.85, 0.26), "wood_dark"
    )
    chute = box((1.1, 0.16, 0.45), "wood_dark", (1.1, 2.5, 0.45)) + box(
        (0.12, 2.45, 0.12), "wood_dark", (1.6, 0.1, 0.15)
    )
    stream = box((1.0, 0.06, 0.3), MIST, (1.1, 2.63, 0.45)) + cord(
        [(1.6, 2.62, 0.45), (1.78, 2.3, 0.45), (1.8, 1.7, 0.45)], (0.09, 0.05), MIST
    )
    figure.fix(
        plinth(SAGE, 3.4, 2.2) + house + chute + stream + waves(1.8, 0.34, DENIM, (0.65, 0.1, 0.92))
    )
    dial = Dial(figure, "wheel", (0.68, 1.32, 0.48), "ooxxx", -36, 0.58)
    paddles = radial(box((0.09, 0.3, 0.4), "wood_dark", (0, 0.8, 0), 0.03), 15) + hoop(
        0.9, 0.06, "bark", (0, 0, 0.14)
    )
    figure.fix(
        (paddles + radial(box((0.1, 0.85, 0.1), "bark", (0, 0, -0.12)), 5)).move(*dial.at),
        dial.joint,
    )
    board = plaque(np.vstack([(0, 0.05), arc(0.84, -34, 34, 6)]), 0.2, "wood", (0, 0, 0.04))
    for notch, aim in enumerate(dial.aims):
        figure.part(f"board_{notch + 1}", dial.at_notch(board, notch), aim, joint=dial.joint)
    dial.hood(PINE, 0.14)
    figure.part(
        "doorway", slab(arch(0.85, 1.3), 0.12, PEBBLE, (-0.98, FLOOR, 0.3), 0.03), (-0.98, 1.08)
    )
    door = slab(arch(0.68, 1.22), 0.24, BRICK, (-0.98, FLOOR, 0.48), 0.03) + window(
        0.34, 0.38, (-0.98, 1.08, 0.6)
    )
    figure.part("door", door, (-0.98, 0.52), on="doorway")
    figure.part("loft", coin(0.36, 0.14, "wood_dark", (-0.4, 2.68, 0.3)), (-0.4, 2.66))
    roof = gable(2.7, 1.12, 1.3, BRICK, (0, 3.3, -0.35))
    figure.part(
        "roof",
        roof.mirrored().move(x=-0.4) + box((0.62, 0.95, 0.45), PEBBLE, (-1.15, 2.75, -0.3)),
        (-1.15, 3.36),
    )
    figure.hide(critters.frog(), "doorway", (-0.98, FLOOR, 0.7))
    return figure


def lighthouse() -> Design:
    figure = Design("lighthouse", "Lighthouse")
    rocks = kit.merge(
        ball((0.36, 0.24, 0.3), PEBBLE, (x, 0.24, z)).faceted()
        for x, z in ((1.0, -0.4), (-1.05, -0.3), (-0.95, 0.45))
    )
    stairs = kit.merge(
        box((0.42, 0.05, 0.2), "steel_dark", (0.24, 0.3 + n * 0.17, 0), 0.02).rotate(y=n * 50)
        for n in range(11)
    )
    gallery = (
        disc(0.98, 0.12, "slate", (0, 2.12, 0))
        + band(0.94, 0.025, LINEN, (0, 2.34, 0))
        + disc(0.025, 0.14, LINEN, (0.94, 2.2, 0)).around(12)
    )
    lantern = coin(0.8, 0.7, "slate", (0, 2.92, -0.15)) + turned(
        [(0.86, 3.5), (0.1, 3.9)], BRICK, (0, 0, -0.3), 12
    ).scale(1, 1, 0.6)
    rays = kit.merge(
        plaque([(0.75, -0.04), (1.6, -0.13), (1.6, 0.13), (0.75, 0.04)], 0.05, "butter").rotate(
            z=angle
        )
        for angle in (-17, 0, 17)
    )
    figure.fix(
        plinth(DENIM, 3.1, 2.4)
        + rocks
        + stairs
        + disc(0.09, 2.1, "slate", (0, 0.1, 0))
        + gallery
        + lantern
        + rays.mirrored().move(0, 2.95, -0.2)
    )
    dial = Dial(figure, "lamp", (0, 2.98, 0.28), "oxxo", 45)
    figure.fix(ball((0.4, 0.4, 0.06), "butter", (0, 2.98, 0.2)), dial.joint)
    figure.part(
        "lens",
        coin(0.76, 0.14, "butter", dial.at) + hoop(0.74, 0.04, HONEY, (0, 2.98, 0.33)),
        *dial.aims,
        joint=dial.joint,
    )
    dial.hood("slate", 0.07, "butter")
    well = disc(0.5, 3, "white")
    tower = turned([(0.95, FLOOR), (0.64, 2.12)], "white", segments=24)
    stripes = [
        hollowed(portion(tower, (-2, y, -2), (2, y + 0.5, 2)).paint((BRICK, "white")[n % 2]), well)
        for n, y in enumerate((0.15, 0.65, 1.15, 1.63))
    ]
    figure.part("foot", stripes[0] + stripes[1], (0, 0.98))
    figure.part("neck", stripes[2] + stripes[3], (-0.3, 1.62), (0.3, 1.62), on="foot")
    door = hollowed(slab(arch(0.62, 1.12), 0.5, "navy", (0, FLOOR, 0.85), 0.03), tower) + porthole(
        0.15, (0, 0.98, 1.1)
    )
    figure.part("door", door, (0, 0.45), on="foot")
    hull = slab([(-0.3, 0), (0.3, 0), (0.48, 0.5), (-0.48, 0.5)], 0.36, "wood_dark")
    sail = rod((0, 0.4, 0), (0, 1.25, 0), 0.025, "bark") + plaque(
        [(0.04, 0.58), (0.42, 0.58), (0.04, 1.22)], 0.04, LINEN
    )
    figure.part("boat", (hull + sail).move(1.25, 0.14, 0.55), (1.25, 0.42))
    figure.hide(critters.penguin(), "boat", (1.2, FLOOR, 0.6))
    return figure
