"""A toy shop, with full shelves, a kite and balloons."""

from itertools import pairwise

import numpy as np

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.kit.palette import Color
from tools.assets.parts import box, cord, decal, heart, plaque
from tools.assets.settings import props
from tools.assets.settings.forms import (
    bead,
    oblong,
    oval,
    pennants,
    post,
    rod,
    sag,
    strung,
)
from tools.assets.settings.indoors.room import SEAT, Room, ledge, shelf, standing


def _bear() -> Mesh:
    fur = "#cf9560"
    side = (
        bead(0.22, fur, (0.42, 1.95, 0))
        + bead(0.12, "peach", (0.42, 1.95, 0.15))
        + bead(0.055, "ink", (0.2, 1.62, 0.46))
    )
    side += (
        bead((0.2, 0.36, 0.2), fur, (0.62, 0.75, 0.15))
        + bead(0.29, fur, (0.46, 0.28, 0.4))
        + bead((0.16, 0.18, 0.06), "peach", (0.46, 0.28, 0.66))
    )
    side += plaque([(0, 1.08), (0.32, 0.92), (0.32, 1.24)], 0.1, "red", (0, 0, 0.5))
    face = bead((0.22, 0.17, 0.14), "peach", (0, 1.42, 0.45)) + bead(0.07, "ink", (0, 1.48, 0.58))
    return (
        bead((0.58, 0.64, 0.5), fur, (0, 0.62, 0))
        + bead((0.55, 0.5, 0.5), fur, (0, 1.55, 0))
        + side.mirrored()
        + face
    )


def _blocks() -> Mesh:
    marks = kit.star(5, 0.26, 0.12), oval(0.22, 0.22), heart(0.22)
    places = (-0.42, 0, "blue"), (0.42, 0, "green"), (0, 0.78, "red")
    return kit.merge(
        box((0.78, 0.78, 0.78), color, (x, y, 0), 0.08) + decal(mark, "cream", (x, y + 0.39, 0.4))
        for mark, (x, y, color) in zip(marks, places, strict=True)
    )


def _rings() -> Mesh:
    colors = "purple", "blue", "green", "yellow", "orange"
    stack = (
        kit.torus(0.52 - n * 0.085, 0.17, color, 12, 6).move(y=0.17 + n * 0.3)
        for n, color in enumerate(colors)
    )
    return kit.merge([*stack, bead(0.22, "red", (0, 1.68, 0))])


def _train() -> Mesh:
    wheel = plaque(oval(0.27, 0.27), 0.1, "yellow", (0, 0.27, 0.45)) + bead(
        0.08, "red", (0, 0.27, 0.5)
    )
    engine = (
        rod((0.9, 0.8, 0), (1.6, 0.8, 0), 0.36, "green")
        + box((0.8, 1.15, 0.8), "red", (0.5, 0.3, 0))
        + box((1, 0.14, 0.9), "navy", (0.5, 1.42, 0))
    )
    engine += post(0.12, 0.5, "navy", (1.55, 1.05, 0), top=0.22) + decal(
        oblong(0.42, 0.4, 0.5, 1.08), "cream", (0, 0, 0.41)
    )
    wagon = (
        box((1.5, 0.6, 0.8), "blue", (-1.1, 0.3, 0))
        + bead(0.3, "orange", (-1.4, 1.05, 0))
        + bead(0.3, "pink", (-0.8, 1.05, 0))
    )
    return (
        engine
        + wagon
        + box((3.6, 0.12, 0.5), "wood_dark", (0, 0.3, 0))
        + kit.merge(wheel.move(x) for x in (-1.5, -0.7, 0.5, 1.5))
    )


def _horse() -> Mesh:
    """It rocks about the origin, which is 2 above the floor."""
    rocker = kit.tube(
        [(2 * np.sin(a), -1.9 * np.cos(a), 0) for a in np.linspace(-0.85, 0.85, 9)], 0.1, "red", 6
    )
    legs = rod((0.45, -0.6, 0), (0.95, -1.65, 0), 0.12, "white").mirrored()
    body = (
        rod((-0.5, -0.5, 0), (0.5, -0.5, 0), 0.42, "white")
        + rod((0.6, -0.4, 0), (0.9, 0.45, 0), 0.25, "white")
        + rod((0.9, 0.5, 0), (1.35, 0.25, 0), 0.24, "white")
    )
    hair = cord([(0.9, 0.8, -0.1), (0.55, 0.5, -0.1), (0.35, -0.1, -0.1)], 0.15, "orange") + cord(
        [(-0.9, -0.4, 0), (-1.25, -0.5, 0), (-1.35, -1, 0)], 0.12, "orange"
    )
    return (
        rocker
        + legs
        + body
        + hair
        + box((0.6, 0.5, 0.9), "teal", (-0.1, -0.52, 0), 0.12)
        + bead(0.05, "ink", (1.05, 0.52, 0.23))
    )


def _drum(color: Color, radius: float) -> Mesh:
    """It is 1.8 high."""
    lacing = [
        (radius * 1.02 * np.cos(a), (0.25, 1.55)[n % 2], radius * 1.06 * np.sin(a))
        for n, a in enumerate(np.linspace(0, np.pi, 9))
    ]
    laces = kit.merge(rod(a, b, 0.04, "cream") for a, b in pairwise(lacing))
    return (
        post(radius, 1.8, color)
        + post(radius + 0.07, 0.25, "yellow")
        + post(radius + 0.07, 0.25, "yellow", (0, 1.55, 0))
        + laces
    ).scale(1, 1, 0.5)


def _kite() -> Mesh:
    corners = (0, 1.1), (0.95, 0), (0, -1.6), (-0.95, 0)
    panels = (
        plaque([(0, 0), corners[n - 1], corners[n]], 0.05, color)
        for n, color in enumerate(("teal", "yellow", "teal", "yellow"))
    )
    bow = plaque([(0, 0), (0.24, 0.14), (0.24, -0.14)], 0.04, "red").mirrored()
    return kit.merge(panels) + strung(
        kit.spline([(0, -1.6, 0), (0.3, -2.1, 0), (0, -2.6, 0), (0.3, -3.1, 0)], 1), [bow], "white"
    )


def build() -> Room:
    left = [
        *(shelf(5, "white", 0, y) for y in (3.9, 6.5, 9.2)),
        standing(
            (_train(), 1.1, (0, 3.9)), (_blocks(), 1.05, (-1.3, 6.5)), (_rings(), 0.95, (1.3, 6.5))
        ),
        standing((_bear(), 1.1, (0.9, 9.2)), (props.sailboat("blue", "red"), 0.65, (-1.2, 9.2))),
    ]
    right = standing((_drum("blue", 1.6), 1, (SEAT[0], 0)), (_drum("red", 1.3), 1, (SEAT[0], 1.8)))
    checks = kit.merge(
        decal(oblong(0.7, 0.7, x * 1.4 + row * 0.7, -0.65 - row * 0.7), "cream", (0, 0, 1.42))
        for x in range(-16, 16)
        for row in range(2)
    )
    return Room(
        left=kit.merge(left),
        right=right
        + _kite().rotate(z=14).move(-1.3, 10.2, 0.2)
        + box((0.5, 0.5, 0.5), "purple", (1.6, 0, 0.5))
        + rod((1.6, 0.4, 0.5), (1.6, 4.2, 0.5), 0.015, "cream"),
        mantel=standing(
            (_blocks(), 0.85, (-1.7, 0)), (_bear(), 0.78, (0, 0)), (_rings(), 0.8, (1.6, 0))
        ),
        garland=strung(
            sag((-4, -0.05, 0), (4, -0.05, 0), 0.5, 12),
            pennants(0.8, "red", "yellow", "teal", "blue", "purple"),
            "white",
        ),
        floor=ledge("white", "teal") + checks,
        moving_left=[Node("Horse", _horse(), at=(0, 2, 0.7))],
        moving_right=[
            Node("Balloons", props.balloons("red", "blue", "yellow").scale(1.1), at=(1.6, 4.2, 0.5))
        ],
    )
