"""Plants in pots and tubs."""

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import bevelled, blade, bush, hoop, paler, pot, wire
from tools.assets.kit import Mesh, merge
from tools.assets.parts import decal, heart, plaque
from tools.assets.settings.forms import bead, oval, post, rod, turned


def cat_grass() -> Mesh:
    trough = bevelled((0.8, 0.34, 0.5), "sky") + small.whiskered_face(0.24).move(0, 0.18, 0.255)
    ear = plaque([(0.2, 0.3), (0.4, 0.3), (0.35, 0.48)], 0.06, "sky", (0, 0, 0.22)).mirrored()
    grass = small.scattered(
        34,
        4,
        (-0.3, 0.3, -0.16),
        (0.3, 0.3, 0.12),
        lambda n: blade(0.36 + n % 4 * 0.07, ("leaf", "grass", "leaf_dark")[n % 3], 0.09).rotate(
            y=n * 83
        ),
    )
    return trough + ear + grass + small.flat(kit.rectangle(0.7, 0.4), "bark", 0.345)


def cactus() -> Mesh:
    def flute(points: kit.mesh.Floats) -> kit.mesh.Floats:
        points[:, ::2] *= 1 + 0.1 * np.cos(8 * np.arctan2(points[:, 2], points[:, 0]))[:, None]
        return points

    trunk = kit.capsule(0.17, 0.95, "leaf", 16).warp(flute, 89).move(y=0.75)
    arms = wire([(0.1, 0.65, 0), (0.32, 0.7, 0), (0.36, 0.98, 0)], 0.09, "leaf", 3) + wire(
        [(-0.1, 0.55, 0), (-0.3, 0.58, 0), (-0.35, 0.8, 0)], 0.08, "leaf", 3
    )
    spines = merge(
        bead(0.014, "cream", (0, 0.5 + 0.045 * n, 0.19)).rotate(y=45 * (n * 3 % 5 - 2))
        for n in range(13)
    )
    flower = blade(0.16, "pink", 0.45).rotate(x=35).around(6) + bead(0.04, "yellow", (0, 0.05, 0))
    zigzag = (
        decal([(-0.06, 0), (0.06, 0), (0, 0.12)], "teal")
        .rotate(x=13)
        .move(0, 0.1, 0.245)
        .around(10)
    )
    return (
        pot(0.31, 0.42, "butter")
        + zigzag
        + trunk
        + arms
        + spines
        + flower.move(y=1.21)
        + flower.scale(0.6).move(0.36, 1.06)
    )


def sunflowers() -> Mesh:
    churn = turned(
        [(0.25, 0), (0.26, 0.42), (0.15, 0.56), (0.2, 0.68), (0.15, 0.66), (0, 0.6)], "blue"
    ) + hoop(0.26, 0.022, "white", (0, 0.4, 0))
    petals = merge(
        blade(0.2, ("yellow", "#ffbf2e")[n % 2], 0.3).move(y=0.08).rotate(z=n * 30)
        for n in range(12)
    )
    head = petals + kit.ellipsoid((0.125, 0.125, 0.06), "bark", 10).move(z=0.02)
    parts = [churn, decal(heart(0.08), "white", (0, 0.22, 0.262))]
    for x, y, z in ((-0.22, 1.3, 0.08), (0.04, 1.72, -0.06), (0.23, 1.14, 0.16)):
        parts += [
            wire([(0, 0.6, 0), (x * 0.6, y * 0.75, z - 0.08), (x, y, z - 0.04)], 0.022, "leaf"),
            head.rotate(x=-18, y=x * 60).move(x, y, z),
        ]
        parts.append(blade(0.34, "leaf").rotate(x=40, y=x * 400 + 20).move(x * 0.3, y * 0.6, 0))
    return merge(parts)


def monstera() -> Mesh:
    half = [
        (0, 0.04),
        (0.12, -0.04),
        (0.25, 0.04),
        (0.28, 0.14),
        (0.11, 0.17),
        (0.28, 0.21),
        (0.25, 0.33),
        (0.09, 0.29),
        (0.21, 0.39),
        (0.1, 0.5),
    ]
    outline = np.array([*half, (0, 0.58), *((-x, y) for x, y in half[:0:-1])])
    parts = [
        turned([(0.2, 0.14), (0.28, 0.24), (0.28, 0.56), (0.24, 0.56), (0, 0.5)], "white"),
        small.four_legs(0.4, 0.4, 0.36),
        small.flat(kit.circle(0.25, 12), "bark", 0.54),
    ]
    for index, (turn, y, reach) in enumerate(
        (
            (-60, 1.0, 0.2),
            (50, 1.12, 0.2),
            (0, 0.92, 0.22),
            (-20, 1.5, 0.05),
            (130, 1.3, 0.15),
            (-130, 1.25, 0.15),
            (35, 1.55, 0.02),
        )
    ):
        color = ("leaf_dark", "leaf")[index % 2]
        leaf = kit.prism(outline * 0.85, 0.02, color, 0).rotate(x=90) + small.stroke(
            [(0, 0.04), (0, 0.42)], 0.02, paler(color)
        ).move(z=0.014)
        hung = (
            leaf.rotate(z=180).rotate(x=-32).move(0, y, reach)
            if y < 1.4
            else leaf.rotate(x=-15, z=-turn).move(0, y - 0.2, reach)
        )
        parts.append(
            (
                hung
                + wire(
                    [
                        (0, 0.5, 0),
                        (0, y - 0.3, reach * 0.3),
                        (0, y - 0.03 - 0.15 * (y > 1.4), reach),
                    ],
                    0.016,
                    "leaf",
                )
            ).rotate(y=turn)
        )
    return merge(parts)


def lemon_tree() -> Mesh:
    tub = bevelled((0.56, 0.46, 0.56), "white") + (
        post(0.05, 0.54, "teal") + bead(0.055, "teal", (0, 0.57, 0))
    ).move(0.27, 0, 0.27).around(4)
    trunk = wire([(0, 0.4, 0), (0.04, 0.8, 0), (-0.02, 1.2, 0)], 0.05, "bark")
    crown = bush(0.36, "leaf").move(0, 1.6) + merge(
        bush(0.26, "leaf_dark").move(0, 1.32, 0.2).rotate(y=turn) for turn in (55, 180, 305)
    )
    lemons = (
        kit.ellipsoid((0.065, 0.085, 0.065), "yellow", 8).move(0, y, reach).rotate(y=turn)
        for y, reach, turn in (
            (1.68, 0.36, -25),
            (1.55, 0.37, 30),
            (1.25, 0.45, 55),
            (1.28, 0.45, -50),
            (1.3, 0.3, 0),
            (1.82, 0.29, 50),
            (1.6, 0.37, 150),
            (1.3, 0.46, 190),
        )
    )
    return merge(
        [
            tub,
            trunk,
            crown,
            *lemons,
            small.flat(kit.rectangle(0.46, 0.46), "bark", 0.465),
            decal(oval(0.09, 0.07, 0, 0.24), "yellow", (0, 0, 0.285)),
        ]
    )


def cherry_tree() -> Mesh:
    mound = turned([(0.94, 0), (0.94, 0.12), (0.84, 0.14)], "stone", segments=18) + turned(
        [(0.85, 0.13), (0.5, 0.2), (0, 0.22)], "grass", segments=18
    )
    trunk = wire(
        [(-0.35, 0.15, -0.3), (-0.45, 0.7, -0.3), (-0.2, 1.2, -0.3), (-0.1, 1.7, -0.3)],
        (0.15, 0.07),
        "bark",
        3,
    )
    trunk += wire([(-0.3, 1, -0.3), (0.15, 1.2, -0.3), (0.5, 1.5, -0.25)], (0.07, 0.04), "bark")
    puffs = (
        (-0.1, 1.78, -0.35, 0.42),
        (0.52, 1.6, -0.25, 0.38),
        (-0.58, 1.5, -0.25, 0.35),
        (0.05, 1.55, 0.05, 0.28),
    )
    crown = (
        bush(size, ("pink", "#ffb9cc")[n % 2], ("white",), 4).scale(1.12, 0.92, 1).move(x, y, z)
        for n, (x, y, z, size) in enumerate(puffs)
    )
    petals = small.scattered(
        9,
        3,
        (-0.5, 0.225, -0.1),
        (0.55, 0.225, 0.55),
        lambda n: small.flat(oval(0.05, 0.035), "blush").rotate(y=n * 40),
    )
    lantern = rod((0.62, 1.3, 0), (0.62, 1.1, 0), 0.008, "bark") + kit.ellipsoid(
        (0.09, 0.11, 0.09), small.LAMPLIGHT, 8
    ).move(0.62, 1.03, 0)
    return merge([mound, trunk, *crown, petals, lantern])
