"""Windows and their views. Each is centred on the origin, with its back at z = 0."""

import numpy as np

from tools.assets.kit import Mesh, circle, merge, prism, rectangle, rounded, star, torus
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, cord, decal
from tools.assets.purr_clean import knickknacks as small


def models() -> dict[str, Mesh]:
    return {
        "window_day": _window(_daylight(), "#ffb3c9"),
        "window_sunny": _window(_daylight(), "#ffdc7a"),
        "window_night": _window(_night(), "#b4a2ee"),
        "window_round": _round_window(),
    }


def _cloud(x: float, y: float) -> Mesh:
    return merge(
        decal(circle(size, 12), "#ffffff", (x + dx, y + dy, 0.02))
        for dx, dy, size in ((-0.22, 0, 0.15), (0, 0.06, 0.21), (0.23, 0, 0.14))
    )


def _daylight() -> Mesh:
    sky = decal(rectangle(2.2, 2.1), "#9fdcfb").shade("#e8f9ff", lambda x, y, z: 0.5 - y / 2)
    hill = decal(
        rounded([(-1.1, -1.05), (1.1, -1.05), (1.1, -0.7), (-0.3, -0.25), (-1.1, -0.6)], 0.3),
        "#a5e39a",
        (0, 0, 0.01),
    )
    return sky + hill + decal(circle(0.27), "#ffe97f", (0.45, 0.55, 0.01)) + _cloud(-0.42, 0.4)


def _night() -> Mesh:
    sky = decal(rectangle(2.2, 2.1), "#5d5aa8").shade("#e3a6d6", lambda x, y, z: 0.35 - y / 2)
    turn = np.linspace(0.9, 2 * np.pi - 0.9, 12)
    outer = np.column_stack([np.cos(turn), np.sin(turn)]) * 0.36
    moon = decal(
        [*outer, *(outer[-2:0:-1] * (0.55, 0.7) + (0.08, 0))], "#fff1b0", (0.45, 0.5, 0.01)
    )
    stars = (
        decal(star(4, 0.11, 0.04), "#fff8d8", (x, y, 0.01))
        for x, y in ((-0.6, 0.7), (-0.3, 0.3), (-0.55, -0.35), (0.3, -0.3), (0.65, -0.55))
    )
    return merge([sky, moon, *stars])


def _window(view: Mesh, curtain: Color) -> Mesh:
    frame = (
        prism(rectangle(2.45, 2.35, 0.2), 0.16, "white", 0.03, [rectangle(2.1, 2, 0.1)], 1)
        .rotate(x=90)
        .move(z=0.08)
    )
    bars = box((0.08, 2.1, 0.08), "white", (0, -1.05, 0.1), 0.03) + box(
        (2.2, 0.08, 0.08), "white", (0, -0.04, 0.1), 0.03
    )
    folds = merge(
        cord(
            [
                (0.8 + fold * 0.24, 1.25, 0.22),
                (0.98 + fold * 0.19, 0.4, 0.22),
                (1.24 + fold * 0.09, -0.35, 0.22),
                (1.13 + fold * 0.16, -1.2, 0.22),
            ],
            (0.15, 0.14, 0.08, 0.13),
            small.paler(curtain, 0.25 * (fold % 2)),
        )
        for fold in range(3)
    )
    folds += ball((0.22, 0.07, 0.15), "white", (1.33, -0.35, 0.22)) + ball(
        0.11, "wood", (1.62, 1.38, 0.22)
    )
    rod = cord([(-1.6, 1.38, 0.22), (1.6, 1.38, 0.22)], 0.05, "wood")
    sill = box((2.6, 0.12, 0.4), "white", (0, -1.22, 0.2))
    return merge([view.move(z=0.04).finish("unlit"), frame, bars, folds.mirrored(), rod, sill])


def _round_window() -> Mesh:
    """The attic's window looks out over the rooftops."""
    sky = decal(circle(1.15), "#8fd0f7").shade("#ffeccb", lambda x, y, z: 0.35 - y / 1.4)
    view = sky + decal(circle(0.22), "#ffe97f", (0.48, 0.55, 0.01)) + _cloud(-0.45, 0.45)
    for x, y, color in ((-0.6, -0.42, "#8f9be0"), (0.6, -0.38, "#63bdb5"), (0, -0.68, "#e8806e")):
        house = decal(rectangle(0.56, 0.4), "cream", (0, -0.2, 0))
        house += decal(rectangle(0.1, 0.26), "#d98b78", (0.2, 0.24, 0))
        house += decal([(-0.4, 0), (0.4, 0), (0, 0.38)], color, (0, 0, 0.005))
        house += decal(rectangle(0.12, 0.14), "#8fc6ee", (0.14, -0.14, 0.005)).mirrored()
        view += house.move(x, y, -y * 0.04)
    bars = box((0.1, 2.3, 0.1), "white", (0, -1.15, 0.1))
    return (
        view.move(z=0.05).finish("unlit")
        + torus(1.2, 0.14, "white", 28).rotate(x=90).move(z=0.1)
        + bars
        + bars.rotate(z=90)
    )
