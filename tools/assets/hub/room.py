"""The workshop itself. The bench's top is at y = 0, and the wall's face at z = WALL."""

import numpy as np

from tools.assets.kit import (
    Mesh,
    cylinder,
    ellipsoid,
    merge,
    mix,
    prism,
    rounded,
    rounded_box,
    tube,
)

WALL = -2.6
_FRONT = 3.0
_WIDTH = 44
_STRIPES = (mix("mint", "white", 0.1), mix("mint", "white", 0.38))


def room() -> Mesh:
    stripes = merge(
        prism([(-0.4, -15), (0.4, -15), (0.4, 15), (-0.4, 15)], 0.002, _STRIPES[index % 2], 0)
        .rotate(x=90)
        .move(index * 0.8, 9, WALL)
        for index in range(-28, 29)
    )
    backboard = rounded_box((_WIDTH, 0.7, 0.2), "cream", 0.05).move(0, 0.3, WALL + 0.05)
    depth = (_FRONT - WALL) / 5
    boards = merge(
        rounded_box((_WIDTH, 0.45, depth), mix("wood_light", "wood_pale", share), 0.035).move(
            0, -0.225, WALL + depth * (index + 0.5)
        )
        for index, share in enumerate((0.2, 0.55, 0.3, 0.65, 0.35))
    )
    cabinet = rounded_box((_WIDTH, 9, 5), "wood").move(0, -4.9, _FRONT - 2.85)
    colors = ("blush", "sky", "butter", "lavender", "mint")
    drawers = merge(
        _drawer(colors[(column + 2 * row) % 5]).move(column * 3.3, -1.25 - row * 1.4, _FRONT - 0.32)
        for column in range(-6, 7)
        for row in range(4)
    )
    return stripes + backboard + boards + cabinet + drawers


def _drawer(color: str) -> Mesh:
    knob = ellipsoid((0.2, 0.2, 0.15), "brass", 10).move(z=0.2)
    return rounded_box((3.05, 1.2, 0.22), color, 0.09) + knob


def window() -> Mesh:
    """Stands against the wall, centred on its origin."""
    width, height = 4.2, 3.2
    sky = rounded_box((width, height, 0.04), "sky", 0.01, 1)
    sky = sky.shade("white", lambda x, y, z: 0.35 - y / height * 0.7)

    def hill(color: str, phase: float, top: float, z: float) -> Mesh:
        across = np.linspace(width / 2, -width / 2, 16)
        ridge = [(x, top + 0.25 * np.sin(x * 1.2 + phase)) for x in across]
        outline = [(-width / 2, -height / 2), (width / 2, -height / 2), *ridge]
        return prism(outline, 0.02, color, 0.004, steps=1).rotate(x=90).move(z=z)

    def disc(radius: float, color: str, x: float, y: float) -> Mesh:
        return ellipsoid((radius, radius, 0.02), color).move(x, y, 0.04)

    cloud = (
        disc(0.25, "white", -0.3, 0) + disc(0.34, "white", 0, 0.1) + disc(0.24, "white", 0.33, 0)
    )
    view = sky + disc(0.4, "butter", 0.85, 0.75) + cloud.move(-0.8, 0.7)
    view += hill("mint", 0.5, -0.5, 0.05) + hill("grass", 3.2, -0.95, 0.08)
    frame = rounded_box((0.22, height + 0.3, 0.3), "white").move(width / 2, 0, 0.1).mirrored()
    frame += rounded_box((width + 0.3, 0.22, 0.3), "white").move(0, height / 2, 0.1)
    frame += rounded_box((0.11, height, 0.16), "white").move(z=0.1)
    frame += rounded_box((width, 0.11, 0.15), "white").move(z=0.1)
    frame += rounded_box((width + 0.9, 0.22, 0.8), "white").move(0, -height / 2, 0.3)
    rod = cylinder(0.06, width + 1.6, "wood_dark").rotate(z=90)
    rod += ellipsoid(0.15, "wood_dark", 10).move(width / 2 + 0.8).mirrored()
    return view.finish("unlit") + frame + rod.move(0, 1.85, 0.42) + _curtain().mirrored()


def _curtain() -> Mesh:
    folds = merge(
        tube(
            rounded(
                [(x, 1.8, 0.42), (x + 0.08, 0.6, 0.42), (tie, -0.4, 0.42), (hem, -1.3, 0.42)],
                0.45,
                closed=False,
            ),
            [0.17, 0.16, 0.08, 0.14],
            mix("pink", "blush", 0.3 + 0.4 * (index % 2)),
        )
        for index in range(4)
        for x, tie, hem in [(1.7 + 0.28 * index, 2.3 + 0.08 * index, 2.15 + 0.17 * index)]
    )
    return folds + rounded_box((0.58, 0.14, 0.32), "butter", 0.06).move(2.4, -0.42, 0.42)


def ledge() -> Mesh:
    """A deep wall shelf for two toys. Its origin is on its top, at the wall."""
    board = rounded_box((7.2, 0.3, 2.7), "wood_light", 0.08).move(0, -0.15, 1.35)
    outline = rounded([(0, 0), (0, -1.2), (0.3, -1.2), (0.6, -0.5), (1.9, -0.25), (1.9, 0)], 0.15)
    bracket = prism(outline, 0.22, "wood").rotate(x=90).rotate(y=-90).move(3.1, -0.3)
    return board + bracket.mirrored()


def bunting() -> Mesh:
    half = 3.6

    def sag(x: float) -> float:
        return 0.75 * ((x / half) ** 2 - 1)

    cord = tube([(x, sag(x), 0) for x in np.linspace(-half, half, 15)], 0.025, "cream", 6)
    outline = rounded([(-0.3, 0), (0, -0.66), (0.3, 0)], 0.07)
    colors = ("pink", "yellow", "blue", "coral", "purple")
    flags = merge(
        prism(outline, 0.03, mix(colors[index % 5], "white", 0.2), 0.01, steps=1)
        .rotate(x=90)
        .rotate(z=np.degrees(np.arctan(1.5 * x / half**2)))
        .move(x, sag(x))
        for index, x in enumerate(np.linspace(-3.1, 3.1, 9))
    )
    return cord + flags + ellipsoid(0.09, "brass", 8).move(half).mirrored()
