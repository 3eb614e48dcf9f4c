"""A carpenter's shed, with its tools on the wall."""

import numpy as np

from tools.assets.kit import (
    Mesh,
    Node,
    capsule,
    circle,
    cylinder,
    ellipsoid,
    lathe,
    merge,
    prism,
    rounded,
    rounded_box,
    torus,
    tube,
)
from tools.assets.settings.forms import GLOW, bead, sag, strung
from tools.assets.settings.indoors.room import SEAT, Room, ledge, shelf, standing


def _flat(outline: object, depth: float, color: str, *holes: object) -> Mesh:
    loops = [np.asarray(hole) for hole in holes]
    return prism(np.asarray(outline), depth, color, depth * 0.3, holes=loops).rotate(x=90)


def _stud(x: float, y: float, z: float, radius: float = 0.08) -> Mesh:
    return ellipsoid((radius, radius, radius / 2), "brass", segments=10).move(x, y, z)


def _rail() -> Mesh:
    return rounded_box((4.4, 0.62, 0.2), "wood", 0.09) + _stud(2, 0, 0.1) + _stud(-2, 0, 0.1)


def _saw() -> Mesh:
    teeth = [
        (-0.02 + 0.62 * step / 44 + 0.11 * (step % 2), -5.3 + 4.7 * step / 44) for step in range(45)
    ]
    blade = _flat([(-0.62, -0.6), (-0.62, -5.15), *teeth], 0.02, "steel_light")
    blade = blade.shade("steel_dark", lambda x, y, z: np.clip(-y / 9 - x / 4, 0, 1))
    grip = [(-0.72, -1.15), (0.1, -1.25), (0.76, -0.6), (0.6, 0.1), (0.82, 0.95), (-0.62, 1.05)]
    opening = rounded([(-0.3, 0.1), (0.28, 0.05), (0.36, 0.58), (-0.28, 0.62)], 0.2)
    handle = _flat(rounded(grip, 0.3), 0.3, "coral", opening)
    return merge([blade, handle, _stud(-0.35, -0.75, 0.15), _stud(0.2, -0.6, 0.15)])


def _hammer() -> Mesh:
    shaft = lathe(
        [(0, -3.6), (0.2, -3.5), (0.2, -2), (0.13, -0.9), (0.15, 0.75), (0, 0.8)], "wood_pale"
    )
    grip = capsule(0.25, 1.8, "blue").move(y=-2.8)
    face = cylinder(0.3, 0.34, "steel_light", bevel=0.07).rotate(z=90).move(-0.72, 0.42)
    neck = cylinder(0.19, 0.5, "steel").rotate(z=90).move(-0.45, 0.42)
    eye = rounded_box((0.58, 0.64, 0.5), "steel", 0.1).move(y=0.4)
    claw = tube(
        [(0.15, 0.46, 0), (0.5, 0.46, 0), (0.8, 0.3, 0), (1, 0.02, 0)], [0.22, 0.05], "steel"
    )
    return merge([shaft, grip, face, neck, eye, claw])


def _try_square() -> Mesh:
    blade = rounded_box((3.4, 0.5, 0.06), "steel_light", 0.02).move(-0.35, -1.75)
    marks = (
        rounded_box((0.025, 0.14 if n % 4 else 0.26, 0.02), "slate", 0.005, steps=1).move(
            0.7 - 0.16 * n, -1.57 if n % 4 else -1.63, 0.035
        )
        for n in range(17)
    )
    stock = _flat(
        rounded([(0.9, -2.05), (1.5, -2.05), (1.5, 0.4), (0.9, 0.4)], 0.1),
        0.24,
        "leaf",
        circle(0.11) + np.array([1.2, 0.1]),
    )
    return merge([blade, *marks, stock, _stud(1.2, -1.8, 0.12), _stud(1.2, -1.45, 0.12)])


def _spirit_level() -> Mesh:
    body = rounded_box((3.7, 0.62, 0.3), "yellow", 0.08)
    caps = (rounded_box((0.24, 0.68, 0.36), "slate", 0.08).move(x) for x in (-1.8, 1.8))
    window = rounded_box((1.0, 0.4, 0.1), "slate", 0.045).move(z=0.13)
    vial = capsule(0.125, 0.86, "grass").rotate(z=90).move(z=0.16)
    bubble = ellipsoid((0.13, 0.07, 0.04), "white").move(0.05, 0.02, 0.27)
    marks = (torus(0.122, 0.012, "ink").rotate(z=90).move(x, 0, 0.16) for x in (-0.19, 0.19))
    eyes = (
        (torus(0.13, 0.04, "slate") + cylinder(0.13, 0.04, "grass")).rotate(x=90).move(x, 0, 0.16)
        for x in (-1.15, 1.15)
    )
    return merge([body, *caps, window, vial, bubble, *marks, *eyes])


def _screwdriver(color: str, length: float) -> Mesh:
    grip = [(0, -0.75), (0.2, -0.72), (0.25, -0.55), (0.17, -0.35), (0.28, -0.05), (0.29, 0.7)]
    handle = lathe([*grip, (0.2, 0.9), (0, 0.95)], color)
    band = torus(0.27, 0.035, "cream").move(y=0.1)
    rod = [(0, -length), (0.085, 0.22 - length), (0.06, 0.4 - length), (0.06, 0), (0, 0)]
    return merge([handle, band, band.move(y=0.42), lathe(rod, "steel_light", 12).move(y=-0.7)])


def _pencil() -> Mesh:
    body = cylinder(0.15, 2.2, "yellow", segments=6)
    tip = lathe([(0, -1.6), (0.05, -1.44), (0.051, -1.43), (0.14, -1.1)], "wood_pale", 12)
    tip = tip.paint("ink", where=lambda x, y, z: y < -1.435)
    end = capsule(0.14, 0.6, "pink").move(y=1.3) + cylinder(0.16, 0.24, "steel").move(y=1.15)
    return merge([body, tip, end])


def _plant() -> Mesh:
    pot = lathe([(0, 0), (0.42, 0), (0.56, 0.8), (0.64, 0.82), (0.64, 1.05), (0, 1.05)], "coral")
    leaves = (
        ellipsoid((0.24, 0.62, 0.1), "leaf" if n % 2 else "leaf_dark")
        .move(y=0.85 - 0.06 * abs(n))
        .rotate(z=24 * n)
        .move(0, 0.8, 0.1 * (n % 2) - 0.02 * abs(n))
        for n in range(-3, 4)
    )
    return merge([pot, *leaves])


def _tin(color: str, size: float) -> Mesh:
    can = cylinder(0.52, 1.15, "steel_light", bevel=0.05).move(y=0.575)
    label = cylinder(0.535, 0.7, color).move(y=0.55)
    badge = ellipsoid((0.24, 0.2, 0.08), "cream").move(0, 0.55, 0.5)
    return merge([can, label, badge, torus(0.52, 0.05, "steel").move(y=1.13)]).scale(size)


def build() -> Room:
    left = [
        _rail().move(y=10.4),
        _saw().rotate(z=2).move(-0.95, 9.7, 0.4),
        _try_square().rotate(z=-8).move(0.35, 4.5, 0.15),
        standing((_tin("blue", 1.0), 1.2, (-1.4, 0)), (_tin("red", 0.7), 1.2, (-0.1, 0))),
    ]
    drivers = (
        _screwdriver(color, length).move(x, 9.95, 0.45)
        for color, length, x in (("red", 2.0, -1.35), ("brass", 1.6, -0.45), ("teal", 1.2, 0.45))
    )
    right = [
        _rail().move(y=10.4),
        *drivers,
        _pencil().rotate(z=3).move(1.35, 9.25, 0.4),
        shelf(4.6, "wood", 0, SEAT[1]),
        standing((_plant(), 0.85, (1.45, SEAT[1]))),
    ]
    bulb = bead((0.14, 0.19, 0.14), GLOW, (0, -0.22, 0)).finish("unlit")
    return Room(
        left=merge(left),
        right=merge(right),
        mantel=standing((_spirit_level(), 0.85, (-0.7, 0.28)), (_tin("teal", 1.0), 1, (1.6, 0))),
        garland=strung(sag((-4, -0.1, 0), (4, -0.1, 0), 0.7, 8), [bulb], "slate"),
        floor=ledge("wood", "wood_dark", 4),
        moving_left=[Node("Hammer", _hammer().move(y=-0.4), at=(1.15, 10, 0.45))],
    )
