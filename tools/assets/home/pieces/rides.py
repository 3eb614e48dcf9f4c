"""Things that go somewhere, if a cat pretends."""

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import bevelled, hoop, plump, wire
from tools.assets.kit import Mesh, merge
from tools.assets.kit.mesh import Floats
from tools.assets.parts import ball, decal, heart, plaque
from tools.assets.settings.forms import (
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


def sailing_boat() -> Mesh:
    def deck(y: float, size: float) -> Floats:
        half = kit.spline([(-0.85, 0.26), (-0.3, 0.42), (0.4, 0.34), (0.95, 0.01)], 3)
        loop = np.vstack([half, half[::-1] * (1, -1)]) * size
        return np.column_stack(
            [loop[:, 0], y + 0.12 * y * np.maximum(loop[:, 0], 0) * 3, loop[:, 1]]
        )

    levels = (
        (0, 0.66),
        (0.16, 0.86),
        (0.3, 0.95),
        (0.38, 0.98),
        (0.48, 1),
        (0.48, 0.88),
        (0.3, 0.84),
        (0.3, 0),
    )
    ship = kit.loft([deck(y, size) for y, size in levels], "navy")
    inside = np.arange(len(ship.points)) > len(ship.points) * 0.7
    ship = ship.paint("white", lambda x, y, z: y / (1 + 0.36 * np.maximum(x, 0)) > 0.29)
    ship = ship.paint("wood", lambda x, y, z: (y / (1 + 0.36 * np.maximum(x, 0)) > 0.39) | inside)
    mast = rod((0.25, 0.3, -0.1), (0.25, 1.9, -0.1), 0.035, "wood_dark")
    sail = plaque([(0.32, 0.7), (0.92, 0.72), (0.32, 1.7)], 0.04, "cream", (0, 0, -0.1))
    sail += small.small_fish(0.11, "coral").scale(1, 1, 0.3).move(0.55, 0.95, -0.07)
    flag = plaque([(0.24, 1.66), (0.24, 1.88), (-0.15, 1.77)], 0.03, "red", (0, 0, -0.1))
    buoy = (
        striped(kit.torus(0.1, 0.04, "white", 16, 5), "red", 8).rotate(x=90).move(-0.25, 0.28, 0.43)
    )
    return ship + mast + sail + flag + buoy + plump((0.8, 0.12, 0.56), "coral", (-0.3, 0.29, 0))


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
