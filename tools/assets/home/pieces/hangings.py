"""What hangs on a wall. Each is centred on the origin, with its back at z = 0."""

from itertools import cycle

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import bevelled, blade, layered, stroke, wire
from tools.assets.kit import Mesh, merge
from tools.assets.parts import decal, heart, plaque
from tools.assets.purr_clean.knickknacks import bow, fish_drawing
from tools.assets.settings.forms import arch, bead, oblong, oval, ring, rod


def fish_picture() -> Mesh:
    frame = (
        kit.prism(oblong(1, 0.76), 0.08, "brass", 0.02, [oblong(0.82, 0.58)], 1)
        .rotate(x=90)
        .move(z=0.04)
    )
    corners = merge(bead(0.07, "brass", (x, y, 0.07)) for x in (-0.46, 0.46) for y in (-0.34, 0.34))
    crown = decal(
        [
            (0.03, 0.1),
            (0.19, 0.08),
            (0.23, 0.22),
            (0.16, 0.17),
            (0.13, 0.25),
            (0.09, 0.18),
            (0.03, 0.24),
        ],
        "yellow",
    )
    picture = layered(
        decal(oblong(0.86, 0.62), "teal"),
        fish_drawing(0.26, "coral").move(0.05, -0.04),
        crown,
        z=0.03,
    )
    string = stroke([(-0.25, 0.36), (0, 0.58), (0.25, 0.36)], 0.02, "bark").move(z=0.02) + bead(
        0.035, "steel_dark", (0, 0.58, 0.035)
    )
    return (frame + corners + picture + string).move(y=-0.08)


def wreath() -> Mesh:
    leaves = (
        blade(0.26, ("leaf", "leaf_dark", "grass")[n % 3], 0.32)
        .rotate(z=(-25, 30)[n % 2])
        .move(0.36, 0, 0.07)
        .rotate(z=n * 18)
        for n in range(20)
    )
    flowers = (
        small.bloom(0.1, color).move(0.37, 0, 0.2).rotate(z=turn)
        for turn, color in zip(
            range(-35, 230, 42), cycle(("pink", "white", "lavender")), strict=False
        )
    )
    return merge(
        [
            ring(0.36, 0.07, "leaf_dark", (0, 0, 0.07)),
            *leaves,
            *flowers,
            bow(0.22, "red").move(0, -0.34, 0.18),
        ]
    )


def kite() -> Mesh:
    tips = [(0, 0.34), (-0.3, 0.08), (0, -0.42), (0.3, 0.08)]
    panels = (
        plaque([(0, 0.08), tips[n], tips[(n + 1) % 4]], 0.03, color, (0, 0, 0.03))
        for n, color in enumerate(("red", "yellow", "blue", "white"))
    )
    spars = rod((0, 0.35, 0.06), (0, -0.43, 0.06), 0.012, "wood_dark") + rod(
        (-0.31, 0.08, 0.06), (0.31, 0.08, 0.06), 0.012, "wood_dark"
    )
    path = [
        (-0.05, -0.2, 0.03),
        (-0.26, -0.2, 0.03),
        (-0.36, -0.38, 0.03),
        (-0.05, -0.46, 0.03),
        (0.3, -0.42, 0.03),
    ]
    ribbon = plaque([(0, 0.012), (0.06, 0.07), (0.06, -0.07), (0, -0.012)], 0.02, "pink").mirrored()
    ribbons = (
        ribbon.paint(color).rotate(z=70).move(*at)
        for at, color in zip(path[1:], ("green", "pink", "purple", "orange"), strict=True)
    )
    return merge(
        [
            merge([*panels, spars]).rotate(z=-28).move(0.15, 0.17),
            wire(path, 0.01, "slate", 3),
            *ribbons,
        ]
    )


def cat_clock() -> Mesh:
    face = plaque(kit.circle(1, 24) * (0.42, 0.36), 0.1, "coral", (0, 0.08, 0.05))
    ear = plaque(
        kit.rounded([(0.1, 0.38), (0.4, 0.2), (0.38, 0.56)], 0.05, 2), 0.09, "coral", (0, 0, 0.05)
    )
    ear += decal([(0.24, 0.4), (0.35, 0.33), (0.34, 0.48)], "blush", (0, 0, 0.1))
    whiskers = rod((0.34, 0.04, 0.11), (0.53, 0.08, 0.11), 0.01, "ink") + rod(
        (0.34, -0.02, 0.11), (0.52, -0.07, 0.11), 0.01, "ink"
    )
    hours = merge(decal(oval(0.018, 0.018, 0, 0.23), "slate").rotate(z=30 * n) for n in range(12))
    hands = stroke([(0, 0), (0.15, 0.1)], 0.03, "ink") + stroke([(0, 0), (-0.1, 0.08)], 0.04, "ink")
    dial = layered(
        decal(oval(0.29, 0.28), "cream"), hours + hands, decal(heart(0.04), "red"), z=0.105
    ).move(y=0.08)
    tail = wire(
        [(0, -0.25, 0.05), (0, -0.42, 0.05), (0.12, -0.5, 0.05), (0.22, -0.42, 0.05)],
        0.04,
        "coral",
        3,
    )
    return face + (ear + whiskers).mirrored() + dial + tail


def sun_mirror() -> Mesh:
    rays = (
        plaque(
            [(-0.07, 0.28), (0.07, 0.28), (0, (0.54, 0.45)[n % 2])],
            0.04,
            ("brass", "orange")[n % 2],
            (0, 0, 0.03),
        ).rotate(z=n * 22.5)
        for n in range(16)
    )
    glass = decal(oval(0.29, 0.29), "sky", (0, 0, 0.06)).shade(
        "white", lambda x, y, z: 0.4 + y * 1.5
    )
    glints = stroke([(-0.16, -0.02), (0.04, 0.18)], 0.05, "white") + stroke(
        [(-0.08, -0.1), (0.13, 0.11)], 0.02, "white"
    )
    return merge([*rays, ring(0.3, 0.04, "brass", (0, 0, 0.06)), glass, glints.move(z=0.07)])


def hanging_ivy() -> Mesh:
    bowl = kit.lathe(
        [(0, -0.12), (0.14, -0.08), (0.21, 0.04), (0.21, 0.12), (0, 0.1)], "white", 12
    ).move(z=0.22)
    cords = rod((0.2, 0.1, 0.24), (0, 0.5, 0.06), 0.01, "wood_dark").mirrored() + bead(
        0.04, "brass", (0, 0.5, 0.05)
    )
    parts = [bowl, cords, blade(0.22, "leaf", 0.4).rotate(x=30).around(6).move(0, 0.1, 0.2)]
    for x, drop in ((-0.3, 5), (-0.1, 3), (0.14, 6), (0.33, 4)):
        for n in range(drop):
            leaf = plaque(heart(0.065)[::2], 0.015, ("leaf", "leaf_dark", "grass")[(n + drop) % 3])
            parts.append(
                leaf.rotate(z=(-25, 25)[n % 2]).move(
                    x * min(1, 0.7 + 0.15 * n) + 0.03 * (-1) ** n,
                    0.12 - 0.115 * n,
                    0.46 - abs(x) * 0.4 + 0.004 * n,
                )
            )
    return merge(parts)


def ukulele() -> Mesh:
    half = kit.spline(
        [(0.02, -0.55), (0.22, -0.48), (0.26, -0.3), (0.16, -0.15), (0.19, 0), (0.04, 0.11)], 3
    )
    body = plaque(np.vstack([half, half[::-1] * (-1, 1)]), 0.12, "orange", (0, 0, 0.06))
    neck = bevelled((0.09, 0.45, 0.06), "bark", (0, 0.04, 0.11)) + bevelled(
        (0.14, 0.18, 0.06), "wood", (0, 0.46, 0.11)
    )
    pegs = (
        bead(0.025, "white", (0.09, 0.51, 0.11)) + bead(0.025, "white", (0.09, 0.59, 0.11))
    ).mirrored()
    marks = (
        decal(oval(0.08, 0.08, 0, -0.12), "ink")
        + decal(oblong(0.18, 0.04, 0, -0.38), "bark")
        + small.bloom(0.06, "white").move(0.15, -0.3)
    )
    strings = merge(
        decal(oblong(0.008, 0.88, x, 0.06), "cream", (0, 0, 0.145))
        for x in (-0.03, -0.01, 0.01, 0.03)
    )
    return (body + neck + pegs + marks.move(z=0.125) + strings).rotate(z=-35).move(0.02, -0.03)


def mouse_house() -> Mesh:
    front = plaque(
        [(-0.36, -0.42), (0.36, -0.42), (0.36, 0.14), (0, 0.44), (-0.36, 0.14)],
        0.24,
        "butter",
        (0, 0, 0.12),
    )
    roof = bevelled((0.62, 0.07, 0.34), "coral").rotate(z=-40).move(0.21, 0.25, 0.17).mirrored()
    holes = (
        decal(arch(0.3, 0.4, -0.1, -0.42), "#5d4560")
        + decal(oval(0.09, 0.09, 0, 0.18), "sky")
        + decal(oblong(0.14, 0.16, 0.21, -0.16), "sky")
    )
    ear = (
        bead((0.06, 0.06, 0.02), "steel", (0.08, 0.09, 0))
        + bead((0.035, 0.035, 0.015), "pink", (0.08, 0.09, 0.015))
        + bead(0.014, "ink", (0.035, 0.02, 0.08))
    )
    mouse = (
        kit.ellipsoid(0.09, "steel", 10) + ear.mirrored() + bead(0.02, "pink", (0, -0.02, 0.095))
    )
    cheese = plaque([(0.12, -0.42), (0.32, -0.42), (0.32, -0.3)], 0.1, "yellow", (0, 0, 0.32))
    return (
        front
        + roof
        + holes.move(z=0.245)
        + mouse.move(-0.1, -0.29, 0.28)
        + cheese
        + bevelled((0.9, 0.06, 0.42), "wood", (0, -0.48, 0.21))
    )
