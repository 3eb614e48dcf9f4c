"""What a cat sleeps in."""

from itertools import cycle

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import bevelled, hoop, paler, plump, wire
from tools.assets.kit import Mesh, merge
from tools.assets.kit.mesh import Floats
from tools.assets.parts import box, decal, heart, plaque
from tools.assets.settings.forms import (
    bead,
    oblong,
    oval,
    post,
    rod,
    star,
    striped,
    turned,
)


def cat_cushion() -> Mesh:
    def tuft(points: Floats) -> Floats:
        spread = np.hypot(points[:, 0], points[:, 2])
        points[:, 1] *= 0.75 + 0.9 * np.minimum(spread, 0.3)
        points[:, ::2] *= (
            1 + 0.04 * np.cos(8 * np.arctan2(points[:, 2], points[:, 0]))[:, None] * -1
        )
        return points

    profile = [(0, 0), (0.36, 0), (0.45, 0.07), (0.45, 0.17), (0.37, 0.25), (0.2, 0.27), (0, 0.24)]
    cushion = striped(kit.lathe(profile, "coral", 32).warp(tuft, 89), "peach", 8)
    tassel = bead(0.055, "butter", (0.46, 0.11, 0)).around(8)
    return (cushion + tassel).scale(0.95, 1, 0.95) + bead(
        (0.07, 0.035, 0.07), "butter", (0, 0.19, 0)
    )


def wicker_basket() -> Mesh:
    coils = (
        hoop(0.34 + 0.025 * row, 0.05, paler("wood", row % 2 * 0.35), (0, 0.05 + row * 0.08, 0))
        for row in range(4)
    )
    ribs = (
        kit.tube([(0.385, 0.03, 0), (0.455, 0.3, 0)], 0.018, "wood_dark", 4).rotate(y=18).around(10)
    )
    handle = wire([(0.42, 0.3, -0.14), (0.46, 0.46, 0), (0.42, 0.3, 0.14)], 0.03, "wood_dark")
    pad = kit.ellipsoid((0.38, 0.1, 0.38), "pink", 12).move(y=0.16)
    cloth = decal([(-0.2, 0), (0, -0.26), (0.2, 0)], "pink") + decal(
        heart(0.05), "white", (0, -0.09, 0.006)
    )
    return merge([*coils, ribs, handle.mirrored(), pad, cloth.rotate(x=3).move(0, 0.34, 0.48)])


def doughnut_bed() -> Mesh:
    dough = kit.torus(0.32, 0.17, "wood_light", 20, 10).move(y=0.17)

    def drip(points: Floats) -> Floats:
        wave = np.sin(7 * np.arctan2(points[:, 2], points[:, 0]))
        points[:, 1] += 0.035 * wave * (points[:, 1] < 0.2)
        return points

    icing = kit.lathe(small.arc(0.182, 0, 170, 6) + np.array([0.32, 0.17]), "pink", 28).warp(
        drip, 89
    )
    sprinkles = (
        kit.cylinder(0.015, 0.08, color, 0, 4)
        .rotate(z=90, y=0)
        .rotate(y=index * 67)
        .move(y=0.187)
        .rotate(z=-(index * 29 % 70) + 15)
        .move(0.32, 0.17)
        .rotate(y=index * 15)
        for index, color in zip(
            range(24), cycle(("white", "yellow", "blue", "green")), strict=False
        )
    )
    return merge([dough, icing, *sprinkles, post(0.25, 0.2, "cream")]).scale(0.97, 1, 0.97)


def teacup_bed() -> Mesh:
    saucer = turned(
        [(0.2, 0), (0.46, 0.06), (0.48, 0.09), (0.44, 0.09), (0, 0.05)], "white", segments=20
    )
    profile = [
        (0.2, 0.05),
        (0.19, 0.11),
        (0.33, 0.24),
        (0.39, 0.45),
        (0.41, 0.64),
        (0.37, 0.64),
        (0.35, 0.45),
    ]
    cup = turned(profile, "lavender", segments=20) + kit.torus(0.39, 0.028, "brass", 20, 5).move(
        y=0.645
    )
    handle = wire(
        [(0.38, 0.55, 0), (0.55, 0.58, 0), (0.57, 0.38, 0), (0.34, 0.26, 0)], 0.04, "brass", 3
    )
    flowers = small.bloom(0.09, "white").rotate(x=12).move(0, 0.42, 0.392).around(7)
    tag = wire([(0, 0.6, 0.3), (0, 0.68, 0.4), (0, 0.5, 0.44)], 0.008, "white")
    tag += bevelled((0.12, 0.14, 0.015), "yellow", (0, 0.37, 0.44))
    pad = kit.ellipsoid((0.36, 0.08, 0.36), "cream", 12).move(y=0.48)
    return saucer + cup + handle.rotate(y=-35) + flowers + tag.rotate(y=-25) + pad


def suitcase_bed() -> Mesh:
    color = "teal"
    case = box((1.6, 0.3, 0.74), color, (0, 0.04, 0.04), 0.08)
    strap = bevelled((0.12, 0.32, 0.77), "wood_dark", (0.52, 0.02, 0.04)) + bevelled(
        (0.15, 0.1, 0.03), "brass", (0.52, 0.15, 0.43)
    )
    handle = wire(
        [(-0.16, 0.22, 0.41), (-0.12, 0.15, 0.47), (0.12, 0.15, 0.47), (0.16, 0.22, 0.41)],
        0.025,
        "bark",
    )
    stickers = decal(oval(0.13, 0.13, -0.45, 0.45), "coral") + decal(
        kit.star(5, 0.15, 0.07) + np.array([0.45, 0.42]), "blue"
    )
    stickers += small.layered(
        decal(oblong(0.34, 0.24, 0, 0.46), "white"), decal(heart(0.08), "pink", (0, 0.47, 0))
    )
    lid = box((1.6, 0.76, 0.14), color, radius=0.065) + decal(
        oblong(1.42, 0.58, 0, 0.38, 0.06), "butter", (0, 0, 0.073)
    )
    bedding = plump((1.46, 0.16, 0.62), "blush", (0, 0.27, 0.05)) + plump(
        (0.34, 0.16, 0.5), "white"
    ).rotate(z=-18).move(-0.54, 0.4, 0.05)
    return (
        case
        + strap.mirrored()
        + handle
        + (lid + stickers.move(z=0.08)).rotate(x=-6).move(0, 0.3, -0.33)
        + bedding
    )


def hammock() -> Mesh:
    def sling(x: float, share: float) -> tuple[float, float, float]:
        return (
            x,
            0.46 + 0.6 * x * x + 0.16 * share * share * (1 - x * x),
            share * 0.44 * (1 - 0.75 * x * x),
        )

    along = np.linspace(-0.95, 0.95, 11)
    edges = np.linspace(-1, 1, 7)
    bands = (
        kit.loft(
            [
                [
                    np.add(sling(x, share), (0, lift, 0))
                    for share, lift in ((near, 0), (near, 0.04), (far, 0.04), (far, 0))
                ]
                for x in along
            ],
            color,
        )
        for near, far, color in zip(
            edges[:-1], edges[1:], cycle(("coral", "cream", "teal")), strict=False
        )
    )
    bow = wire(
        [(-1.38, 1.3, 0), (-1.1, 0.5, 0), (0, 0.1, 0), (1.1, 0.5, 0), (1.38, 1.3, 0)],
        0.065,
        "wood",
        3,
    )
    ropes = merge(rod(sling(0.95, share), (1.35, 1.24, 0), 0.016, "cream") for share in (-1, 0, 1))
    foot = bevelled((0.14, 0.22, 0.92), "wood_dark", (0.6, 0, 0)) + bead(
        0.1, "brass", (1.38, 1.36, 0)
    )
    fringe = (
        bead(0.04, "yellow", np.add(sling(x, 1), (0, -0.04, 0.01)).tolist())
        for x in np.linspace(-0.7, 0.7, 7)
    )
    return merge([*bands, bow, (ropes + foot).mirrored(), *fringe])


def moon_bed() -> Mesh:
    girth = 0.02 + 0.25 * np.sin(np.linspace(0, np.pi, 19))
    path = np.column_stack([small.arc(1, 95, 365, 19) * (0.92 - girth[:, None]), np.zeros(19)])
    moon = kit.tube(path, girth, "#ffdf70", 12).scale(1, 1, 1.5).move(0, 1.08)
    face = small.stroke(small.arc(0.09, 200, 340, 6) + np.array([-0.62, 0.86]), 0.025, "bark")
    face += decal(oval(0.08, 0.05, -0.56, 0.66), "pink") + small.stroke(
        small.arc(0.1, 220, 330, 5) + np.array([-0.34, 0.58]), 0.025, "bark"
    )
    clouds = (
        kit.ellipsoid((size * 1.3, size, 0.44), "white", 10).move(x, size * 0.9, 0)
        for x, size in ((-0.62, 0.22), (-0.1, 0.2), (0.35, 0.25), (0.72, 0.17))
    )
    hanging = rod((-0.1, 1.96, 0), (-0.1, 1.75, 0), 0.01, "cream") + star(
        0.12, "pink", (-0.1, 1.68, 0)
    )
    pad = plump((0.95, 0.16, 0.72), "lavender", (0.25, 0.6, 0))
    return merge([moon, face.move(z=0.405), *clouds, hanging, pad])


def canopy_bed() -> Mesh:
    pole = turned([(0.08, 0), (0.08, 0.6), (0.045, 0.7), (0.045, 1.95)], "wood", segments=8) + bead(
        0.075, "brass", (0, 2.06, 0)
    )
    poles = (pole.move(0.86, 0, 0.84) + pole.move(0.86, 0, -0.84)).mirrored()
    rail = rod((0.86, 1.92, -0.84), (0.86, 1.92, 0.84), 0.035, "wood").mirrored()
    mattress = bevelled((1.72, 0.2, 1.7), "wood_dark", (0, 0.16, 0)) + plump(
        (1.62, 0.28, 1.6), "white", (0, 0.34, 0)
    )
    quilt = box((1.7, 0.36, 1.16), "lavender", (0, 0.32, 0.27), 0.1) + bevelled(
        (1.72, 0.3, 0.2), "blush", (0, 0.4, -0.28)
    )
    dots = (
        small.flat(heart(0.09), "white", 0.685).move(x, 0, z)
        for x in (-0.5, 0, 0.5)
        for z in (0.05, 0.5)
    )
    pillow = plump((0.62, 0.18, 0.36), "butter").rotate(x=25).move(0.38, 0.62, -0.6).mirrored()
    head = plaque(
        np.vstack([[(0.84, 0)], small.arc(1, 0, 180, 9) * (0.84, 0.45) + (0, 0.6), [(-0.84, 0)]]),
        0.08,
        "pink",
        (0, 0.35, -0.84),
    )
    valance = bevelled((1.8, 0.14, 0.5), "pink", (0, 1.86, -0.64))
    valance += merge(
        decal(small.arc(0.15, 180, 360, 6), "blush", (x, 1.88, -0.385))
        for x in np.linspace(-0.75, 0.75, 6)
    )
    drape = wire(
        [(0.68, 1.8, -0.66), (0.82, 1.1, -0.72), (0.82, 0.7, -0.72)], (0.18, 0.06, 0.11), "blush"
    ).mirrored()
    return merge(
        [
            poles,
            rail,
            mattress,
            quilt,
            *dots,
            pillow,
            head,
            valance,
            drape,
            star(0.14, "yellow", (0, 1.15, -0.78)),
        ]
    )
