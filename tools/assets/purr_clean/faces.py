"""The features that make a toy or an animal look friendly. All face +Z."""

from tools.assets.kit import (
    Mesh,
)
from tools.assets.parts import ball, cord


def eyes(apart: float, y: float, z: float, size: float = 0.05) -> Mesh:
    """A pair of eyes with highlights. `apart` is measured from the middle."""
    eye = ball((size, size * 1.25, size * 0.6), "ink")
    eye += ball(size * 0.36, "white", (size * 0.3, size * 0.45, size * 0.45))
    return eye.move(apart, y, z) + eye.move(-apart, y, z)


def smile(y: float, z: float, size: float = 0.08) -> Mesh:
    return cord([(-size, y, z), (0, y - size * 0.6, z + 0.01), (size, y, z)], size * 0.2, "ink")


def cheeks(apart: float, y: float, z: float, size: float = 0.06) -> Mesh:
    return ball((size, size * 0.65, size * 0.5), "pink", (apart, y, z)).mirrored()
