"""What stands in a garden."""

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import (
    bevelled,
    blade,
    bush,
    hoop,
    paler,
    wire,
)
from tools.assets.kit import Mesh, merge
from tools.assets.parts import decal, plaque
from tools.assets.settings.forms import bead, post, rod, turned


def bird_bath() -> Mesh:
    profile = [
        (0.3, 0),
        (0.28, 0.08),
        (0.12, 0.16),
        (0.09, 0.4),
        (0.14, 0.56),
        (0.4, 0.7),
        (0.46, 0.82),
        (0.41, 0.83),
        (0.36, 0.76),
    ]
    bath = turned(profile, paler("lavender"), segments=18) + small.flat(
        kit.circle(0.39, 18), "sky", 0.78
    )
    ivy = (
        blade(0.15, "leaf", 0.45).rotate(x=30).move(0, 0.08 + n * 0.055, 0.13).rotate(y=n * 50)
        for n in range(8)
    )
    birds = small.songbird("blue").move(-0.3, 0.82, 0.1) + small.songbird("coral").scale(
        -0.85, 0.85, 0.85
    ).move(0.26, 0.8, -0.15)
    return merge([bath, *ivy, birds, hoop(0.12, 0.008, "white", (0.02, 0.78, 0.1))])


def flower_cart() -> Mesh:
    cart = bevelled((1.4, 0.36, 0.7), "teal", (0.1, 0.4, 0)) + bevelled(
        (1.46, 0.06, 0.76), "white", (0.1, 0.73, 0)
    )
    side = small.cart_wheel(0.28, "wood_dark").move(0.4, 0.31, 0.39) + rod(
        (-0.5, 0.02, 0.28), (-0.5, 1.7, 0.28), 0.025, "wood"
    )
    side += rod((0.72, 0.7, 0.28), (0.72, 1.7, 0.28), 0.025, "wood") + rod(
        (-0.55, 0.6, 0.28), (-0.94, 0.76, 0.28), 0.03, "wood"
    )
    gable = [(-0.46, 0), (-0.46, -0.1), (0.46, -0.1), (0.46, 0), (0, 0.22)]
    awning = (
        kit.prism(gable, 0.25, ("pink", "white")[n % 2], 0)
        .rotate(x=90)
        .rotate(y=90)
        .move(-0.52 + 0.25 * n, 1.76)
        for n in range(6)
    )
    flowers = (
        bush(0.24, "leaf", colors, 5).move(x, 0.92, 0.06)
        for x, colors in (
            (-0.32, ("red", "pink")),
            (0.12, ("white", "butter")),
            (0.54, ("purple", "blue")),
        )
    )
    return merge([cart, side, side.scale(1, 1, -1), *awning, *flowers])


def fountain() -> Mesh:
    stone = paler("lavender", 0.5)
    basin = turned(
        [(0.9, 0), (0.86, 0.28), (0.95, 0.32), (0.95, 0.4), (0.78, 0.4), (0.76, 0.26)],
        stone,
        segments=20,
    )
    bowl = turned(
        [
            (0.2, 0.3),
            (0.1, 0.5),
            (0.14, 0.75),
            (0.42, 0.88),
            (0.46, 0.98),
            (0.4, 0.98),
            (0.38, 0.92),
        ],
        stone,
    )
    water = small.flat(kit.circle(0.8, 20), "#6fcdf2", 0.32) + small.flat(
        kit.circle(0.4, 14), "#6fcdf2", 0.95
    )
    falls = wire([(0.4, 0.97, 0), (0.56, 0.85, 0), (0.62, 0.33, 0)], 0.028, "#c4f1ff") + bead(
        (0.09, 0.04, 0.09), "white", (0.62, 0.33, 0)
    )
    fish = small.small_fish(0.27, "brass").rotate(z=80).move(0, 1.3)
    spray = (
        wire(
            [(0, 1.52, 0), (0.08, 1.82, 0), (0.22, 1.78, 0), (0.28, 1.6, 0)],
            (0.018, 0.035),
            "#c4f1ff",
        )
        .around(3)
        .move(0.04)
    )
    tiles = decal(kit.polygon(4, 0.08), "teal", (0, 0.15, 0.89)).rotate(y=9).around(10)
    lily = small.flat(small.arc(0.13, 20, 340, 8), "leaf", 0.33) + small.bloom(0.08, "pink").rotate(
        x=-70
    ).move(y=0.37)
    return (
        basin
        + bowl
        + water
        + falls.rotate(y=45).around(4)
        + fish
        + spray
        + tiles
        + lily.move(0, 0, 0.6)
    )


def pumpkin(size: float, color: str) -> Mesh:
    lobes = kit.ellipsoid((0.62, 0.75, 0.5), color, 8).move(0.42, 0.72).around(6)
    return (lobes + post(0.14, 0.45, "leaf_dark", (0, 1.3, 0), top=0.09)).scale(size)


def pumpkin_barrow() -> Mesh:
    tray = (
        turned([(0, 0.3), (0.42, 0.3), (0.6, 0.66), (0.55, 0.66), (0, 0.55)], "green", segments=4)
        .rotate(y=45)
        .scale(1.35, 1, 0.95)
    )
    frame = rod((0.68, 0.22, 0.06), (-0.92, 0.56, 0.3), 0.035, "wood") + rod(
        (-0.35, 0.42, 0.22), (-0.42, 0.03, 0.26), 0.035, "wood"
    )
    load = pumpkin(0.3, "orange").move(-0.2, 0.55) + pumpkin(0.2, "butter").move(0.28, 0.58, 0.1)
    leaves = blade(0.3, "leaf", 0.45).rotate(x=60).move(0.05, 0.66, 0.25) + blade(
        0.3, "leaf", 0.45
    ).rotate(z=-40).move(0.3, 0.66, -0.2)
    return (
        tray
        + frame
        + frame.scale(1, 1, -1)
        + small.cart_wheel(0.21, "red").move(0.7, 0.235)
        + load
        + leaves
    )


def garden_bench() -> Mesh:
    slats = (bevelled((1.8, 0.07, 0.2), "mint", (0, 0.53, z)) for z in (-0.22, 0.01, 0.24))
    pickets = (
        plaque(
            [(-0.08, 0), (0.08, 0), (0.08, tall), (0, tall + 0.08), (-0.08, tall)],
            0.05,
            "mint",
            (x, 0.6, -0.35),
        )
        for x in np.linspace(-0.7, 0.7, 7)
        for tall in [0.7 - 0.4 * x * x]
    )
    scroll = [
        (0.88, 0.03, 0.38),
        (0.88, 0.5, 0.3),
        (0.88, 0.78, 0.37),
        (0.88, 0.88, 0.15),
        (0.88, 0.84, -0.36),
    ]
    iron = wire(scroll, 0.045, "white", 3) + wire(
        [(0.88, 0.03, -0.42), (0.88, 0.5, -0.34), (0.88, 1.05, -0.4)], 0.045, "white"
    )
    rail = bevelled((1.76, 0.08, 0.05), "white", (0, 0.92, -0.4))
    flower = small.bloom(0.12, "pink").move(0, 1.12, -0.315)
    return merge([*slats, *pickets, iron.mirrored(), rail, rail.move(y=-0.42), flower])
