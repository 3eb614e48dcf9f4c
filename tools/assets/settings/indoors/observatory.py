"""An observatory at night, with the moon in its window and planets on strings."""

import numpy as np

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.settings import props
from tools.assets.settings.forms import (
    GLOW,
    arch,
    bead,
    crescent,
    frame,
    gear,
    glowing,
    oval,
    post,
    ring,
    rod,
    sag,
    strung,
)
from tools.assets.settings.indoors.room import SEAT, Room, ledge, shelf, standing, view
from tools.assets.settings.light import Lamp, Light


def _window() -> Mesh:
    random = np.random.default_rng(9)
    stars = [
        (kit.star(4, size, size * 0.35) + np.array([x, y]), "cream")
        for x, y, size in random.uniform((-2, 1, 0.06), (2, 6.8, 0.18), (26, 3))
    ]
    craters = [
        (oval(r, r, x, y), "#eadba9")
        for x, y, r in ((0.5, 5.3, 0.2), (1.05, 4.8, 0.26), (0.45, 4.55, 0.13))
    ]
    night = view(
        arch(4.4, 7),
        "#6f5fb0",
        "#171b48",
        *stars,
        (oval(1.3, 1.3, 0.75, 5), "#494a8c"),
        (oval(0.95, 0.95, 0.75, 5), "#fff3cf"),
        *craters,
        (oval(2.4, 1, -1.2, 0), "#35356f"),
        (oval(2.2, 0.7, 1.5, 0), "#2a2b5c"),
    )
    return night + frame(arch(4.9, 7.5, 0, -0.25), arch(4.4, 7), 0.4, "brass")


def _telescope() -> Mesh:
    """It is 5.6 high."""
    tube = (
        post(0.16, 0.8, "brass", (0, -2.2, 0))
        + post(0.32, 1.3, "brass", (0, -1.5, 0))
        + post(0.47, 2.3, "cream", (0, -0.4, 0))
        + post(0.56, 0.5, "brass", (0, 1.7, 0))
    )
    tube += post(0.5, 0.16, "navy", (0, 0.1, 0)) + rod((0.62, 0.1, 0), (0.62, 1, 0), 0.1, "brass")
    tripod = (
        rod((0, 3.3, -0.2), (1.4, 0, -0.2), 0.11, "wood").mirrored()
        + rod((0, 3.3, -0.3), (0, 0, -0.3), 0.1, "wood_dark")
        + rod((-0.8, 1.4, -0.2), (0.8, 1.4, -0.2), 0.04, "brass")
    )
    return tube.rotate(z=-38).move(y=3.9) + tripod + gear(0.5, "brass", 0.15).move(0, 3.4, 0.55)


def _ringed_planet() -> Mesh:
    globe = bead(0.7, "peach").paint("coral", lambda x, y, z: np.abs(np.abs(y) - 0.25) < 0.12)
    return (globe + kit.torus(1.1, 0.1, "butter", 24, 4).rotate(x=16)).rotate(z=18)


def _earth() -> Mesh:
    lands = bead((0.26, 0.2, 0.12), "green", (-0.14, 0.16, 0.38)) + bead(
        (0.15, 0.22, 0.1), "green", (0.2, -0.15, 0.38)
    )
    return bead(0.5, "blue") + lands


def _globe() -> Mesh:
    return (
        post(0.4, 0.25, "brass", top=0.1)
        + rod((0, 0.2, 0), (0, 0.4, 0), 0.06, "brass")
        + ring(0.62, 0.04, "brass", (0, 1, 0))
        + _earth().move(y=1)
    )


def _orbit(radius: float, planet: Mesh) -> Mesh:
    return rod((0, 0, 0), (radius, 0, 0), 0.03, "brass") + planet.move(x=radius)


def build() -> Room:
    volumes = (
        (3.2, "#b8574f"),
        (2.8, "teal"),
        (3, "purple"),
        (2.6, "wood"),
        (2.9, "blue"),
        (2.5, "#b8574f"),
    )
    pile = kit.merge(
        props.book(width, color).scale(1, 1.2, 1).move(SEAT[0] + 0.14 * (n % 3 - 1), n * 0.6, 0.7)
        for n, (width, color) in enumerate(volumes)
    )
    orrery = (
        kit.merge(ring(radius, 0.035, "brass") for radius in (1, 1.7))
        + glowing(kit.star(12, 0.62, 0.45), "#ffc95c", (0, 0, 0.5))
        + glowing(oval(0.42, 0.42), GLOW, (0, 0, 0.55))
    )
    charms = [
        rod((0, 0, 0), (0, -drop, 0), 0.012, "brass")
        + glowing(outline, GLOW, (0, -drop - 0.2, 0.05))
        for outline, drop in (
            (kit.star(5, 0.24, 0.11), 0.25),
            (crescent(0.26), 0.5),
            (kit.star(5, 0.17, 0.08), 0.15),
        )
    ]
    hub = (-0.4, 9.5)
    return Room(
        left=_window().move(y=3.9) + standing((_telescope(), 1.15, (-0.5, 0))).move(z=0.3),
        right=pile
        + orrery.move(*hub, 0.1)
        + shelf(2, "wood", 1.7, 4.2)
        + standing((props.lantern("brass"), 1.3, (1.7, 4.2))),
        mantel=standing(
            (_telescope(), 0.3, (-1.7, 0)),
            (props.book(1.7, "teal"), 0.9, (0, 0)),
            (_ringed_planet(), 0.62, (0, 0.9)),
            (_globe(), 1, (1.7, 0)),
        ),
        garland=strung(sag((-4, -0.05, 0), (4, -0.05, 0), 0.35, 8), charms, "brass"),
        floor=ledge("brass", "#4a3f6f", 2.5),
        light=Light("#d0cdf2", lamps=[Lamp((1.7, 5, 1), 4, "#403000")]),
        moving_right=[
            Node("InnerPlanet", _orbit(1, _earth().scale(0.55)).rotate(z=140), at=(*hub, 0.3)),
            Node(
                "OuterPlanet",
                _orbit(1.7, _ringed_planet().scale(0.6)).rotate(z=-30),
                at=(*hub, 0.3),
            ),
        ],
    )
