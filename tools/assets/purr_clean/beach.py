"""The furniture of the deck in front of the beach huts."""

import numpy as np

from tools.assets.kit import (
    Mesh,
    circle,
    cone,
    cut,
    hull,
    lathe,
    merge,
    prism,
    rectangle,
    rounded,
    torus,
)
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, cord, decal, disc, leaf, plaque
from tools.assets.purr_clean import knickknacks as small
from tools.assets.purr_clean import souvenirs


def furniture() -> dict[str, Mesh]:
    return {
        "hut_coral": hut("#f7806f"),
        "hut_blue": hut("#5aaeee"),
        "juice_bar": _juice_bar(),
        "surfboards": _surfboards(),
        "deck_chair": _deck_chair(),
        "parasol": _parasol(),
        "palm": palm() + small.wicker(0.7, 0.75),
        "rowing_boat": _rowing_boat(),
    }


def lifebuoy() -> Mesh:
    """It faces +Z."""
    ring = torus(0.34, 0.12, "white", 16).paint(
        "red", lambda x, y, z: np.degrees(np.arctan2(z, x)) % 90 < 45
    )
    return ring.rotate(x=90)


def palm() -> Mesh:
    trunk = merge(
        cone(0.15, 0.22, 0.56, ("wood_dark", "wood")[step % 2], 0, 8)
        .rotate(z=-step * 2)
        .move(step**2 * 0.009, 0.28 + step * 0.5, 0)
        for step in range(8)
    )
    fronds = leaf(1.7, "#4fb86e", 0.17).rotate(x=62).around(7) + leaf(1.4, "#7dd187", 0.18).rotate(
        x=28
    ).around(5)
    return trunk + (fronds + ball(0.17, "bark", (0.22, -0.12, 0)).around(3)).move(0.48, 4.0, 0)


def hut(color: Color) -> Mesh:
    parts = []
    for index, x in enumerate(np.linspace(-1.2, 1.2, 7)):
        outline = [
            (x - 0.2, 0),
            (x + 0.2, 0),
            *((edge, 3.75 - abs(edge) * 0.7) for edge in (x + 0.2, x - 0.2)),
        ]
        parts.append(prism(outline, 2, (color, "white")[index % 2], 0.015, steps=1).rotate(x=90))
    parts += [box((2.84, 2.7, 0.29), "white", (0, 0, z), 0.02) for z in (-0.57, 0, 0.57)]
    roof = box((2.05, 0.16, 2.4), small.deeper(color), (0.98, 0, 0), 0.06)
    roof += merge(
        plaque(circle(0.15, 10), 0.08, "white", (x, 0, 1.2)) for x in np.linspace(0.15, 1.85, 7)
    )
    door = plaque(rectangle(1.35, 2.3, 0.15), 0.1, "white", (0, 1.2, 1.02)) + plaque(
        rectangle(1.1, 2.1, 0.1), 0.14, "#ffd460", (0, 1.18, 1.03)
    )
    door += torus(0.24, 0.05, "white", 16, 6).rotate(x=90).move(0, 1.7, 1.11) + decal(
        circle(0.22), "sky", (0, 1.7, 1.11)
    )
    door += ball(0.07, "navy", (0.38, 1.05, 1.14))
    return merge(
        [
            *parts,
            roof.rotate(z=-35).move(y=3.75).mirrored(),
            door,
            lifebuoy().scale(0.8).move(0, 2.9, 1.08),
        ]
    )


def _juice_bar() -> Mesh:
    canes = merge(
        disc(0.14, 1.25, ("wood_light", "wood")[index % 2], (x, 0, 0.55))
        for index, x in enumerate(np.linspace(-1.43, 1.43, 12))
    )
    counter = (
        box((3.1, 1.2, 1.2), "wood") + canes + box((3.4, 0.16, 1.55), "teal", (0, 1.22, 0), 0.07)
    )
    thatch = merge(
        ball((0.2, 0.06, 0.5), ("#f0cd7a", "#e3b65f")[(index + row) % 2])
        .rotate(x=30)
        .move(x, 3.65 - row * 0.33, 0.25 + row * 0.5)
        for row in range(2)
        for index, x in enumerate(np.linspace(-1.7, 1.7, 12))
    )
    drinks = merge(
        (
            cone(0.11, 0.16, 0.4, color, segments=10).move(y=0.2)
            + cord([(0, 0.3, 0), (0.1, 0.65, 0)], 0.018, "white")
        ).move(x, 1.38, 0.35)
        for x, color in ((-0.3, "orange"), (0.15, "#ff7fa5"), (0.6, "grass"))
    )
    pineapple = ball((0.25, 0.33, 0.25), "#ffc04a", (0, 0.32, 0)).faceted() + leaf(
        0.42, "leaf", 0.16
    ).rotate(x=14).move(y=0.6).around(6)
    melon = plaque(circle(0.34, 16)[8:], 0.1, "leaf") + plaque(circle(0.28, 16)[8:], 0.13, "red")
    posts = disc(0.08, 3.6, "wood_dark", (1.45, 0, 0)).mirrored()
    return (
        counter
        + posts
        + thatch.around(2)
        + drinks
        + pineapple.move(-1, 1.38, 0.2)
        + melon.move(1.15, 1.72, 0.3)
    )


def _surfboards() -> Mesh:
    outline = rounded([(-0.24, 0), (0.24, 0), (0.44, 1.7), (0, 3.1), (-0.44, 1.7)], 0.7, 4)
    parts = [
        box((2.6, 0.3, 0.8), "wood", radius=0.08),
        box((2.6, 0.12, 0.1), "wood", (0, 1.2, -0.3)),
    ]
    parts.append(box((0.12, 1.4, 0.12), "wood_dark", (1.22, 0, -0.3)).mirrored())
    for x, color, size in ((-0.8, "#ff8fb8", 0.95), (0, "#ffd04a", 1.15), (0.8, "teal", 1)):
        board = plaque(outline, 0.11, color) + decal(
            rectangle(0.12, 2.3, 0.05), "white", (0, 1.3, 0.06)
        )
        board += small.blossom(0.22, "white", color, 5).move(0, 1.8, 0.06)
        parts.append(board.scale(1, size, 1).rotate(x=-7, z=-x * 4).move(x, 0.2, 0))
    return merge(parts)


def _deck_chair() -> Mesh:
    side = cord([(0.6, 0.06, 0.8), (0.6, 1.6, -0.8)], 0.05, "wood") + cord(
        [(0.6, 0.06, -0.8), (0.6, 0.62, 0.8)], 0.05, "wood"
    )
    side += cord([(0.6, 0.1, -0.72), (0.6, 1.25, -0.45)], 0.045, "wood")
    sag = np.array([(0.8, 1.62), (0.35, 0.8), (-0.1, 0.48), (-0.8, 0.66)])
    curve = rounded(sag, 0.3, closed=False)
    cloth = merge(
        prism([*curve, *(curve[::-1] - 0.04)], 0.22, ("#5aaeee", "white")[index % 2], 0)
        .rotate(x=90, y=90)
        .move(x=x)
        for index, x in enumerate(np.linspace(-0.44, 0.44, 5))
    )
    hat = (
        disc(0.36, 0.03, "butter")
        + ball((0.2, 0.18, 0.2), "butter")
        + torus(0.2, 0.03, "red", 12, 5).move(y=0.05)
    )
    return side.mirrored() + cloth + hat.rotate(x=10).move(0, 0.66, 0.25)


def _parasol() -> Mesh:
    canopy = lathe([(0, 3.2), (1.35, 2.85), (1.37, 2.95), (0.8, 3.38), (0, 3.6)], "white", 12, 35)
    canopy = canopy.paint("#ff8f8f", lambda x, y, z: np.degrees(np.arctan2(z, x)) % 60 < 30)
    table = disc(0.55, 0.08, "white", (0, 0.85, 0)) + small.mug("orange").move(0.3, 0.93, 0.15)
    return (
        disc(0.42, 0.2, "teal")
        + disc(0.05, 3.65, "wood")
        + table
        + canopy
        + ball(0.1, "yellow", (0, 3.68, 0))
        + ball(0.07, "yellow", (1.36, 2.8, 0)).around(12)
    )


def _rowing_boat() -> Mesh:
    deck = rounded([(-1.4, -0.55), (0.5, -0.75), (1.7, 0), (0.5, 0.75), (-1.4, 0.55)], 0.5)

    def shell(size: float, bottom: float, top: float) -> Mesh:
        rim = prism(deck * size, 0.02, "#5a8fd6", 0).move(y=top)
        return hull(rim + prism(deck * size * 0.7, 0.02, "#5a8fd6", 0).move(y=bottom))

    gunwale = prism(deck * 1.03, 0.1, "white", 0.02, [deck * 0.86]).move(y=0.75)
    seats = merge(box((0.36, 0.08, 1.1), "wood_light", (x, 0.55, 0)) for x in (-0.7, 0.35))
    oar = cord([(-1.1, 0.88, 0.3), (0.8, 0.86, -0.2)], 0.04, "wood") + ball(
        (0.32, 0.03, 0.13), "coral", (0.95, 0.86, -0.24)
    )
    return (
        cut(shell(1, 0.01, 0.72), shell(0.88, 0.2, 0.8))
        + gunwale
        + seats
        + oar
        + souvenirs.starfish().scale(0.45).rotate(x=15).move(-0.2, 0.42, 0.63)
    )
