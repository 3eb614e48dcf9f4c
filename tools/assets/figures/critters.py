"""The small animals that hide in the figures. Each stands on the origin and faces +Z."""

from tools.assets.figures.paints import GINGER, LINEN, PEBBLE, SAGE, darker
from tools.assets.kit import Mesh, cone, merge
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, cord
from tools.assets.purr_clean import faces


def _sitter(fur: Color, belly: Color = LINEN) -> Mesh:
    """A round body and head, 0.75 high, for the others to add to."""
    limbs = ball((0.09, 0.06, 0.12), fur, (0.14, 0.06, 0.14))
    limbs += ball((0.06, 0.12, 0.07), fur).rotate(z=-50).move(0.24, 0.33, 0.04)
    return merge(
        [
            ball((0.22, 0.22, 0.19), fur, (0, 0.22, 0)),
            ball((0.14, 0.15, 0.08), belly, (0, 0.2, 0.13)),
            ball((0.25, 0.21, 0.21), fur, (0, 0.55, 0.02)),
            limbs.mirrored(),
            faces.eyes(0.1, 0.6, 0.2, 0.036),
            faces.cheeks(0.165, 0.52, 0.17, 0.045),
        ]
    )


def _snout() -> Mesh:
    return ball((0.08, 0.055, 0.05), LINEN, (0, 0.51, 0.21)) + ball(0.028, "ink", (0, 0.54, 0.255))


def _beak() -> Mesh:
    return cone(0.055, 0.01, 0.12, "orange", 0, 8).rotate(x=90).move(0, 0.53, 0.26)


def chick() -> Mesh:
    tuft = ball((0.03, 0.08, 0.03), "butter").rotate(z=-20).move(0.03, 0.8, 0.02)
    return _sitter("butter") + _beak() + tuft.mirrored()


def penguin() -> Mesh:
    mask = ball((0.12, 0.12, 0.08), "white", (0.08, 0.56, 0.135))
    return _sitter("navy", "white") + mask.mirrored() + _beak()


def owl() -> Mesh:
    side = ball((0.1, 0.1, 0.05), LINEN, (0.1, 0.6, 0.16))
    side += cone(0.07, 0.01, 0.16, "wood_dark", 0, 8).rotate(z=-25).move(0.17, 0.76, 0.02)
    return _sitter("wood_dark") + side.mirrored() + _beak()


def mouse() -> Mesh:
    ear = ball((0.13, 0.13, 0.04), PEBBLE, (0.21, 0.76, 0))
    ear += ball((0.085, 0.085, 0.03), "pink", (0.21, 0.76, 0.025))
    tail = cord([(0, 0.1, -0.15), (0.3, 0.08, -0.15), (0.38, 0.3, -0.1)], 0.02, "pink")
    return _sitter(PEBBLE) + ear.mirrored() + _snout() + tail


def bunny() -> Mesh:
    ear = ball((0.07, 0.2, 0.04), "white") + ball((0.04, 0.14, 0.03), "pink", (0, 0, 0.02))
    return _sitter("white", "blush") + ear.rotate(z=-10).move(0.11, 0.88, 0).mirrored() + _snout()


def bear() -> Mesh:
    return _sitter("wood_dark") + ball(0.08, "bark", (0.18, 0.73, 0)).mirrored() + _snout()


def kitten() -> Mesh:
    ear = cone(0.1, 0.015, 0.18, GINGER, 0, 8).scale(1, 1, 0.6).rotate(z=-22).move(0.16, 0.77, 0.02)
    tail = cord([(0, 0.1, -0.15), (0.3, 0.1, -0.12), (0.36, 0.38, -0.1)], 0.04, darker(GINGER))
    return _sitter(GINGER) + ear.mirrored() + _snout() + tail


def frog() -> Mesh:
    bumps = ball(0.09, "grass", (0.13, 0.74, 0.06)).mirrored()
    crown = cone(0.05, 0.08, 0.1, "brass", 0.01, 6).move(y=0.82)
    body = ball((0.28, 0.3, 0.22), "grass", (0, 0.3, 0)) + ball(
        (0.27, 0.18, 0.21), "grass", (0, 0.56, 0.03)
    )
    legs = ball((0.13, 0.1, 0.17), "leaf", (0.24, 0.1, 0.08)).mirrored()
    face = faces.eyes(0.13, 0.75, 0.135, 0.04) + faces.smile(0.58, 0.235, 0.1)
    return body + bumps + crown + legs + face + ball((0.17, 0.17, 0.08), LINEN, (0, 0.26, 0.16))


def alien() -> Mesh:
    feeler = cord([(0.08, 0.72, 0), (0.17, 0.92, 0)], 0.015, SAGE)
    feeler += ball(0.05, "pink", (0.17, 0.94, 0))
    return _sitter("mint") + feeler.mirrored() + faces.smile(0.52, 0.225, 0.05)


def octopus() -> Mesh:
    arm = cord([(0.1, 0.22, 0), (0.25, 0.07, 0), (0.4, 0.16, 0)], (0.08, 0.04), "pink")
    head = ball((0.27, 0.28, 0.25), "pink", (0, 0.42, 0))
    return (
        head + arm.around(6) + faces.eyes(0.1, 0.45, 0.225, 0.04) + faces.smile(0.36, 0.245, 0.05)
    )


def dragon() -> Mesh:
    side = cone(0.04, 0.01, 0.14, "butter", 0, 6).move(0.11, 0.79, 0)
    side += ball((0.2, 0.11, 0.025), "coral").rotate(z=35).move(0.34, 0.46, -0.12)
    side += ball(0.015, "ink", (0.045, 0.52, 0.31))
    return (
        _sitter("teal", "butter")
        + side.mirrored()
        + ball((0.13, 0.08, 0.11), "teal", (0, 0.49, 0.21))
    )
