"""Large things to climb on and hide in."""

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import bevelled, deeper, hoop, paler, plump, wire
from tools.assets.home.pieces.toys import CARDBOARD
from tools.assets.kit import Mesh, merge
from tools.assets.parts import ball, decal, plaque
from tools.assets.purr_clean.faces import cheeks, eyes
from tools.assets.purr_clean.knickknacks import fish_drawing
from tools.assets.settings.forms import (
    arch,
    bead,
    oblong,
    post,
    rod,
    star,
    striped,
    turned,
)


def play_tent() -> Mesh:
    wall = striped(
        turned([(0.86, 0), (0.8, 1.1), (0.76, 1.1), (0.82, 0)], "white", segments=16), "red", 16
    )
    middle = wall.points.mean(axis=1)
    wall = small.only(wall, (middle[:, 2] < 0) | (abs(middle[:, 0]) > 0.6))
    roof = striped(
        turned([(0.92, 1.1), (0.45, 1.4), (0.04, 1.85)], "white", segments=16), "red", 16
    )
    scallops = (
        decal(small.arc(0.18, 180, 360, 6) * (1, 0.7), "yellow", (0, 1.11, 0.905))
        .rotate(y=11.25)
        .around(16)
    )
    flap = wire(
        [(0.42, 1.05, 0.68), (0.6, 0.5, 0.62), (0.62, 0.1, 0.64)], (0.14, 0.05, 0.1), "blue"
    ).mirrored()
    flag = rod((0, 1.8, 0), (0, 2.18, 0), 0.02, "brass") + plaque(
        [(0, 1.96), (0.36, 2.07), (0, 2.18)], 0.03, "blue"
    )
    return (
        wall
        + roof
        + scallops
        + flap
        + flag
        + post(0.95, 0.08, "butter")
        + bead(0.07, "brass", (0, 1.86, 0))
    )


def cat_tree() -> Mesh:
    def daisy(color: str, x: float, y: float) -> Mesh:
        petals = kit.ellipsoid((0.16, 0.05, 0.12), color, 8).move(0.32).around(8)
        stem = turned(
            [(0.09 + 0.014 * (n % 2), h) for n, h in enumerate(np.linspace(0.1, y - 0.08, 13))],
            "leaf",
            segments=8,
        )
        return (
            stem + (petals + kit.ellipsoid((0.28, 0.07, 0.28), "yellow", 12)).move(y=y - 0.06)
        ).move(x)

    leaves = small.blade(0.5, "leaf_dark").rotate(x=40, y=-70).move(0.48, 0.9) + small.blade(
        0.42, "leaf_dark"
    ).rotate(x=45, y=60).move(0.52, 0.45)
    bee = (
        ball((0.1, 0.075, 0.075), "yellow")
        + hoop(0.07, 0.018, "ink").rotate(z=90)
        + bead((0.04, 0.06, 0.02), "white", (0, 0.1, 0))
    )
    toy = rod((0.8, 1.62, 0.2), (0.8, 1.1, 0.2), 0.008, "cream") + bee.move(0.8, 1.05, 0.2)
    return (
        plump((1.8, 0.14, 0.86), "grass")
        + daisy("pink", -0.5, 0.95)
        + daisy("white", 0.5, 1.7)
        + leaves
        + toy
    )


def slide() -> Mesh:
    run = kit.spline([(-0.35, 1.15), (-0.05, 1.05), (0.5, 0.45), (1, 0.16), (1.38, 0.14)], 3)
    chute = plaque(np.vstack([run, run[::-1] - (0.02, 0.08)]), 0.62, "yellow")
    edge = kit.tube(
        np.column_stack([run + np.array([0, 0.04]), np.full(len(run), 0.33)]), 0.055, "coral", 6
    )
    side = (
        edge
        + rod((-0.4, 0.04, 0.34), (-0.4, 1.55, 0.34), 0.052, "teal")
        + rod((-1.4, 0.04, 0.34), (-1, 1.2, 0.34), 0.052, "teal")
    )
    side += wire([(-1, 1.2, 0.34), (-0.92, 1.52, 0.34), (-0.4, 1.55, 0.34)], 0.04, "teal") + bead(
        0.08, "red", (-0.4, 1.6, 0.34)
    )
    steps = (
        bevelled((0.2, 0.05, 0.66), "wood_light", (-1.4 + 0.345 * y, y, 0))
        for y in (0.25, 0.55, 0.85)
    )
    deck = bevelled((0.74, 0.1, 0.74), "wood_light", (-0.68, 1.1, 0))
    return merge(
        [
            chute,
            side,
            side.scale(1, 1, -1),
            *steps,
            deck,
            post(0.06, 0.12, "teal", (1.2, 0, 0)),
            star(0.12, "pink", (-0.7, 1.1, 0.39)),
        ]
    )


def toy_castle() -> Mesh:
    def tower(x: float, height: float) -> Mesh:
        shaft = turned(
            [(0.4, 0), (0.38, height - 0.16), (0.46, height - 0.1), (0.46, height), (0, height)],
            paler(CARDBOARD, 0.2),
            segments=12,
        )
        window = decal(arch(0.18, 0.32), "navy", (0, height * 0.5, 0.395))
        return (shaft + window).move(x)

    merlon = kit.prism(oblong(0.2, 0.08), 0.16, CARDBOARD, 0)
    keep = bevelled((1.6, 1.1, 1.2), CARDBOARD, (0, 0, -0.1))
    merlons = merge(
        merlon.move(x, 1.17, z) for x in (-0.45, -0.15, 0.15, 0.45) for z in (0.45, -0.65)
    )
    merlons += merlon.move(0, 1.57, 0.41).around(7).move(1)
    spire = striped(
        turned([(0.49, 1.25), (0.2, 1.62), (0.01, 2)], "pink", segments=12), "blush", 12
    ).move(-1)
    flag = plaque([(-1, 1.98), (-0.68, 2.08), (-1, 2.19)], 0.03, "teal") + rod(
        (-1, 1.9, 0), (-1, 2.18, 0), 0.015, "bark"
    )
    bricks = merge(
        decal(oblong(0.17, 0.08, x, y), deeper(CARDBOARD, 0.15))
        for x, y in ((-0.48, 0.3), (0.5, 0.5), (0.45, 0.16), (-0.42, 0.82))
    )
    gate = small.layered(
        decal(arch(0.72, 0.8), "cream") + bricks,
        decal(arch(0.58, 0.72), "#5d4560"),
        fish_drawing(0.12, "coral").move(0.02, 0.94),
        z=0.505,
    )
    bridge = (
        bevelled((0.62, 0.05, 0.46), "wood_dark", (0, 0.01, 0.73))
        + rod((0.29, 0.06, 0.92), (0.36, 0.7, 0.5), 0.012, "cream").mirrored()
    )
    moat = small.flat(kit.rectangle(2.9, 1.9, 0.6), "sky", 0.045)
    return (
        keep
        + merlons
        + tower(1, 1.5)
        + tower(-1, 1.3)
        + spire
        + flag
        + gate
        + bridge.move(y=0.03)
        + moat
    )


def tunnel() -> Mesh:
    section = [
        (0.3, -0.17),
        (0.36, -0.17),
        (0.42, -0.07),
        (0.42, 0.07),
        (0.36, 0.17),
        (0.3, 0.17),
        (0.3, -0.17),
    ]
    rings = (
        kit.lathe(section, ("grass", "leaf")[index % 2], 14, 70)
        .rotate(z=90)
        .rotate(y=turn)
        .move(x, 0.43, z)
        for index, (x, z, turn) in enumerate(
            ((-0.36, -0.04, -8), (-0.04, -0.06, 0), (0.28, -0.05, -8), (0.58, 0.02, -24))
        )
    )
    feeler = rod((0.1, 0.3, 0), (0.18, 0.56, 0), 0.016, "ink") + bead(0.055, "red", (0.18, 0.58, 0))
    grin = wire([(-0.08, -0.08, 0.35), (0, -0.13, 0.345), (0.08, -0.08, 0.35)], 0.014, "ink")
    head = (
        kit.ellipsoid(0.36, "yellow", 14)
        + eyes(0.13, 0.06, 0.325)
        + cheeks(0.23, -0.06, 0.26)
        + grin
        + feeler.mirrored()
    )
    feet = (bead((0.08, 0.06, 0.09), "orange", (x, 0.06, 0.28)) for x in (-0.3, 0, 0.3))
    spots = (bead((0.06, 0.06, 0.02), "butter", (x, 0.5, 0.365)) for x in (-0.04, 0.24))
    return merge([*rings, head.move(-0.62, 0.42, 0.08), *feet, *spots])
