"""What every room has, and the way in which one is put together.

A wide window is 14 high. Each side is 5.6 wide, and stands on the floor at y = 0 before the wall
at z = 0. What hangs from above needs a long cord, since a narrow side is drawn smaller. The cat
sits on the right at `SEAT`. In a tall window, the mantel stands on the board: 4.6 wide, 1.7 high.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import manifold3d
import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw, ImageFilter

from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.kit.palette import Color
from tools.assets.parts import At, box, plaque
from tools.assets.settings.forms import glowing, oblong, rod
from tools.assets.settings.light import Light, seen_from

SEAT = (-0.9, 3.6, 0.9)  # It must match the one in scripts/wood_bolts/settings/decor.py.
GARLAND_WIDTH = 8.0

_VIEWER = (0, 0, 10_000)
_SHADOW_EXTENT = (8, 16)
_SHADOW_PIXELS = 24


@dataclass(frozen=True)
class Room:
    left: Mesh
    right: Mesh
    mantel: Mesh
    garland: Mesh
    """It hangs from y = 0, and is repeated along the top of the window."""
    floor: Mesh
    """It lies below y = 0, across the whole window."""
    light: Light = field(default_factory=Light)
    moving_left: Sequence[Node] = ()
    moving_right: Sequence[Node] = ()

    def nodes(self) -> list[Node]:
        """They are laid out as for a 16:9 window, which is what the editor shows."""
        garland = kit.merge(self.garland.move(x=GARLAND_WIDTH * n) for n in range(-2, 3))
        return [
            Node("Left", self._lit(self.left), self._moving(self.moving_left), at=(-9.4, 1, 0)),
            Node("Right", self._lit(self.right), self._moving(self.moving_right), at=(9.4, 1, 0)),
            Node("Mantel", self._lit(self.mantel), at=(0, 15, 0)),
            Node("Garland", self._lit(garland.move(z=1.6)), at=(0, 14, 0)),
            Node("Floor", self._lit(self.floor), at=(0, 1, 0)),
        ]

    def _lit(self, mesh: Mesh) -> Mesh:
        return seen_from(self.light.fall_on(mesh), _VIEWER)

    def _moving(self, nodes: Sequence[Node]) -> list[Node]:
        return [replace(node, mesh=self._lit(node.mesh)) for node in nodes if node.mesh]


def shadow(side: Mesh) -> Image.Image:
    """A side's blurred silhouette, from the floor up. What stands further out falls further."""
    width, height = (length * _SHADOW_PIXELS for length in _SHADOW_EXTENT)
    image = Image.new("L", (width, height))
    pen = ImageDraw.Draw(image)
    fallen = side.points[..., :2] + (0.25 + side.points[..., 2:] * 0.3) * (0.42, -0.66)
    for triangle in fallen * (_SHADOW_PIXELS, -_SHADOW_PIXELS) + (width / 2, height):
        pen.polygon(triangle.ravel().tolist(), fill=200)
    return image.filter(ImageFilter.GaussianBlur(2.2))


def view(opening: ArrayLike, low: Color, high: Color, *layers: tuple[ArrayLike, Color]) -> Mesh:
    """What is seen through a window: a sky, and flat shapes that are cut off at its edge."""
    heights = np.asarray(opening)[:, 1]
    sky = glowing(opening, low, (0, 0, 0.06))
    parts = [sky.shade(high, lambda x, y, z: (y - heights.min()) / np.ptp(heights))]
    for index, (outline, color) in enumerate(layers):
        for piece in (_section(outline) ^ _section(opening)).to_polygons():
            parts.append(glowing(piece, color, (0, 0, 0.07 + index * 0.004)))
    return kit.merge(parts)


def _section(outline: ArrayLike) -> manifold3d.CrossSection:
    loop = np.asarray(outline, dtype=float)
    # Only the loop that runs counter-clockwise encloses anything.
    return manifold3d.CrossSection([loop]) + manifold3d.CrossSection([loop[::-1].copy()])


def shelf(width: float, color: Color, x: float, y: float) -> Mesh:
    """Its top is at this height."""
    outline = kit.rounded([(-0.14, 0), (-0.14, -0.7), (0.14, -0.7), (0.14, 0)], 0.1, 2)
    bracket = plaque(outline, 0.4, kit.mix(color, "bark", 0.4), (width / 2 - 0.6, -0.2, 0.2))
    return (box((width, 0.28, 1.2), color, (0, -0.28, 0.6), 0.09) + bracket.mirrored()).move(x, y)


def hung(thing: Mesh, drop: float, color: Color = "cream") -> Mesh:
    """The thing's origin hangs this far below the origin, on a cord that goes on upward."""
    return thing.move(y=-drop) + rod((0, 8, 0), (0, -drop, 0), 0.03, color)


def ledge(top: Color, front: Color, joints: float = 0) -> Mesh:
    """A floor. Its front has a joint at each multiple of `joints`."""
    parts = [
        box((60, 0.3, 1.6), top, (0, -0.3, 0.8), 0.1),
        box((60, 3, 1.4), front, (0, -3.3, 0.7)),
    ]
    if joints:
        line = kit.mix(front, "ink", 0.3)
        count = int(22 / joints)
        parts += [
            plaque(oblong(0.05, 3, n * joints, -1.8), 0.02, line, (0, 0, 1.41))
            for n in range(-count, count + 1)
        ]
    return kit.merge(parts)


def standing(*placed: tuple[Mesh, float, At]) -> Mesh:
    """Things, each with a size and an (x, y), a little out from the wall."""
    return kit.merge(thing.scale(size).move(at[0], at[1], 0.7) for thing, size, at in placed)
