"""A log cabin on a winter night, lit by its fire."""

import numpy as np

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.parts import box, cord, decal
from tools.assets.settings import props
from tools.assets.settings.forms import (
    GLOW,
    arch,
    bead,
    frame,
    glowing,
    oblong,
    oval,
    post,
    rod,
    sag,
    strung,
)
from tools.assets.settings.indoors.room import SEAT, Room, ledge, standing, view
from tools.assets.settings.light import Lamp, Light


def _fireplace() -> Mesh:
    random = np.random.default_rng(6)
    stones = [
        box((5, 4.4, 0.5), "#6f6470", (0, 0, 0.25)),
        box((3.6, 16, 0.4), "#6f6470", (0, 4.4, 0.2)),
    ]
    for row in range(22):
        half = 2.5 if row < 5 else 1.8
        count = (4 if row < 5 else 3) + row % 2
        for column in range(count):
            width = 2 * half / count
            color = kit.mix("#a99c9c", "#cfc0b4", random.uniform())
            at = ((column + 0.5) * width - half, row * 0.88 + 0.03, 0.5)
            stones.append(box((width - 0.07, 0.82, 0.3), color, at, 0.06))
    hearth = glowing(arch(3, 3.2), "#c9582f", (0, 0, 0.7)).shade("#3f2433", lambda x, y, z: y / 2.2)
    surround = frame(arch(3.6, 3.6, 0, -0.1), arch(3, 3.2), 0.3, "#b8675c").move(z=0.75)
    logs = rod((-1, 0.2, 1.2), (0.9, 0.45, 1.2), 0.22, "bark") + rod(
        (1, 0.2, 1.3), (-0.6, 0.4, 1.3), 0.2, "wood_dark"
    )
    return kit.merge(
        [*stones, hearth, surround, logs, box((5.5, 0.45, 1.3), "wood_dark", (0, 4.3, 0.65), 0.1)]
    )


def _flames() -> Mesh:
    tongue = kit.rounded(
        [(0, 0), (0.6, 0.15), (0.55, 0.9), (0.05, 2), (-0.15, 1.2), (-0.6, 0.7), (-0.5, 0.1)],
        0.3,
        2,
    )
    places = (
        (-0.65, 0.65, "#ff8a3c"),
        (0.65, 0.75, "#ff8a3c"),
        (0, 1.1, "#ffa63f"),
        (0.05, 0.62, "#ffe27a"),
    )
    return kit.merge(
        glowing(tongue * size, color, (x, 0, index * 0.02))
        for index, (x, size, color) in enumerate(places)
    )


def _candle(height: float) -> Mesh:
    flame = glowing(
        kit.rounded([(0, 0), (0.14, 0.12), (0, 0.45), (-0.14, 0.12)], 0.08, 2),
        GLOW,
        (0, height + 0.05, 0),
    )
    return post(0.32, 0.1, "brass") + post(0.16, height, "cream") + flame


def _picture() -> Mesh:
    peak = [(-1.2, -0.8), (-0.2, 0.6), (0.3, -0.1), (0.6, 0.2), (1.2, -0.8)]
    scene = view(
        oblong(2.2, 1.6),
        "#f5c9a0",
        "#c99fb5",
        (peak, "#7f82b5"),
        ([(-0.2, 0.6), (-0.5, 0.18), (0.1, 0.18)], "cream"),
    )
    return scene + frame(oblong(2.6, 2), oblong(2.2, 1.6), 0.3, "brass")


def _window() -> Mesh:
    def fir(x: float, height: float) -> tuple[list[tuple[float, float]], str]:
        return [(x - height / 3, -1.3), (x + height / 3, -1.3), (x, height - 1.3)], "#2f5a6b"

    flakes = [
        (oval(0.05, 0.05, x, y), "white")
        for x, y in np.random.default_rng(1).uniform(-1.7, 1.7, (22, 2))
    ]
    night = view(
        oblong(3.6, 3.8),
        "#6f86c4",
        "#2f3a78",
        (oval(0.42, 0.42, 0.6, 1), "#fff3cf"),
        fir(-0.7, 2),
        fir(0.6, 1.4),
        (oval(3, 0.9, 0, -2), "#d5def7"),
        *flakes,
    )
    bars = box((0.12, 3.8, 0.1), "wood", (0, -1.9, 0.25)) + box(
        (3.6, 0.12, 0.1), "wood", (0, 0, 0.25)
    )
    folds = kit.merge(
        cord(
            [
                (1.25 + n * 0.36, 2.1, 0.45),
                (1.6 + n * 0.24, 0.4, 0.45),
                (1.95 + n * 0.1, -0.7, 0.45),
                (1.8 + n * 0.2, -2, 0.45),
            ],
            (0.22, 0.12, 0.15),
            "#d9574f",
        )
        for n in range(3)
    )
    tie = rod((1.85, -0.7, 0.6), (2.25, -0.65, 0.6), 0.08, "brass")
    pole = rod((-2.5, 2.25, 0.5), (2.5, 2.25, 0.5), 0.09, "brass")
    return (
        night
        + bars
        + frame(oblong(4.1, 4.3), oblong(3.6, 3.8), 0.4, "wood")
        + (folds + tie).mirrored()
        + pole
    )


def _armchair() -> Mesh:
    green = "#4f8f80"
    back = box((3, 3.4, 0.4), green, (0, 2.4, 0.2), 0.19) + kit.merge(
        bead(0.07, "brass", (x, 5.1, 0.42)) for x in (-0.8, 0, 0.8)
    )
    arm = box((0.6, 2.3, 1.1), kit.mix(green, "ink", 0.12), (1.55, 1.8, 0.7), 0.28) + post(
        0.1, 1.9, "bark", (1.3, 0, 0.8), top=0.2
    )
    seat = box((3, 1.1, 1), green, (0, 1.8, 0.6), 0.15) + box(
        (2.6, 0.75, 1.1), "#e3c06f", (0, 2.85, 0.7), 0.3
    )
    return (back + arm.mirrored() + seat).move(x=SEAT[0])


def build() -> Room:
    sock = cord([(0, 0, 0), (0, -0.85, 0), (0.35, -1.1, 0)], 0.22, "red") + box(
        (0.56, 0.28, 0.5), "white", (0, -0.1, 0), 0.1
    )
    needles = [
        decal(kit.star(7, 0.42, 0.2), color, (0, 0, 0.04)).scale(1.2, 0.8, 1)
        for color in ("#3f8a62", "#2f7558")
    ]
    needles = [
        needles[0],
        needles[1] + glowing(oval(0.11, 0.14, 0, -0.25), GLOW, (0, 0, 0.1)),
        needles[0] + decal(oval(0.09, 0.09), "red", (0, 0, 0.1)),
    ]
    end = post(0.36, 0.8, "bark").rotate(x=90) + decal(oval(0.27, 0.27), "wood_light", (0, 0, 0.81))
    woodpile = kit.merge(end.move(x, y) for x, y in ((1.5, 0.36), (2.25, 0.36), (1.87, 1)))
    left = [
        _fireplace(),
        _picture().move(0, 8.4, 0.75),
        sock.move(2, 4.2, 1.4),
        standing(
            (_candle(1), 1, (-2, 4.75)),
            (_candle(0.6), 1, (-1.3, 4.75)),
            (props.mug("teal"), 1.3, (1.4, 4.75)),
        ).move(z=0.4),
    ]
    return Room(
        left=kit.merge(left),
        right=_window().move(y=9) + _armchair() + woodpile,
        mantel=standing(
            (_candle(1.1), 1, (-2, 0)),
            (_candle(0.7), 1, (-1.3, 0)),
            (props.book(1.8, "#4f8f80"), 1, (0.2, 0)),
            (props.mug("red"), 1.3, (0.2, 0.5)),
            (props.lantern(), 1.15, (1.8, 0)),
        ),
        garland=strung(sag((-4, -0.1, 0), (4, -0.1, 0), 0.6, 17), needles, "#2f7558"),
        floor=ledge("#b8574f", "#6f4438", 3),
        light=Light("#c9aaa5", lamps=[Lamp((0, 2, 1), 7, "#504010")]),
        moving_left=[Node("Flames", _flames(), at=(0, 0.3, 0.95))],
    )
