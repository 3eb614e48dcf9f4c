"""The small visitors of the jobs and the surprises. Each faces +Z."""

import numpy as np

from tools.assets.kit import Mesh, cone, hull, merge, torus
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, cord, disc, fitted, leaf
from tools.assets.purr_clean import faces
from tools.assets.purr_clean import knickknacks as small

_RUNNER_LENGTH = 0.95


def runners() -> dict[str, Mesh]:
    """Those that cross a room and leave tracks."""
    kinds = (kitten, duck, hedgehog, crab, toy_train)
    return {kind.__name__: fitted(kind(), _RUNNER_LENGTH) for kind in kinds}


def cat_head(fur: Color) -> Mesh:
    """It is centred on the origin, and 0.6 wide."""
    ear = hull(ball((0.11, 0.08, 0.06), fur, (0.17, 0.15, 0)) + ball(0.025, fur, (0.24, 0.36, 0)))
    ear += ball((0.045, 0.07, 0.02), "pink", (0.205, 0.24, 0.04))
    whiskers = merge(
        cord([(0.16, -0.07, 0.22), (0.36, y, 0.2)], 0.006, "white") for y in (-0.03, -0.11)
    )
    return merge(
        [
            ball((0.31, 0.25, 0.26), fur),
            (ear + whiskers + ball((0.07, 0.055, 0.05), "cream", (0.05, -0.085, 0.225))).mirrored(),
            faces.eyes(0.125, 0.03, 0.225, 0.045),
            ball((0.03, 0.022, 0.02), "coral", (0, -0.04, 0.27)),
        ]
    )


def kitten() -> Mesh:
    fur = "#a5a3bd"
    legs = merge(
        cord([(0.11, 0.28, z), (0.12, 0.07, z + stride)], 0.065, fur)
        + ball((0.075, 0.055, 0.09), "white", (0.12, 0.055, z + stride + 0.02))
        for z, stride in ((0.12, 0.07), (-0.2, -0.07))
    )
    stripes = merge(ball((0.17, 0.17, 0.035), "slate", (0, 0.35, z)) for z in (-0.18, -0.07))
    return merge(
        [
            cord([(0, 0.32, -0.17), (0, 0.33, 0.1)], 0.18, fur),
            legs.mirrored(),
            stripes,
            cord([(0, 0.38, -0.3), (0, 0.55, -0.45), (0.04, 0.76, -0.4)], 0.05, fur),
            ball(0.06, "white", (0.04, 0.78, -0.4)),
            ball(0.05, "yellow", (0, 0.33, 0.3)),
            cat_head(fur).scale(0.9).move(0, 0.58, 0.22),
        ]
    )


def duck() -> Mesh:
    body = hull(
        ball((0.27, 0.22, 0.3), "yellow", (0, 0.32, 0)) + ball(0.05, "yellow", (0, 0.52, -0.42))
    )
    side = ball((0.06, 0.12, 0.19), "#ffbe33", (0.26, 0.36, -0.03))
    side += ball((0.09, 0.03, 0.14), "orange", (0.12, 0.03, 0.1)) + disc(
        0.025, 0.15, "orange", (0.12, 0.02, 0.02)
    )
    return merge(
        [
            body,
            side.mirrored(),
            ball(0.21, "yellow", (0, 0.66, 0.16)),
            ball((0.11, 0.04, 0.11), "orange", (0, 0.61, 0.38)),
            faces.eyes(0.1, 0.72, 0.33, 0.035),
            leaf(0.14, "#ffbe33").move(0, 0.84, 0.14),
        ]
    )


def hedgehog() -> Mesh:
    spines = merge(
        cone(0.075, 0.012, 0.2, ("bark", "wood_dark")[(row + index) % 2], 0, 5)
        .move(y=0.35)
        .rotate(x=-20)
        .rotate(x=20 - row * 22)
        .rotate(z=turn)
        .move(0, 0.24, -0.03)
        for row in range(5)
        for index, turn in enumerate(np.linspace(-92, 92, 8 - row))
    )
    return merge(
        [
            ball((0.32, 0.28, 0.35), "bark", (0, 0.28, -0.05)),
            spines,
            hull(ball(0.22, "peach", (0, 0.25, 0.16)) + ball(0.05, "peach", (0, 0.2, 0.5))),
            ball(0.045, "ink", (0, 0.22, 0.54)),
            faces.eyes(0.1, 0.34, 0.35, 0.035),
            ball((0.06, 0.06, 0.03), "pink", (0.17, 0.43, 0.22)).mirrored(),
            merge(
                ball((0.07, 0.05, 0.09), "peach", (0.17, 0.04, z)) for z in (-0.18, 0.18)
            ).mirrored(),
        ]
    )


def crab() -> Mesh:
    shell = "#f76b5c"
    legs = merge(
        cord([(0.22, 0.18, z), (0.4, 0.2, z * 1.5), (0.46, 0.03, z * 1.8)], 0.03, shell)
        for z in (-0.12, -0.02, 0.08)
    )
    claw = cord([(0.24, 0.24, 0.1), (0.4, 0.36, 0.18)], 0.04, shell)
    claw += ball((0.08, 0.14, 0.07), shell).rotate(z=-18).move(0.47, 0.5, 0.2)
    claw += ball((0.05, 0.11, 0.05), shell).rotate(z=25).move(0.35, 0.48, 0.2)
    stalk = cord([(0.1, 0.32, 0.1), (0.11, 0.46, 0.11)], 0.025, shell) + ball(
        0.075, "white", (0.11, 0.5, 0.11)
    )
    return merge(
        [
            ball((0.31, 0.16, 0.24), shell, (0, 0.22, 0)),
            (legs + claw + stalk).mirrored(),
            faces.eyes(0.11, 0.5, 0.17, 0.035),
            faces.smile(0.25, 0.238, 0.07),
        ]
    )


def toy_train() -> Mesh:
    wheels = merge(
        small.wheel(size, "red", "yellow").move(0.23, size, z)
        for size, z in ((0.16, -0.25), (0.1, 0.06), (0.1, 0.29))
    )
    return merge(
        [
            box((0.4, 0.1, 0.92), "wood_light", (0, 0.12, 0), 0.03),
            wheels.mirrored(),
            disc(0.17, 0.5, "teal").rotate(x=90).move(0, 0.37, -0.08),
            torus(0.17, 0.02, "yellow", 14, 5).rotate(x=90).move(0, 0.37, 0.1),
            box((0.4, 0.46, 0.34), "orange", (0, 0.2, -0.26), 0.04),
            box((0.42, 0.16, 0.18), "cream", (0, 0.43, -0.26), 0.03),
            box((0.5, 0.08, 0.46), "red", (0, 0.65, -0.26), 0.035),
            cone(0.05, 0.1, 0.22, "yellow", segments=10).move(0, 0.62, 0.27),
            torus(0.08, 0.025, "brass", 12, 5).rotate(x=90).move(0, 0.37, 0.42),
            ball(0.07, "butter", (0, 0.37, 0.41)),
        ]
    )


def mouse() -> Mesh:
    """It stands upright, with its paws raised."""
    fur = "#b9b4c9"
    side = ball((0.2, 0.2, 0.05), fur, (0.32, 1.12, -0.02)) + ball(
        (0.13, 0.13, 0.03), "pink", (0.32, 1.12, 0.02)
    )
    side += cord([(0.2, 0.52, 0.05), (0.46, 0.7, 0.1)], 0.06, fur)
    return merge(
        [
            ball((0.29, 0.38, 0.26), "white", (0, 0.33, 0)),
            merge(ball(0.03, "navy", (0, y, 0.255)) for y in (0.25, 0.4)),
            small.bow(0.17, "red").move(0, 0.6, 0.22),
            hull(ball(0.27, fur, (0, 0.88, 0)) + ball(0.07, fur, (0, 0.8, 0.36))),
            ball(0.055, "coral", (0, 0.82, 0.43)),
            faces.eyes(0.12, 0.96, 0.235, 0.042),
            side.mirrored(),
        ]
    )


def sleeping_dog() -> Mesh:
    """It lies curled up, with its chin on its paws."""
    fur = "#e8b070"
    side = ball((0.09, 0.22, 0.14), "bark").rotate(z=22).move(0.31, -0.02, 0)
    side += cord([(0.07, 0.08, 0.265), (0.13, 0.05, 0.255), (0.19, 0.08, 0.21)], 0.014, "ink")
    side += ball((0.1, 0.07, 0.2), "cream", (0.2, -0.22, 0.2))
    head = ball((0.31, 0.26, 0.28), fur) + ball((0.16, 0.11, 0.16), "cream", (0, -0.08, 0.24))
    head += ball((0.06, 0.045, 0.04), "ink", (0, -0.02, 0.39)) + side.mirrored()
    return merge(
        [
            ball((0.55, 0.3, 0.38), fur, (0.05, 0.25, -0.15)),
            ball((0.24, 0.12, 0.22), "bark", (0.18, 0.44, -0.15)),
            ball((0.22, 0.2, 0.24), fur, (0.36, 0.2, 0.1)),
            cord([(0.55, 0.2, -0.1), (0.62, 0.22, 0.25), (0.4, 0.2, 0.45)], (0.08, 0.05), "cream"),
            head.rotate(y=12).move(-0.22, 0.42, 0.25),
        ]
    )
