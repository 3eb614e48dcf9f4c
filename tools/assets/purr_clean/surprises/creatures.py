"""The surprises that are alive."""

import numpy as np

from tools.assets.kit import Mesh, Node, circle, hull, merge
from tools.assets.parts import ball, cord, decal, disc, leaf
from tools.assets.purr_clean import animals, faces
from tools.assets.purr_clean import knickknacks as small
from tools.assets.purr_clean.surprises.animation import (
    HIDDEN,
    POP_SECONDS,
    Keys,
    Surprise,
    grow,
    sway,
    swing_open,
)


def surprises() -> dict[str, Surprise]:
    return {
        "giant_flower": _giant_flower(),
        "mouse_cake": _mouse_cake(),
        "clam": _clam(),
    }


def _giant_flower() -> Surprise:
    body = small.pot(0.68, "#6cb8f2").scale(1, 0.85, 1)
    body += small.blossom(0.24, "white").rotate(x=10).move(0, 0.48, 0.6)
    body += leaf(0.4, "grass", 0.36).rotate(x=30).move(y=0.92).around(2).rotate(y=90)
    stalk = cord([(0, 0, 0), (0.14, 0.7, 0), (-0.1, 1.4, 0), (0, 2.0, 0.05)], (0.12, 0.08), "leaf")
    stalk += leaf(1.0, "grass").rotate(x=45, y=80).move(0.1, 0.5, 0)
    stalk += leaf(0.9, "leaf").rotate(x=45, y=-80).move(0, 1.0, 0)
    petal = ball((0.4, 0.07, 0.2), "#ff7fa5", (0.66, 0, 0))
    petals = petal.around(10) + petal.paint("#ffb3c9").scale(0.8).move(y=0.06).around(10).rotate(
        y=18
    )
    head = petals.rotate(x=90) + ball((0.45, 0.45, 0.2), "yellow", (0, 0, 0.06))
    head += (
        faces.eyes(0.16, 0.08, 0.24)
        + faces.smile(-0.08, 0.26, 0.11)
        + faces.cheeks(0.29, -0.07, 0.21)
    )
    return Surprise(
        body,
        [
            Node(
                "Stalk",
                stalk,
                [Node("Head", head, at=(0, 2.05, 0.18), scale=HIDDEN)],
                at=(0, 0.9, 0),
                scale=HIDDEN,
            )
        ],
        {
            "Stalk:scale": grow(),
            "Stalk:rotation": sway(14),
            "Stalk/Head:scale": grow(0.85),
            "Stalk/Head:rotation": {0: (0, 0, -200), 0.85: (0, 0, -200), 1.5: (0, 0, 0)},
        },
    )


def _mouse_cake() -> Surprise:
    def tier(radius: float, height: float, color: str) -> Mesh:
        drips = ball((0.06, 0.13, 0.11), "white", (radius - 0.02, height - 0.08, 0)).around(
            round(radius * 20)
        )
        return (
            disc(radius, height, color)
            + disc(radius + 0.02, 0.08, "white", (0, height - 0.06, 0))
            + drips
        )

    body = disc(0.85, 0.08, "steel_light") + tier(0.74, 0.62, "#f78fb0").move(y=0.07)
    body += ball(0.08, "red", (0.62, 0.76, 0)).around(10) + disc(0.42, 0.02, "bark", (0, 0.7, 0))
    top = tier(0.48, 0.42, "#b07a5a") + ball(0.13, "red", (0, 0.54, 0))
    top += cord([(0, 0.6, 0), (0.08, 0.82, 0)], 0.02, "leaf_dark")
    spoon = cord([(-0.42, 0.5, 0.12), (-0.55, 1.05, 0.12)], 0.03, "wood") + ball(
        (0.09, 0.13, 0.04), "wood", (-0.57, 1.12, 0.12)
    )
    chef = animals.mouse() + small.chef_hat().scale(0.55).move(y=1.1) + spoon
    tracks: dict[str, Keys] = {
        "Top:position": {
            0: (0, 0.71, 0),
            POP_SECONDS - 0.05: (0, 0.71, 0),
            0.8: (0.4, 3.0, 0),
            1.4: (0.72, 1.46, 0.1),
            1.55: (0.72, 1.6, 0.1),
            1.7: (0.7, 1.46, 0.1),
        },
        "Top:rotation": {0: (0, 0, 0), POP_SECONDS: (0, 0, 0), 1.35: (0, 0, -360)},
        "Top:scale": {0: 1, 0.8: 1, 1.4: 0.6},
        "Chef:scale": grow(),
        "Chef:rotation": sway(8),
    }
    return Surprise(
        body,
        [Node("Top", top, at=(0, 0.71, 0)), Node("Chef", chef, at=(0, 0.68, 0.05), scale=HIDDEN)],
        tracks,
    )


def _clam() -> Surprise:
    def shell(color: str) -> Mesh:
        """A fan of ribs that spreads towards +Z from the hinge."""
        ribs = (
            hull(
                ball(0.1, color) + ball((0.2, 0.2, 0.26), color, (0, 0.05, 1.12 - abs(turn) / 300))
            )
            .paint(small.paler(color, index % 2 * 0.3))
            .rotate(y=turn)
            for index, turn in enumerate(np.linspace(-45, 45, 7))
        )
        return merge([*ribs, ball((0.34, 0.12, 0.14), color)])

    body = ball((0.9, 0.12, 0.75), "#f3d9a0", (0, 0.02, 0)) + shell("#b79bf0").move(0, 0.22, -0.62)
    body += ball((0.55, 0.1, 0.42), "blush", (0, 0.42, 0.12))
    lid = shell("#f79cc0").rotate(x=-6) + decal(circle(0.36) * (1.3, 1), "blush").rotate(x=87).move(
        0, -0.09, 0.7
    )
    hops = {0: 0.45, 0.9: 0.45, 1.1: 0.9, 1.3: 0.45, 1.5: 0.8, 1.7: 0.45}
    return Surprise(
        body,
        [
            Node("Lid", lid, at=(0, 0.42, -0.62)),
            Node("Crab", animals.crab().scale(1.25), at=(0, 0.45, 0.15), scale=HIDDEN),
        ],
        {
            "Lid:rotation": swing_open(80),
            "Crab:scale": grow(),
            "Crab:position": {time: (0, y, 0.15) for time, y in hops.items()},
            "Crab:rotation": sway(16),
        },
    )
