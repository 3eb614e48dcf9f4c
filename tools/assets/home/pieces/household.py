"""Lamps, and the other things of a house."""

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import LAMPLIGHT, bevelled, four_legs, hoop, layered, wire
from tools.assets.kit import Mesh, merge
from tools.assets.parts import box, decal, plaque
from tools.assets.purr_clean.knickknacks import cat_face, paw_print
from tools.assets.settings.forms import arch, bead, oblong, oval, post, rod, star, turned


def food_bowls() -> Mesh:
    def bowl(color: str, filling: str) -> Mesh:
        dish = turned([(0.23, 0.03), (0.19, 0.2), (0.16, 0.2), (0.15, 0.14)], color)
        paw = paw_print(0.05, "white").rotate(x=-13).move(0, 0.11, 0.217)
        return dish + paw + small.flat(kit.circle(0.16, 14), filling, 0.16)

    mat = kit.prism(kit.rectangle(0.98, 0.7, 0.2, 3), 0.03, "butter", 0.01, steps=1).move(y=0.015)
    biscuits = bead(0.045, "wood_dark", (0.085, 0.18, 0)).around(6) + small.small_fish(
        0.11, "blue"
    ).rotate(z=35).move(y=0.27)
    milk = turned(
        [(0.09, 0.03), (0.09, 0.28), (0.05, 0.38), (0.05, 0.44)], "white", segments=10
    ) + post(0.06, 0.04, "red", (0, 0.43, 0))
    return (
        mat
        + (bowl("coral", "wood") + biscuits).move(-0.24, 0, 0.06)
        + bowl("sky", "white").move(0.24, 0, 0.06)
        + milk.move(0.02, 0, -0.23)
    )


def paper_lantern() -> Mesh:
    turn = np.radians(np.linspace(-65, 65, 13))
    ribs = np.column_stack([np.cos(turn) * (0.3 + 0.012 * (np.arange(13) % 2)), np.sin(turn) * 0.3])
    globe = kit.lathe(ribs, LAMPLIGHT, 14, 30).shade("coral", lambda x, y, z: abs(y) * 2.6)
    caps = post(0.14, 0.05, "red", (0, 0.26, 0)) + post(0.14, 0.05, "red", (0, -0.31, 0))
    tassel = rod((0, 0.5, 0), (0, -0.4, 0), 0.01, "red") + post(
        0.05, 0.16, "red", (0, -0.55, 0), top=0.02
    )
    lantern = globe + caps + tassel + small.bloom(0.11, "red").move(z=0.32)
    cane = wire(
        [(-0.3, 0.05, 0), (-0.36, 1, 0), (-0.22, 1.6, 0), (0.14, 1.68, 0)],
        (0.04, 0.025),
        "wood_dark",
        4,
    )
    return lantern.move(0.12, 1.15) + cane + post(0.26, 0.07, "wood", (-0.2, 0, 0))


def tulip_lamp() -> Mesh:
    petal = kit.ellipsoid((0.14, 0.24, 0.07), "pink", 8).shade("white", lambda x, y, z: 0.2 - y * 3)
    head = petal.rotate(x=-14).move(0, -0.2, 0.13).around(5) + kit.ellipsoid(
        0.13, LAMPLIGHT, 8
    ).move(y=-0.36)
    head += bead((0.1, 0.06, 0.1), "leaf")
    tall = wire([(0, 0.05, 0), (-0.08, 1, 0), (0, 1.8, 0), (0.2, 1.86, 0.03)], 0.035, "leaf", 4)
    short = wire(
        [(0, 0.05, 0), (-0.04, 0.8, 0.05), (-0.16, 1.26, 0.1), (-0.27, 1.24, 0.14)], 0.03, "leaf", 3
    )
    leaves = small.blade(0.75, "leaf_dark", 0.16).rotate(x=10, y=70).around(3)
    heads = head.rotate(x=-20, z=12).move(0.2, 1.84, 0.03) + head.scale(0.72).rotate(
        x=-25, z=-12
    ).move(-0.27, 1.22, 0.14)
    return tall + short + leaves + heads + post(0.3, 0.09, "brass", top=0.24)


def wood_stove() -> Mesh:
    profile = [
        (0, 0.2),
        (0.3, 0.2),
        (0.4, 0.42),
        (0.41, 0.7),
        (0.33, 0.98),
        (0.42, 1),
        (0.42, 1.07),
        (0, 1.07),
    ]
    belly = turned(profile, "navy", segments=18)
    pipe = wire(
        [(0.1, 1, -0.2), (0.1, 1.7, -0.2), (0.1, 2.0, -0.22), (0.1, 2.08, -0.38)], 0.1, "slate"
    )
    door = plaque(arch(0.46, 0.48), 0.2, "brass", (0, 0.36, 0.33))
    flame = kit.rounded(
        [(-0.14, 0), (0.14, 0), (0.15, 0.2), (0.06, 0.15), (0, 0.36), (-0.07, 0.16), (-0.14, 0.22)],
        0.04,
        1,
    )
    fire = layered(
        decal(arch(0.36, 0.38), "#7d3b3b"), decal(flame, "orange"), decal(flame * 0.58, "yellow")
    )
    kettle = kit.ellipsoid((0.16, 0.13, 0.16), "coral", 10).move(y=0.11) + hoop(
        0.11, 0.016, "ink"
    ).rotate(x=90).move(y=0.24)
    kettle += rod((-0.12, 0.12, 0), (-0.24, 0.22, 0), 0.03, "coral")
    collar = hoop(0.105, 0.025, "brass", (0.1, 1.55, -0.2))
    return (
        belly
        + pipe
        + collar
        + door
        + fire.move(0, 0.41, 0.435)
        + kettle.move(-0.14, 1.07, 0.14)
        + four_legs(0.46, 0.46, 0.3, "brass")
    )


def aquarium() -> Mesh:
    stand = bevelled((1.8, 0.44, 0.8), "wood", (0, 0.1, 0)) + four_legs(
        1.5, 0.55, 0.12, "wood_dark"
    )
    door = bevelled((0.76, 0.3, 0.04), "wood_pale", (0.41, 0.17, 0.4)) + bead(
        0.035, "brass", (0.12, 0.32, 0.44)
    )
    water = box((1.7, 0.9, 0.7), "#5cc4ee", (0, 0.54, 0), 0.05).shade(
        "#c4f1ff", lambda x, y, z: y - 0.6
    )
    sand = bevelled((1.72, 0.14, 0.72), "butter", (0, 0.54, 0))
    weeds = merge(
        small.stroke(
            kit.spline(
                [
                    (x, 0.66),
                    (x + 0.05, 0.66 + tall / 3),
                    (x - 0.04, 0.66 + tall * 0.7),
                    (x + 0.02, 0.66 + tall),
                ],
                2,
            ),
            0.06,
            color,
        )
        for x, tall, color in (
            (-0.7, 0.5, "leaf"),
            (-0.58, 0.32, "leaf_dark"),
            (0.6, 0.42, "pink"),
            (0.72, 0.56, "leaf"),
        )
    )
    bubbles = merge(
        decal(oval(size, size, x, y), "white")
        for x, y, size in ((0.12, 1.2, 0.025), (0.17, 1.29, 0.035), (-0.45, 1.25, 0.025))
    )
    fishes = small.small_fish(0.19, "orange").move(-0.14, 1.1) + small.small_fish(
        0.13, "yellow"
    ).scale(-1, 1, 1).move(0.32, 0.86)
    view = (weeds + bubbles + fishes.scale(1, 1, 0.5) + star(0.08, "red", (-0.25, 0.7, 0.02))).move(
        z=0.355
    )
    rim = kit.prism(
        kit.rectangle(1.78, 0.78), 0.08, "white", 0.015, [kit.rectangle(1.6, 0.6)], 1
    ).move(y=1.44)
    return stand + door.mirrored() + water + sand + view + view.rotate(y=180) + rim


def easel() -> Mesh:
    legs = rod((0.36, 0.03, 0.25), (0.05, 1.7, -0.1), 0.035, "wood").mirrored() + rod(
        (0, 0.03, -0.42), (0, 1.6, -0.1), 0.035, "wood"
    )
    stripes = merge(decal(oblong(0.03, 0.09, x, 0.14), "#d9803d") for x in (-0.06, 0, 0.06))
    painting = layered(
        decal(oblong(0.72, 0.74, 0, 0.02), "sky"),
        decal(oval(0.2, 0.16, 0, -0.19), "#f9b869"),
        cat_face(0.23, "#f9b869"),
        stripes,
        z=0.03,
    )
    canvas = (
        bevelled((0.82, 0.84, 0.05), "white")
        + painting.move(y=0.4)
        + bevelled((0.92, 0.06, 0.18), "wood_dark", (0, -0.05, 0.04))
    )
    paints = merge(
        post(0.06, 0.11, color, (x, 0, 0.38))
        for x, color in ((-0.14, "red"), (0, "yellow"), (0.14, "blue"))
    )
    return (
        legs
        + canvas.rotate(x=-11).move(0, 0.66, 0.18)
        + paints
        + rod((0, 0.1, 0.38), (0.05, 0.34, 0.38), 0.012, "bark")
    )
