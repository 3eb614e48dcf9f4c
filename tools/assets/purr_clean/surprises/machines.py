"""The surprises that fire something into the air."""

import numpy as np

from scripts.rules.prng import Prng
from tools.assets.kit import (
    Node,
    cone,
    ellipsoid,
    lathe,
    merge,
    rectangle,
    rounded,
    star,
    torus,
)
from tools.assets.parts import ball, box, cord, decal, disc, heart, laid_flat, plaque
from tools.assets.purr_clean import faces
from tools.assets.purr_clean import knickknacks as small
from tools.assets.purr_clean.surprises.animation import (
    HIDDEN,
    POP_SECONDS,
    Keys,
    Surprise,
    grow,
)

_GUM_COLORS = ("red", "yellow", "teal", "purple", "orange", "blue", "pink")


def surprises() -> dict[str, Surprise]:
    return {
        "gumball_machine": _gumball_machine(),
        "toaster": _toaster(),
        "party_cannon": _party_cannon(),
    }


def _toaster() -> Surprise:
    slots = merge(decal(rectangle(1.0, 0.18, 0.06), "slate", (0, y, 0)) for y in (-0.16, 0.16))
    body = merge(
        [
            small.legs(1.1, 0.6, 0.12, "slate"),
            box((1.56, 0.14, 1.06), "steel_light", (0, 0.08, 0), 0.07),
            box((1.5, 1.0, 1.0), "#f7798a", (0, 0.12, 0), 0.24),
            laid_flat(slots, y=1.12),
            faces.eyes(0.28, 0.72, 0.5, 0.07),
            faces.smile(0.6, 0.51, 0.1),
            ball((0.1, 0.06, 0.03), "blush", (0.45, 0.57, 0.5)).mirrored(),
            box((0.24, 0.1, 0.3), "cream", (0.82, 0.7, 0)),
        ]
    )
    outline = rounded(
        [
            (-0.36, -0.4),
            (0.36, -0.4),
            (0.36, 0.12),
            (0.5, 0.28),
            (0.3, 0.46),
            (-0.3, 0.46),
            (-0.5, 0.28),
            (-0.36, 0.12),
        ],
        0.1,
    )
    toast = plaque(outline, 0.12, "#c98443") + plaque(outline * 0.84, 0.14, "#fbdc9c")
    toast += plaque(heart(0.18), 0.16, "#e8566a", (0, 0.1, 0))
    parts = []
    tracks: dict[str, Keys] = {}
    for name, side, delay in (("FrontToast", 1, 0.0), ("BackToast", -1, 0.18)):
        z = side * 0.16
        start = POP_SECONDS + delay
        parts.append(Node(name, toast, at=(0, 0.72, z)))
        tracks[f"{name}:position"] = {
            0: (0, 0.72, z),
            start - 0.05: (0, 0.6, z),
            start + 0.45: (side * 0.55, 3.2, z),
            start + 1.1: (0, 1.0, z),
            start + 1.3: (0, 1.45, z),
            start + 1.5: (0, 1.22 - side * 0.08, z),
        }
        tracks[f"{name}:rotation"] = {
            0: (0, 0, 0),
            start: (0, 0, 0),
            start + 1.05: (0, 0, side * 720),
        }
    return Surprise(body, parts, tracks)


def _party_cannon() -> Surprise:
    body = box((0.8, 0.4, 1.2), "wood", (0, 0.2, 0), 0.1)
    body += small.wheel(0.46, "#f7798a", "yellow").move(0.55, 0.46, 0.1).mirrored()
    profile = [
        (0, -0.45),
        (0.26, -0.38),
        (0.38, -0.15),
        (0.34, 0.3),
        (0.32, 0.75),
        (0.42, 0.92),
        (0.3, 0.92),
        (0.26, 0.6),
        (0, 0.6),
    ]
    barrel = lathe(profile, "purple", 16).paint(
        "navy", lambda x, y, z: (y > 0.5) & (np.hypot(x, z) < 0.29)
    )
    barrel += merge(
        torus(radius, 0.05, "yellow", 16, 6).move(y=y)
        for radius, y in ((0.37, 0), (0.33, 0.5), (0.39, 0.92))
    )
    barrel += ball(0.06, "white", (0.34, 0.25, 0)).around(8)
    colors = ("red", "yellow", "teal", "blue", "orange", "pink", "green")
    streamers = merge(
        cord(
            [
                (step * 0.13 + 0.09 * (-1) ** step * (step > 0), step * 0.3 - step**2 * 0.015, 0)
                for step in range(7)
            ],
            0.035,
            color,
        ).rotate(y=index * 51)
        + plaque(star(5, 0.15, 0.07), 0.06, color, (0.87, 1.3, 0)).rotate(y=index * 51)
        for index, color in enumerate(colors)
    )
    prng = Prng(5)
    confetti = merge(
        box((0.16, 0.03, 0.11), colors[index % 7], radius=0.01)
        .rotate(x=index * 50, z=index * 80)
        .move(prng.uniform(0.2, 1.4), prng.uniform(0.6, 2.2), 0)
        .rotate(y=index * 137)
        for index in range(42)
    )
    bursts = [
        Node(name, mesh, at=(0, 0.7, 0), scale=HIDDEN)
        for name, mesh in (("Streamers", streamers), ("Confetti", confetti))
    ]
    return Surprise(
        body,
        [Node("Barrel", barrel, bursts, at=(0, 0.75, -0.1), rotation=(42, 0, 0))],
        {
            "Barrel:rotation": {
                0: (42, 0, 0),
                0.35: (30, 0, 0),
                0.5: (0, 0, 0),
                1.0: (22, 0, 0),
                1.4: (16, 0, 0),
            },
            "Barrel/Streamers:scale": grow(),
            "Barrel/Confetti:scale": {
                0: HIDDEN,
                POP_SECONDS: HIDDEN,
                0.65: 1.1,
                1.7: 1.4,
                2.0: HIDDEN,
            },
            "Barrel/Confetti:rotation": {0: (0, 0, 0), 2.0: (0, 120, 0)},
        },
    )


def _gumball_machine() -> Surprise:
    body = merge(
        [
            disc(0.58, 0.12, "steel_light"),
            cone(0.54, 0.4, 0.7, "red").move(y=0.45),
            torus(0.4, 0.06, "steel_light", 20, 6).move(y=0.8),
            plaque(rectangle(0.4, 0.55, 0.1), 0.14, "steel_light", (0, 0.45, 0.45)),
            decal(rectangle(0.22, 0.16, 0.06), "slate", (0, 0.3, 0.525)),
            box((0.26, 0.07, 0.1), "brass", (0, 0.53, 0.55), 0.03),
            ball(0.56, "#d8f2ff", (0, 1.28, 0)).finish("glass"),
            ball((0.3, 0.12, 0.3), "red", (0, 1.8, 0)),
            cone(0.11, 0.02, 0.22, "red", segments=8).rotate(z=-20).move(0.18, 1.95, 0).mirrored(),
        ]
    )
    gumballs = merge(
        ellipsoid(0.125, _GUM_COLORS[(index * 3 + layer) % 7], 8)
        .move(reach, y, 0)
        .rotate(y=360 * index / count + layer * 20)
        for layer, (count, reach, y) in enumerate(
            ((6, 0.24, -0.32), (9, 0.37, -0.13), (8, 0.34, 0.08), (3, 0.14, 0.16))
        )
        for index in range(count)
    )
    bubble = ball(0.62, "#ff8fbd", (0, 0.25, 0.55)) + ball(
        (0.13, 0.08, 0.04), "white", (-0.24, 0.55, 1.03)
    )
    return Surprise(
        body,
        [
            Node("Gumballs", gumballs, at=(0, 1.28, 0)),
            Node("Bubble", bubble, at=(0, 0.32, 0.5), scale=HIDDEN),
        ],
        {
            "Gumballs:rotation": {0: (0, 0, 0), 1.0: (180, 360, 0), 2.3: (360, 720, 0)},
            "Bubble:scale": {
                0: HIDDEN,
                POP_SECONDS: HIDDEN,
                0.7: 0.6,
                0.85: 0.5,
                1.15: 1,
                1.3: 0.9,
                1.9: 1.5,
                1.95: HIDDEN,
            },
            "Bubble:position": {0: (0, 0.32, 0.5), 0.8: (0, 0.4, 0.5), 1.9: (0, 1.9, 0.3)},
        },
    )
