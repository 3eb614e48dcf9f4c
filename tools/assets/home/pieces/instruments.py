"""What makes music, and what measures the world."""

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import (
    bevelled,
    four_legs,
    hoop,
    layered,
    paler,
    wire,
)
from tools.assets.kit import Mesh, merge
from tools.assets.parts import ball, box, decal, plaque
from tools.assets.purr_clean.knickknacks import fish_drawing
from tools.assets.settings.forms import arch, bead, oblong, oval, post, rod, star, turned

RAINBOW = ("red", "orange", "yellow", "green", "blue", "purple")


def tall_clock() -> Mesh:
    case = bevelled((0.74, 0.36, 0.56), "wood_dark") + bevelled(
        (0.56, 1.05, 0.44), "wood", (0, 0.34, 0)
    )
    hood = plaque(arch(0.74, 0.76), 0.54, "wood_dark", (0, 1.32, 0))
    ear = plaque(
        [(0.1, 2.02), (0.35, 1.82), (0.34, 2.18)], 0.2, "wood_dark", (0, 0, 0.12)
    ).mirrored()
    ticks = merge(
        decal(oblong(0.025, 0.05, 0, 0.21), "slate").rotate(z=30 * hour) for hour in range(12)
    )
    hands = small.stroke([(0, 0), (0.13, 0.1)], 0.03, "ink") + small.stroke(
        [(0, 0), (-0.1, 0.07)], 0.04, "ink"
    )
    dial = layered(decal(oval(0.3, 0.3), "brass"), decal(oval(0.26, 0.26), "cream"), ticks + hands)
    window = decal(arch(0.38, 0.82), "navy", (0, 0.44, 0.225)) + rod(
        (0, 1.2, 0.24), (0.04, 0.7, 0.24), 0.014, "brass"
    )
    bob = small.small_fish(0.12, "brass").move(0.04, 0.66, 0.25)
    return (
        case
        + hood
        + ear
        + dial.move(0, 1.7, 0.275)
        + window
        + bob
        + decal(oblong(0.5, 0.16, 0, 0.18, 0.05), "wood", (0, 0, 0.285))
    )


def piano() -> Mesh:
    color = "#8f7fd1"
    case = box((1.8, 1.46, 0.46), color, (0, 0, -0.22), 0.06) + bevelled(
        (1.9, 0.09, 0.56), paler(color, 0.2), (0, 1.46, -0.2)
    )
    shelf = (
        bevelled((1.8, 0.12, 0.5), color, (0, 0.6, 0.2))
        + bevelled((0.1, 0.26, 0.5), paler(color, 0.2), (0.86, 0.6, 0.21)).mirrored()
    )
    whites = (
        small.flat(oblong(0.102, 0.36, -0.74 + 0.114 * key, -0.24), "white", 0.785)
        for key in range(14)
    )
    blacks = (
        kit.prism(oblong(0.06, 0.2, -0.683 + 0.114 * key, -0.14), 0.05, "ink", 0).move(y=0.8)
        for key in range(13)
        if key % 7 not in (2, 6)
    )
    bed = bevelled((1.62, 0.08, 0.42), "steel", (0, 0.7, 0.22))
    leg = turned([(0.07, 0), (0.04, 0.1), (0.075, 0.45), (0.05, 0.6)], color, (0.8, 0, 0.36), 8)
    note = decal(oval(0.035, 0.028), "ink") + decal(oblong(0.012, 0.12, 0.028, 0.06), "ink")
    sheet = bevelled((0.6, 0.38, 0.02), "white") + merge(
        note.move(x, y, 0.014) for x, y in ((-0.2, 0.1), (-0.08, 0.18), (0.07, 0.12), (0.19, 0.2))
    )
    candle = (
        post(0.08, 0.04, "brass")
        + post(0.035, 0.22, "cream")
        + bead((0.03, 0.06, 0.03), "yellow", (0, 0.28, 0))
    )
    pedal = bead((0.05, 0.025, 0.12), "brass", (0.12, 0.07, 0.08))
    panel = small.bloom(0.13, "butter", "coral").move(0.6, 1.16, 0.015)
    return merge(
        [
            case,
            shelf,
            bed,
            *whites,
            *blacks,
            (leg + pedal + panel).mirrored(),
            sheet.rotate(x=-8).move(0, 0.95, 0.08),
            candle.move(-0.65, 1.55, -0.2),
        ]
    )


def globe() -> Mesh:
    sea = kit.ellipsoid(0.35, "blue", 16)
    lands = (
        kit.intersect(
            kit.ellipsoid(0.362, "grass", 12),
            kit.ellipsoid(size, "grass", 8).move(z=0.35).rotate(x=x, y=y),
        )
        for x, y, size in (
            (-35, -30, 0.17),
            (15, -15, 0.12),
            (-20, 45, 0.15),
            (-25, 130, 0.2),
            (10, 215, 0.18),
        )
    )
    meridian = kit.tube(
        np.column_stack([small.arc(0.42, -90, 90), np.zeros(10)]), 0.025, "brass", 5
    )
    earth = merge([sea, *lands, meridian, bead(0.045, "brass", (0, 0.42, 0))]).rotate(z=-20)
    foot = turned(
        [(0.32, 0), (0.3, 0.07), (0.08, 0.14), (0.05, 0.3), (0.1, 0.42), (0.04, 0.58), (0, 0.58)],
        "wood_dark",
    )
    return earth.move(y=0.99) + foot


def gramophone() -> Mesh:
    cabinet = bevelled((0.66, 0.3, 0.66), "wood_dark", (0, 0.36, 0)) + four_legs(0.5, 0.5, 0.38)
    record = post(0.28, 0.03, "ink", (0, 0.66, 0.02)) + post(0.09, 0.04, "red", (0, 0.66, 0.02))
    flare = [
        (0.04, 0),
        (0.09, 0.25),
        (0.2, 0.42),
        (0.38, 0.52),
        (0.38, 0.545),
        (0.17, 0.44),
        (0, 0.2),
    ]
    horn = turned(flare, "brass", segments=16).shade(
        "coral", lambda x, y, z: (0.25 - np.hypot(x, z)) * 4 * (y > 0.19)
    )
    neck = wire([(0.2, 0.66, -0.25), (0.2, 0.9, -0.32), (0.12, 1.08, -0.24)], 0.045, "brass")
    crank = wire([(0.33, 0.5, 0), (0.43, 0.5, 0), (0.44, 0.4, 0.05)], 0.018, "steel", 1)
    arm = rod((0.2, 0.76, -0.25), (0.14, 0.72, 0.14), 0.02, "steel_light")
    return (
        cabinet
        + record
        + neck
        + crank
        + arm
        + horn.rotate(x=58, y=-22).move(0.12, 1.07, -0.25)
        + fish_drawing(0.09, "brass").move(0, 0.51, 0.335)
    )


def telescope() -> Mesh:
    tripod = rod((0, 0.85, 0), (0, 0.03, 0.4), 0.035, "wood").around(3) + bead(
        0.1, "brass", (0, 0.88, 0)
    )
    barrel = (
        post(0.12, 0.6, "navy", (0, -0.2, 0), top=0.15)
        + post(0.08, 0.24, "brass", (0, -0.42, 0))
        + post(0.05, 0.12, "ink", (0, -0.52, 0))
    )
    barrel += post(0.175, 0.12, "brass", (0, 0.36, 0)) + small.flat(
        kit.circle(0.135, 10), "sky", 0.485
    )
    stars = star(0.06, "yellow", (0, 0.18, 0.14)) + star(0.04, "yellow", (0, -0.04, 0.125))
    return (
        tripod
        + hoop(0.2, 0.015, "brass", (0, 0.45, 0))
        + (barrel + stars).rotate(z=-55, y=0).rotate(y=-20).move(y=1.06)
    )


def xylophone() -> Mesh:
    rails = merge(
        rod((-0.8, 0.2, side * 0.3), (0.8, 0.2, side * 0.15), 0.055, "wood_light")
        for side in (-1, 1)
    )
    bars = (
        bevelled((0.22, 0.07, 0.86 - 0.07 * index), color, (x, 0.25, 0))
        + bead(0.025, "white", (x, 0.32, 0.28 - 0.025 * index))
        for index, color in enumerate(RAINBOW)
        for x in [-0.65 + 0.26 * index]
    )
    wheel = (post(0.13, 0.06, "coral") + post(0.05, 0.08, "white")).rotate(x=90)
    wheels = wheel.move(-0.6, 0.13, 0.35) + wheel.move(0.6, 0.13, 0.23)
    mallet = rod((0, 0.36, 0.2), (0.4, 0.62, -0.1), 0.02, "wood") + ball(
        0.085, "white", (0, 0.4, 0.2)
    )
    return merge([rails, *bars, wheels, wheels.scale(1, 1, -1), mallet])
