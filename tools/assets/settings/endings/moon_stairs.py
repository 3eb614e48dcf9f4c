"""Wood Bolts' ending: the fallen planks screw themselves to the night, as stairs to the moon."""

from itertools import pairwise

import numpy as np

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.parts import box, cord, decal, plaque
from tools.assets.settings.forms import (
    GLOW,
    arch,
    bead,
    crescent,
    glowing,
    oval,
    post,
    rod,
    sparkle,
)
from tools.assets.settings.light import Lamp, Light
from tools.assets.settings.outdoors import landscape as land
from tools.assets.settings.outdoors.furniture import house, pane

_STEPS = (
    (-1.9, 0.6, "red"),
    (-0.6, 1.1, "blue"),
    (0.7, 1.6, "green"),
    (2, 2.15, "yellow"),
    (3.3, 2.85, "red"),
)
_MOON = (0.2, 5.6, 0)


def _screw() -> Mesh:
    slot = box((0.16, 0.035, 0.03), "bark", (0, -0.018, 0.06), 0.005)
    return bead((0.13, 0.13, 0.07), "brass") + slot + slot.rotate(z=90)


def _stairs() -> list[Node]:
    """Each plank's origin is the middle of its top, where the cat lands."""
    nodes = []
    for index, (x, y, color) in enumerate(_STEPS, 1):
        nodes.append(
            Node(f"Plank{index}", box((1.45, 0.38, 1), color, (0, -0.38, 0), 0.13), at=(x, y, 0))
        )
        nodes.append(Node(f"LeftScrew{index}", _screw(), at=(x - 0.48, y - 0.19, 0.51)))
        nodes.append(
            Node(f"RightScrew{index}", _screw().rotate(z=30), at=(x + 0.48, y - 0.19, 0.51))
        )
    return nodes


def _moon() -> Mesh:
    body = plaque(crescent(2.2), 0.24, "#ffedb0", (0, 0, 0.23)).shade(
        "#ffd27f", lambda x, y, z: -y / 3 + 0.2
    )
    eye = cord([(-1.68, 0.5, 0.4), (-1.45, 0.33, 0.4), (-1.2, 0.5, 0.4)], 0.04, "bark")
    smile = cord([(-1.35, -0.4, 0.4), (-1.12, -0.6, 0.4), (-0.7, -0.62, 0.4)], 0.035, "wood_dark")
    cheek = decal(oval(0.26, 0.18, -1.6, -0.1), "#ffb59f", (0, 0, 0.37))
    return (body + eye + smile + cheek).rotate(z=30).finish("unlit")


def _constellation() -> Mesh:
    """A cat's face."""
    face = [
        (-0.9, 0),
        (-0.85, 1.05),
        (-0.3, 0.6),
        (0.3, 0.6),
        (0.85, 1.05),
        (0.9, 0),
        (0.45, -0.6),
        (-0.45, -0.6),
        (-0.9, 0),
    ]
    lines = [rod((*start, 0), (*end, 0), 0.014, "lavender") for start, end in pairwise(face)]
    lines += [rod((0.55, -0.2, 0), (1.3, y, 0), 0.01, "lavender").mirrored() for y in (-0.1, -0.45)]
    stars = (
        sparkle(0.17, (x, y, 0.05), GLOW)
        for x, y in (*face[1:], (-0.35, 0.1), (0.35, 0.1), (0, -0.2))
    )
    return kit.merge([*lines, *stars]).finish("unlit")


def _observatory() -> Mesh:
    dome = (
        bead(2, "steel_light", (0, 2.4, 0))
        + post(2.1, 2.4, "cream")
        + post(2.25, 0.25, "navy", (0, 2.3, 0))
    )
    telescope = post(0.35, 3.1, "brass", top=0.45).rotate(z=-42).move(0, 2.7, 0.8)
    return dome + telescope + glowing(arch(1, 1.6), GLOW, (0, 0, 2.12))


def build() -> list[Node]:
    random = np.random.default_rng(2)
    places = random.uniform((-60, 4, 0.12), (60, 52, 0.45), (220, 3))
    cottage = house(3, 2, "#d9695f", "navy", "bark") + pane(1, 1, GLOW, 0.55).mirrored()
    pines = (
        (-11, -9, 1.2),
        (6.5, -14, 1.1),
        (13.5, -12, 1.4),
        (-17, -14, 1.4),
        (18, -20, 1.3),
    )
    scenery = [
        land.ground("#86b9b0", "#9cc4b5", end=-50),
        land.sky("#8f74bd", "#544e9e", "#363878", "#282b60"),
        *(sparkle(size, (x, y, land.SKY + 1)) for x, y, size in places),
        land.hills("#44438a", -44, (-28, 28, 3.6), (24, 32, 2.8)),
        _observatory().move(-7.2, 0, -11),
        cottage.rotate(y=-20).move(9.8, 0, -13),
        *(land.pine().scale(size).move(x, 0, z) for x, z, size in pines),
    ]
    light = Light(
        "#7f82c9", haze="#544e9e", lamps=[Lamp((0, 0, 0), 7, "#505040"), Lamp((-7.2, 0, -8), 3)]
    )
    return [
        Node("Land", light.fall_on(kit.merge(scenery))),
        Node("Moon", _moon(), at=_MOON),
        Node("Constellation", _constellation().rotate(z=14), at=(-3.3, 8, -1)),
        Node("Parts", None, _stairs()),
    ]
