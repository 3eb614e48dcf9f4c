"""A fair at dusk, under strings of lanterns."""

import numpy as np

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.kit.palette import Color
from tools.assets.parts import box, decal, plaque
from tools.assets.settings import props
from tools.assets.settings.forms import (
    GLOW,
    bead,
    crescent,
    glowing,
    oblong,
    oval,
    post,
    ring,
    rod,
    sag,
    sparkle,
    star,
    striped,
    strung,
    turned,
)
from tools.assets.settings.light import Lamp, Light
from tools.assets.settings.outdoors import landscape as land
from tools.assets.settings.outdoors.furniture import (
    boards,
    mat,
)

_WHEEL = (-10, 4.2, -21)
_PAPERS = "#ffd479", "#ff9f8f", "#ffe9b0", "#9fe6d2", "#ffb3d1"


def tent(color: Color) -> Mesh:
    """It is 4.6 wide and 5.2 high."""
    walls = striped(turned([(2, -0.5), (2, 2)], "cream", segments=20), color, 20)
    roof = striped(
        turned([(2.3, 1.75), (2.3, 2.1), (1, 3), (0.08, 4.3)], "cream", segments=20), color, 20
    )
    doorway = glowing(
        [(-0.8, 0), (0.8, 0), (0.35, 0.9), (0, 1.8), (-0.35, 0.9)], GLOW, (0, -0.2, 2.05)
    )
    flag = rod((0, 4.2, 0), (0, 5.2, 0), 0.04, "brass") + glowing(
        [(0, 4.7), (0.8, 4.95), (0, 5.2)], "#ffd479"
    )
    bulbs = kit.merge(
        glowing(oval(0.09, 0.09), GLOW, (2.36 * np.cos(a), 2.1, 2.36 * np.sin(a)))
        for a in np.linspace(0.1, 3.04, 11)
    )
    return walls + roof + doorway + flag + bulbs


def big_wheel() -> Mesh:
    """Its cars are round, so that they can turn with it."""
    parts = [
        ring(3.6, 0.08, "blush"),
        ring(2.3, 0.05, "blush"),
        glowing(kit.star(5, 0.75, 0.36), GLOW, (0, 0, 0.3)),
    ]
    for index in range(10):
        car = glowing(oval(0.5, 0.5, 0, 3.6), _PAPERS[index % 5], (0, 0, 0.2)) + glowing(
            oval(0.26, 0.26, 0, 3.6), "#fff6dc", (0, 0, 0.25)
        )
        bulbs = kit.merge(
            glowing(oval(0.08, 0.08, 0, y), GLOW, (0, 0, 0.1)) for y in (1.2, 1.75, 2.3, 2.8)
        )
        parts.append(
            (rod((0, 0, 0), (0, 3.6, 0), 0.045, "blush") + car + bulbs).rotate(z=index * 36)
        )
    return kit.merge(parts).finish("unlit")


def _lanterns() -> Mesh:
    papers = [
        bead((0.27, 0.25, 0.27), color, (0, -0.3, 0))
        .shade("#fff8e0", lambda x, y, z: z * 2.6)
        .finish("unlit")
        for color in _PAPERS
    ]
    poles = post(0.1, 6.3, "bark", (8.2, 0, -5.5)).mirrored()
    middle = strung(sag((-8.2, 6.2, -5.5), (8.2, 6.2, -5.5), 0.5, 14), papers, "bark")
    outer = strung(sag((8.2, 6.2, -5.5), (17, 5, -6), 1, 9), papers, "bark").mirrored()
    return poles + middle + outer


def _stall() -> Mesh:
    awning = kit.merge(
        box((0.5, 0.12, 1.9), ("cream", "teal")[n % 2], (n * 0.5, 0, 0))
        + plaque(oval(0.25, 0.25), 0.06, ("cream", "teal")[n % 2], (n * 0.5, 0, 0.93))
        for n in range(-3, 4)
    )
    counter = (
        box((3, 1.2, 1.3), "coral")
        + box((3.3, 0.14, 1.5), "cream", (0, 1.2, 0))
        + star(0.36, "yellow", (0, 0.6, 0.66))
    )
    floss = kit.merge(
        post(0.02, 0.4, "white", (x, 1.3, 0.4), top=0.08) + bead(0.26, color, (x, 1.85, 0.4))
        for x, color in ((-0.8, "pink"), (0, "sky"), (0.8, "pink"))
    )
    return (
        counter
        + floss
        + awning.rotate(x=14).move(y=3.3)
        + post(0.06, 3.2, "cream", (1.45, 0, 0.5)).mirrored()
    )


def _treats() -> Mesh:
    tub = striped(turned([(0, 0), (0.26, 0), (0.38, 0.7)], "white", segments=12), "red", 12)
    corn = bead(0.15, "butter", (0.2, 0.74, 0)).around(6) + bead(0.19, "cream", (0, 0.84, 0))
    ticket = decal(oblong(0.6, 0.3), "yellow") + decal(
        kit.star(5, 0.11, 0.05), "coral", (0, 0, 0.005)
    )
    tickets = kit.merge(
        ticket.rotate(z=turn).rotate(x=-90).move(3.6, 0.01 + turn / 4000, z)
        for turn, z in ((20, 0.7), (70, 1.05))
    )
    return (
        (tub + corn).move(-3.65, 0, 0.6)
        + tickets
        + props.lantern("brass").scale(0.9).move(-3.5, 0, -1.8)
    )


def dusk() -> Mesh:
    random = np.random.default_rng(8)
    stars = (
        sparkle(
            random.uniform(0.15, 0.4),
            (random.uniform(-48, 48), random.uniform(6, 20), land.SKY + 1),
        )
        for _ in range(70)
    )
    moon = glowing(crescent(1.5), "#fff3cf").rotate(z=25).move(17, 9.5, land.SKY + 2)
    return kit.merge([land.sky("#ffb88a", "#d983a6", "#7c62ab", "#4b4791"), moon, *stars])


def build() -> list[Node]:
    skirt = kit.merge(
        box((0.6, 2, 0.1), ("cream", "red")[n % 2], (n * 0.6 + 0.3, -2.35, 1.55))
        for n in range(-7, 7)
    )
    stars = kit.merge(
        decal(kit.star(5, 0.13, 0.06), "butter", (2.1 * np.cos(a), 1.45 * np.sin(a), 0))
        for a in np.linspace(0, 2 * np.pi, 18, endpoint=False)
    )
    trestle = (
        rod((0, _WHEEL[1], -0.3), (2.2, -0.5, -0.3), 0.14, "blush")
        .mirrored()
        .move(_WHEEL[0], 0, _WHEEL[2])
    )
    far = [
        land.ground("#86b9b0", "#a9c4a5"),
        dusk(),
        land.hills("#7a5c9e", -36, (-24, 24, 2.2), (20, 28, 1.8)),
        land.hills("#5d548f", -27, (0, 22, 0.8), (34, 16, 1.6), (-34, 16, 1.4)),
        tent("red").scale(1.25).move(11.2, 0, -12),
        tent("blue").scale(0.8).move(6.9, 0, -19),
        tent("purple").scale(0.7).move(-6.2, 0, -16),
        tent("teal").move(-16, 0, -13),
        tent("orange").move(19, 0, -15),
        trestle,
        _lanterns(),
        _stall().rotate(y=22).move(-8.1, 0, -3),
    ]
    lamps = [
        Lamp((0, 2.4, 0), 8, "#787040"),
        Lamp((-7.6, 1.5, -1.5), 4),
        Lamp((11, 1, -8.5), 5),
        Lamp((7.5, 2, -2), 4),
        Lamp((-6.2, 1, -14), 3),
        Lamp((6.9, 1, -17), 3),
    ]
    drum = striped(post(0.9, 0.9, "cream"), "blue", 8) + post(0.95, 0.14, "yellow", (0, 0.85, 0))
    return land.assemble(
        Light("#9a8cd6", haze="#9a6fa8", lamps=lamps),
        table=boards(["#d9a977", "#cf9c6b"] * 3, "brass") + skirt,
        on_table=mat(oval(2.45, 1.72), "#5d4f9e", stars) + _treats(),
        near=drum.move(7.4, 0, -1.6),
        far=kit.merge(far),
        moving=[
            Node("Wheel", big_wheel(), at=_WHEEL),
            Node(
                "Balloons",
                props.balloons("red", "yellow", "teal", "pink").scale(0.8),
                at=(7.4, 0.95, -1.6),
            ),
        ],
    )
