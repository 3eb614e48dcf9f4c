"""A potting room of warm brick, overgrown with what is raised in it."""

import numpy as np

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.kit.palette import Color
from tools.assets.parts import box, cord, decal
from tools.assets.settings import props
from tools.assets.settings.forms import (
    arch,
    frame,
    oblong,
    oval,
    post,
    ring,
    rod,
    sag,
    strung,
    turned,
)
from tools.assets.settings.indoors.room import Room, hung, ledge, shelf, standing, view

_CLAY = "#e88a5c"


def _pot(color: Color = _CLAY) -> Mesh:
    return turned([(0, 0), (0.36, 0), (0.48, 0.66), (0.56, 0.67), (0.56, 0.9), (0, 0.9)], color)


def _leaf(color: Color = "leaf") -> Mesh:
    """It grows up from the origin."""
    half = decal([(0, 0), (0.2, 0.14), (0.25, 0.34), (0.15, 0.55), (0, 0.74)], color)
    return half + half.scale(-1, 1, 1).paint(kit.mix(color, "butter", 0.22))


def _blooms(color: Color, pot: Color = _CLAY) -> Mesh:
    heads = (-0.42, 1.55), (0.05, 1.95), (0.46, 1.5)
    stems = kit.merge(
        rod((0, 0.8, 0), (x, y, 0), 0.03, "leaf_dark")
        + props.flower(color).scale(0.75).move(x, y, 0.1 + y / 20)
        for x, y in heads
    )
    return _pot(pot) + stems + _leaf().rotate(z=-60).move(0, 0.85, 0.05).mirrored()


def _cactus() -> Mesh:
    arm = cord([(0, 1.2, 0), (0.42, 1.3, 0), (0.46, 1.7, 0)], 0.13, "leaf_dark")
    return (
        _pot("cream")
        + kit.capsule(0.26, 1.5, "leaf_dark", 10).move(y=1.35)
        + arm
        + arm.scale(-1, 0.85, 1)
        + props.flower("pink").scale(0.4).move(0.1, 2.1, 0.3)
    )


def _can() -> Mesh:
    rose = post(0.1, 0.3, "brass", top=0.28).rotate(z=-50).move(1.35, 1.2)
    return (
        post(0.7, 1.3, "teal", top=0.6)
        + rod((0.5, 0.3, 0), (1.4, 1.25, 0), 0.11, "teal")
        + rose
        + ring(0.5, 0.07, "teal", (-0.6, 0.8, 0))
        + props.flower("white").scale(0.7).move(0, 0.65, 0.7)
    )


def _window() -> Mesh:
    garden = view(
        arch(3.9, 5),
        "#f3f8d9",
        "#a5def5",
        (oval(0.7, 0.26, 0.7, 3.7), "white"),
        (oval(2.6, 1.3, 1.4, 0.3), "#a9dc8a"),
        (oblong(0.2, 1.6, -1, 1.4), "wood_dark"),
        (oval(0.9, 0.85, -1, 2.4), "#f7b9c9"),
        (oval(2.6, 1, -1.2, 0), "#7fc971"),
    )
    bars = box((0.1, 5, 0.1), "white", (0, 0, 0.2)) + kit.merge(
        box((3.9, 0.1, 0.1), "white", (0, y, 0.2)) for y in (1.5, 3)
    )
    return garden + bars + frame(arch(4.4, 5.45, 0, -0.2), arch(3.9, 5), 0.5, "white")


def _trellis() -> Mesh:
    laths = [box((0.12, 8.2, 0.08), "mint", (x, 3.4, 0.1)) for x in (0.6, 1.5, 2.4)]
    laths += [box((2.5, 0.12, 0.08), "mint", (1.5, y, 0.16)) for y in np.arange(4.2, 11.5, 1)]
    vine = [(1.5 + 0.7 * np.sin(y * 1.5), y, 0.3) for y in np.arange(3.4, 11.2, 0.4)]
    leaves = [
        _leaf(("leaf", "leaf_dark")[n % 2]).rotate(z=(65, -65)[n % 2]).move(x, y, z + 0.05)
        for n, (x, y, z) in enumerate(vine)
    ]
    heads = [
        props.flower(("lavender", "white")[n % 2]).move(x, y, 0.5)
        for n, (x, y, _) in enumerate(vine[3::3])
    ]
    return kit.merge([*laths, kit.tube(vine, 0.05, "leaf_dark", 4), *leaves, *heads])


def _basket() -> Mesh:
    bowl = turned([(0, -1.9), (0.55, -1.75), (0.85, -1.2), (0, -1.2)], "wood_pale")
    chains = rod((0, 0, 0), (0.8, -1.2, 0), 0.02, "cream").mirrored()
    leaves = kit.merge(
        _leaf().rotate(z=turn).move(-turn / 220, -1.2, 0.9)
        for turn in (-150, -100, -50, 0, 50, 100, 160)
    )
    return (
        bowl
        + chains
        + leaves
        + kit.merge(
            props.flower("red").scale(0.6).move(x, y, 1)
            for x, y in ((-0.45, -1), (0.1, -0.8), (0.5, -1.15))
        )
    )


def build() -> Room:
    vine = sag((-4, -0.15, 0), (4, -0.15, 0), 0.45, 17)
    ivy = [
        _leaf(color).rotate(z=turn)
        for color, turn in (("leaf", 160), ("leaf_dark", 215), ("grass", 185), ("leaf_dark", 120))
    ]
    left = [
        _window().move(y=6),
        shelf(4.9, "white", 0, 5.8),
        shelf(4.4, "wood_light", 0, 2.6),
        standing(
            (_blooms("yellow"), 0.85, (1.4, 5.8)),
            (_cactus(), 0.95, (-1.4, 2.6)),
            (_blooms("pink", "sky"), 0.95, (0, 2.6)),
            (_blooms("white"), 0.8, (1.4, 2.6)),
        ),
        standing((_can(), 1.15, (-0.3, 0))),
    ]
    crates = standing(
        (props.crate("wood_pale"), 1.8, (-0.7, 0)), (props.crate("#a5cfa5"), 1.8, (-0.7, 1.8))
    )
    return Room(
        left=kit.merge(left),
        right=_trellis()
        + crates
        + standing((_pot(), 1.3, (1.9, 0)))
        + rod((1.9, 1, 0.3), (0.9, 3.4, 0.3), 0.05, "leaf_dark"),
        mantel=standing(
            (_blooms("pink"), 0.75, (-1.8, 0)),
            (_can(), 0.8, (-0.2, 0)),
            (_cactus(), 0.75, (1.7, 0)),
        ),
        garland=strung(vine, ivy, "leaf_dark"),
        floor=ledge("#a5cfa5", "#6f9f7f", 1.2),
        moving_left=[
            Node("Butterfly", props.butterfly("yellow").rotate(z=-20), at=(-0.6, 7.2, 1.2))
        ],
        moving_right=[Node("Basket", hung(_basket(), 3.2), at=(-1.2, 13.5, 0.6))],
    )
