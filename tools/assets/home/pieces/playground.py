"""Large things to climb on and hide in."""

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import bevelled, deeper, hoop, paler, plump, wire
from tools.assets.home.pieces.toys import CARDBOARD
from tools.assets.kit import Mesh, merge
from tools.assets.parts import ball, decal, heart, plaque
from tools.assets.purr_clean.knickknacks import fish_drawing
from tools.assets.settings.forms import (
    arch,
    bead,
    oblong,
    oval,
    post,
    ring,
    rod,
    star,
    striped,
    turned,
)


def rocking_fish() -> Mesh:
    rocker = wire([(-0.88, 0.28, 0.3), (0, 0.05, 0.3), (0.88, 0.28, 0.3)], 0.05, "wood", 5)
    rocker += rod((0.4, 0.11, 0.3), (0.25, 0.5, 0.1), 0.04, "wood_dark").mirrored()
    body = (
        kit.ellipsoid((0.62, 0.33, 0.27), "orange", 16)
        .move(0.1, 0.63)
        .shade("butter", lambda x, y, z: (0.6 - y) * 4)
    )
    tail = plaque(
        kit.rounded([(-0.35, 0.63), (-0.92, 1.08), (-0.76, 0.68), (-0.92, 0.36)], 0.1, 2),
        0.1,
        "coral",
    )
    side = ball((0.09, 0.09, 0.04), "white", (0.48, 0.72, 0.19)) + bead(
        0.045, "ink", (0.5, 0.72, 0.215)
    )
    side += plaque(heart(0.14), 0.04, "coral").rotate(z=80).move(0.1, 0.52, 0.27) + rocker
    saddle = kit.ellipsoid((0.3, 0.1, 0.26), "teal", 12).move(0, 0.89)
    lips = hoop(0.055, 0.03, "red").rotate(z=90).move(0.72, 0.61)
    handle = rod((0.4, 0.85, 0), (0.45, 1.1, 0), 0.03, "wood") + rod(
        (0.45, 1.1, -0.16), (0.45, 1.1, 0.16), 0.035, "red"
    )
    return body + tail + side + side.scale(1, 1, -1) + saddle + lips + handle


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


def toy_train() -> Mesh:
    sleepers = kit.prism(oblong(0.3, 0.08, 0.78), 0.03, "wood", 0).move(y=0.015).around(18)
    rails = merge(
        kit.torus(radius, 0.018, "steel_dark", 22, 3).move(y=0.04) for radius in (0.7, 0.86)
    )
    wheel = kit.cylinder(0.07, 0.3, "ink", 0, 8).rotate(x=90).move(0.13, 0.11).mirrored()
    engine = bevelled((0.22, 0.32, 0.26), "red", (-0.14, 0.12, 0)) + bevelled(
        (0.3, 0.05, 0.32), "navy", (-0.14, 0.44, 0)
    )
    engine += post(0.11, 0.32, "green").rotate(z=-90).move(-0.04, 0.24) + post(
        0.04, 0.18, "yellow", (0.18, 0.32, 0), top=0.07
    )
    engine += (
        decal(oblong(0.12, 0.11, -0.14, 0.34), "sky", (0, 0, 0.135))
        + bead(0.06, "white", (0.15, 0.58, 0))
        + bead(0.08, "white", (0.04, 0.68, 0))
    )
    fish = bevelled((0.42, 0.16, 0.26), "blue", (0, 0.12, 0)) + small.small_fish(
        0.15, "orange"
    ).move(0.03, 0.34)
    wool = (
        bevelled((0.42, 0.16, 0.26), "yellow", (0, 0.12, 0))
        + bead(0.1, "pink", (0.1, 0.32, 0)).mirrored()
    )
    cars = (
        (car + wheel).move(z=0.78).rotate(y=turn)
        for car, turn in ((engine, 20), (fish, -20), (wool, -58))
    )
    tree = post(0.04, 0.14, "bark") + post(0.17, 0.4, "leaf", (0, 0.12, 0), top=0.02)
    return merge(
        [
            sleepers,
            rails,
            *cars,
            tree.move(0.8, 0, -0.8),
            tree.scale(0.8).move(-0.82, 0, -0.8),
            small.flat(kit.circle(0.62, 18), "grass", 0.03),
        ]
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


def rocket() -> Mesh:
    profile = [
        (0.3, 0.2),
        (0.48, 0.45),
        (0.56, 0.9),
        (0.52, 1.3),
        (0.42, 1.62),
        (0.25, 1.9),
        (0.03, 2.12),
        (0, 2.12),
    ]
    hull = turned(profile, "white", segments=18).paint("red", lambda x, y, z: y > 1.62)
    fin = plaque(
        kit.rounded([(0.45, 1), (0.88, 0.5), (0.9, 0), (0.66, 0.3), (0.35, 0.4)], 0.09, 2),
        0.1,
        "red",
    )
    porthole = ring(0.19, 0.045, "brass") + decal(oval(0.19, 0.19), "sky", (0, 0, 0.02))
    nozzle = post(0.36, 0.24, "steel_dark", top=0.24) + hoop(0.425, 0.03, "brass", (0, 1.62, 0))
    ship = (
        hull
        + fin.mirrored()
        + fin.rotate(y=90).scale(1, 1, 0.75)
        + porthole.rotate(x=-9).move(0, 1.3, 0.53)
        + nozzle
        + star(0.1, "yellow", (0, 2.13, 0))
    )
    craters = merge(
        hoop(size, 0.025, "#e8c860").rotate(x=tilt).move(x, y, z)
        for x, y, z, size, tilt in ((-0.25, 0.3, 0.22, 0.08, 40), (0.2, 0.26, 0.31, 0.06, 55))
    )
    moon = turned([(0.45, 0), (0.43, 0.18), (0.3, 0.35), (0, 0.41)], "butter") + craters
    return ship.move(z=-0.3) + moon.move(z=0.53)
