"""Unbolt's ending: the plates and bolts come back as an airship, above the fair."""

import numpy as np

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.kit.palette import Color
from tools.assets.parts import plaque
from tools.assets.settings import props
from tools.assets.settings.forms import (
    bead,
    gear,
    pennants,
    post,
    ring,
    rod,
    sag,
    sparkle,
    star,
    strung,
    turned,
)
from tools.assets.settings.light import Lamp, Light
from tools.assets.settings.outdoors import landscape as land
from tools.assets.settings.outdoors.fair import big_wheel, dusk, tent

_AXIS = 5.3
_PLATES = "pink", "cream", "sky", "butter", "mint", "cream", "lavender"
_BOLTS = "red", "blue", "green", "yellow", "purple"


def _girth(x: float) -> float:
    return float(1.85 * np.sqrt(1 - (x / 3.35) ** 2))


def _bolt(color: Color) -> Mesh:
    """Its cap faces the viewer."""
    cap = plaque(kit.rounded(kit.polygon(6, 0.25), 0.05, 1), 0.16, color)
    return cap + bead((0.1, 0.1, 0.03), "white", (0, 0, 0.08))


def _plate(index: int) -> Node:
    """One slice of the balloon, with bolts round its rim."""
    x = (index - 3) * 0.86
    left, middle, right = (_girth(x + step) for step in (-0.42, 0, 0.42))
    profile = [(0, -0.42), (left, -0.42), (middle, 0), (right, 0.42), (0, 0.42)]
    plate = turned(kit.rounded(profile, 0.1, 2, closed=False), _PLATES[index], segments=22).rotate(
        z=-90
    )
    turns = (-50, 0, 50) if index % 2 else (-25, 25)
    bolts = (
        _bolt(_BOLTS[(index * 2 + n) % 5]).move(z=middle + 0.05).rotate(x=turn)
        for n, turn in enumerate(turns)
    )
    return Node(f"Plate{index + 1}", plate + kit.merge(bolts), at=(x, _AXIS, 0))


def _gondola() -> Mesh:
    """The turntable's deck, with a rail."""
    deck = kit.prism(kit.rounded(kit.polygon(6, 1.55), 0.18), 0.5, "wood_dark", 0.08).move(y=0.25)
    top = kit.prism(kit.rounded(kit.polygon(6, 1.36), 0.18), 0.12, "wood", 0.04).move(y=0.54)
    studs = kit.merge(
        _bolt(color).scale(0.7).move(x, 0.25, 1.36)
        for x, color in ((-0.45, "red"), (0, "yellow"), (0.45, "blue"))
    )
    return deck + top + studs


def _parts() -> list[Node]:
    ropes = (
        rod((1.3, -1.6, 0), (2, 1.9, 0), 0.04, "cream")
        + rod((0.7, -1.6, -0.9), (0.9, 1.6, -0.6), 0.04, "cream")
    ).mirrored()
    flags = strung(sag((-1.9, 1.35, 0), (1.9, 1.35, 0), 0.35, 9), pennants(0.42, *_BOLTS))
    fin = plaque(
        kit.rounded([(0.8, 0.2), (-0.1, 1.7), (-0.8, 1.7), (-0.55, 0.2)], 0.2), 0.16, "coral"
    ) + star(0.24, "butter", (-0.2, 0.95, 0.08))
    blade = bead((0.07, 0.65, 0.24), "wood_light").rotate(y=25).move(y=0.6)
    propeller = kit.merge(blade.rotate(x=turn) for turn in (0, 120, 240)) + bead(
        (0.36, 0.3, 0.3), "red"
    )
    key = post(0.09, 0.6, "brass") + ring(0.3, 0.1, "brass", (0.36, 0.8, 0)).mirrored()
    return [
        *(_plate(index) for index in (3, 2, 4, 1, 5, 0, 6)),
        Node("Fins", fin + fin.scale(1, -1, 1), at=(-3.05, _AXIS, 0)),
        Node("Nose", None, [Node("Propeller", propeller)], at=(3.3, _AXIS, 0)),
        Node("Top", None, [Node("Key", key)], at=(0, _AXIS + 1.8, 0)),
        Node("Ropes", ropes + flags, at=(0, 2.2, 0)),
        Node("Engine", None, [Node("Cog", gear(0.52, "brass", 0.16))], at=(-1.3, 0.55, 0.9)),
        Node("Lantern", props.lantern("brass").scale(0.7), at=(1.05, 0.6, 0.5)),
    ]


def build() -> list[Node]:
    random = np.random.default_rng(1)
    places = random.uniform((-55, 20, 0.15), (55, 50, 0.45), (90, 3))
    tents = (
        ("red", 7.5, -11),
        ("blue", -4, -22),
        ("teal", 15, -16),
        ("purple", 3, -26),
        ("orange", -17, -15),
    )
    scenery = [
        land.ground("#86b9b0", "#a9c4a5", end=-50),
        dusk(),
        *(sparkle(size, (x, y, land.SKY + 1)) for x, y, size in places),
        land.hills("#7a5c9e", -44, (-28, 28, 3.2), (24, 32, 2.6)),
        *(tent(color).move(x, 0, z) for color, x, z in tents),
        rod((0, 4.4, -0.3), (2.2, 0, -0.3), 0.14, "blush").mirrored().move(-9.5, 0, -18),
    ]
    lamps = [Lamp((0, 0, 0), 7, "#787040"), *(Lamp((x, 1, z + 2), 4) for _, x, z in tents)]
    light = Light("#9a8cd6", haze="#9a6fa8", lamps=lamps)
    wheel = Node("Wheel", big_wheel(), at=(-9.5, 4.4, -18))
    return [
        Node("Land", light.fall_on(kit.merge(scenery)), [wheel]),
        Node("Gondola", _gondola()),
        Node("Parts", None, _parts()),
    ]
