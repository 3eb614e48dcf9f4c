"""The surprises that spring out of a box."""

import numpy as np

from tools.assets.kit import (
    Node,
    circle,
    cone,
    lathe,
    merge,
    rectangle,
    rounded,
    star,
    torus,
    tube,
)
from tools.assets.parts import ball, box, cord, decal, disc, heart, laid_flat, plaque
from tools.assets.purr_clean import animals, faces
from tools.assets.purr_clean import knickknacks as small
from tools.assets.purr_clean.surprises.animation import (
    HIDDEN,
    POP_SECONDS,
    Surprise,
    grow,
    sway,
    swing_open,
)


def surprises() -> dict[str, Surprise]:
    return {
        "jack_in_the_box": _jack_in_the_box(),
        "music_box": _music_box(),
        "ghost_trunk": _ghost_trunk(),
    }


def _jack_in_the_box() -> Surprise:
    panel = plaque(rectangle(0.9, 0.8, 0.12), 0.05, "cream", (0, 0.55, 0.6))
    panel += plaque(rounded(star(5, 0.32, 0.16), 0.04), 0.06, "red", (0, 0.55, 0.62))
    post = disc(0.08, 1.06, "yellow", (0.56, 0, 0.56))
    body = box((1.2, 1.05, 1.2), "#5fb0f0") + (panel + post).around(4)
    body += laid_flat(decal(rectangle(0.95, 0.95, 0.1), "navy"), y=1.05)
    lid = box((1.28, 0.14, 1.28), "red", (0, 0, 0.62), 0.06) + ball(0.12, "yellow", (0, 0.18, 0.62))
    crank = cord([(0, 0, 0), (0.14, 0, 0)], 0.04, "brass") + cord(
        [(0.14, 0, 0), (0.14, 0.28, 0)], 0.04, "brass"
    )
    crank += ball(0.09, "red", (0.2, 0.28, 0))
    coil = [(0.2 * np.cos(turn), turn / 30, 0.2 * np.sin(turn)) for turn in np.arange(0, 27, 0.7)]
    horn = cord([(0.08, 1.65, 0), (0.3, 2.0, 0), (0.58, 1.95, 0)], (0.17, 0.04), "purple")
    horn += ball(0.09, "yellow", (0.62, 1.88, 0))
    jester = merge(
        [
            tube(coil, 0.04, "steel", 5),
            ball((0.2, 0.08, 0.14), "white", (0.26, 0.93, 0)).around(8),
            animals.cat_head("orange").scale(1.5).move(y=1.32),
            horn.mirrored(),
        ]
    )
    return Surprise(
        body,
        [
            Node("Lid", lid, at=(0, 1.06, -0.62)),
            Node("Crank", crank, at=(0.62, 0.55, 0)),
            Node("Jester", jester, at=(0, 1, 0), scale=HIDDEN),
        ],
        {
            "Lid:rotation": swing_open(100),
            "Crank:rotation": {0: (0, 0, 0), POP_SECONDS: (720, 0, 0)},
            "Jester:scale": grow(),
            "Jester:rotation": sway(24),
        },
    )


def _music_box() -> Surprise:
    pearls = merge(ball(0.045, "white", (x, 0.22, 0.56)) for x in np.linspace(-0.56, 0.56, 8))
    body = merge(
        [
            small.legs(1.1, 0.8, 0.16, "brass"),
            box((1.4, 0.6, 1.1), "#f590b8", (0, 0.14, 0), 0.1),
            box((1.44, 0.06, 1.14), "brass", (0, 0.7, 0), 0.025),
            laid_flat(decal(rectangle(1.2, 0.9, 0.1), "#8c6cc9"), y=0.76),
            plaque(heart(0.15), 0.06, "brass", (0, 0.5, 0.56)),
            pearls,
            cord([(0.7, 0.45, 0), (0.84, 0.45, 0)], 0.035, "brass"),
            merge(
                torus(0.08, 0.03, "brass", 10, 5).rotate(x=90).move(0.88, y, 0)
                for y in (0.36, 0.54)
            ),
        ]
    )
    mirror = decal(circle(0.42) * (1.25, 1), "#dff4ff").rotate(x=90).move(0, -0.006, 0.55)
    lid = box((1.42, 0.22, 1.12), "#f9b0cc", (0, 0, 0.55), 0.1) + mirror
    lid += (
        plaque(rounded(star(5, 0.3, 0.15), 0.04), 0.06, "butter").rotate(x=-90).move(0, 0.23, 0.55)
    )
    dancer = merge(
        [
            disc(0.3, 0.08, "brass"),
            cord([(0, 0.1, 0), (0, 0.55, 0)], (0.04, 0.07), "white"),
            cord([(0, 0.55, 0), (0.3, 0.42, 0), (0.06, 0.3, 0)], 0.045, "white"),
            ball((0.24, 0.05, 0.13), "#ff8fb8", (0.25, 0.6, 0)).around(9),
            ball((0.16, 0.24, 0.14), "purple", (0, 0.78, 0)),
            cord([(0.12, 0.9, 0), (0.42, 1.12, 0), (0.3, 1.52, 0)], 0.045, "white").mirrored(),
            animals.cat_head("white").scale(0.85).move(y=1.18),
            plaque(star(5, 0.1, 0.05), 0.05, "yellow", (0, 1.44, 0.05)),
        ]
    )
    return Surprise(
        body,
        [
            Node("Lid", lid, at=(0, 0.77, -0.55)),
            Node("Dancer", dancer, at=(0, 0.76, 0.08), scale=HIDDEN),
        ],
        {
            "Lid:rotation": swing_open(98),
            "Dancer:scale": grow(),
            "Dancer:rotation": {0: (0, 0, 0), 0.6: (0, 0, 0), 2.9: (0, 1080, 0)},
        },
    )


def _ghost_trunk() -> Surprise:
    color = "#9a7fd0"
    body = merge(
        [
            box((1.7, 0.75, 1.1), color, radius=0.08),
            box((0.16, 0.75, 1.15), "brass", (0.55, 0, 0), 0.04).mirrored(),
            laid_flat(decal(rectangle(1.45, 0.9, 0.1), "navy"), y=0.755),
            plaque(rectangle(0.28, 0.3, 0.08), 0.08, "brass", (0, 0.56, 0.56)),
            decal(circle(0.05, 8), "ink", (0, 0.57, 0.605)),
            # A corner of the sheet is caught under the lid.
            ball((0.13, 0.22, 0.04), "white", (0.3, 0.6, 0.57)),
        ]
    )
    lid = box((1.76, 0.4, 1.14), small.paler(color, 0.2), (0, 0, 0.55), 0.19)
    lid += box((0.16, 0.44, 1.19), "brass", (0.55, -0.01, 0.55), 0.079).mirrored()
    sheet = lathe(
        [(0, 0.1), (0.52, 0.1), (0.46, 0.5), (0.45, 0.85), (0.38, 1.1), (0.22, 1.26), (0, 1.31)],
        "white",
        18,
        80,
    )
    ghost = merge(
        [
            sheet,
            ball(0.16, "white", (0.39, 0.1, 0)).around(9),
            cone(0.15, 0.03, 0.3, "white", segments=8).rotate(z=-22).move(0.26, 1.3, 0).mirrored(),
            cord([(0.4, 0.6, 0.05), (0.72, 0.82, 0.12)], (0.14, 0.09), "white").mirrored(),
            faces.eyes(0.17, 0.88, 0.41, 0.065),
            faces.cheeks(0.28, 0.74, 0.35, 0.07),
            ball((0.06, 0.075, 0.03), "coral", (0, 0.7, 0.45)),
            small.bow(0.2, "teal").move(0, 0.45, 0.5),
        ]
    )
    heights = {0: 0.5, POP_SECONDS: 0.5, 0.9: 1.9, 1.5: 1.3, 2.1: 1.6, 2.7: 1.05}
    return Surprise(
        body,
        [
            Node("Lid", lid, at=(0, 0.76, -0.55)),
            Node("Ghost", ghost, at=(0, 0.5, 0.05), scale=HIDDEN),
        ],
        {
            "Lid:rotation": swing_open(95),
            "Ghost:scale": grow(),
            "Ghost:position": {time: (0, y, 0.05) for time, y in heights.items()},
            "Ghost:rotation": sway(18, end=2.7),
        },
    )
