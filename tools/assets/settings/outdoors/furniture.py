"""The parts of tables, and a house. A table's far right corner is kept for the cat."""

from collections.abc import Sequence

from numpy.typing import ArrayLike

from tools.assets import kit
from tools.assets.kit import Mesh
from tools.assets.kit.palette import Color
from tools.assets.parts import box, decal, plaque
from tools.assets.settings.forms import arch, bead, oblong
from tools.assets.settings.outdoors.landscape import TABLE_HEIGHT

SETBACK = -0.42
"""The turntable stands near the front edge, so that the edge is in view."""


def boards(colors: Sequence[Color], nails: Color = "steel_dark") -> Mesh:
    """A table's top, with one board for each colour."""
    pitch = 4.3 / len(colors)
    parts = []
    for index, color in enumerate(colors):
        z = (index + 0.5) * pitch - 2.15 + SETBACK
        length = 8.4 + (0.1, -0.08, 0.14, -0.04, 0.06)[index % 5]
        parts.append(box((length, 0.38, pitch - 0.03), color, (0, -0.38, z), 0.08))
        parts.append(bead((0.055, 0.02, 0.055), nails, (3.9, 0, z)).mirrored())
    return kit.merge(parts)


def legs(color: Color) -> Mesh:
    leg = box((0.62, TABLE_HEIGHT - 0.3, 0.62), color, (3.4, -TABLE_HEIGHT, SETBACK), 0.08)
    apron = box((6.6, 0.72, 0.24), color, (0, -1.06, 1.7 + SETBACK))
    return (leg.move(z=1.6) + leg.move(z=-1.6)).mirrored() + apron


def drawers(color: Color) -> Mesh:
    pull = kit.capsule(0.06, 0.6, "brass", 8).rotate(z=90).move(1.45, -0.74, 2 + SETBACK)
    return (box((2.3, 0.5, 0.2), color, (1.45, -0.97, 1.84 + SETBACK)) + pull).mirrored()


def mat(outline: ArrayLike, color: Color, *pattern: Mesh) -> Mesh:
    """What the toy stands out against. Each drawing of its pattern lies over the one before."""
    layers = (
        each.rotate(x=-90).move(y=0.022 + 0.003 * index) for index, each in enumerate(pattern)
    )
    return kit.merge([kit.prism(outline, 0.03, color, 0.01, steps=1), *layers]).move(z=-0.1)


def house(
    width: float, height: float, walls: Color, roof: Color, door: Color, thick: float = 0.2
) -> Mesh:
    """Its gable faces the viewer, at z = 0. `height` is that of the eaves."""
    half = width / 2
    ridge = height + half * 0.8
    depth = width * 0.9
    gable = [(-half, -0.5), (half, -0.5), (half, height), (0, ridge), (-half, height)]
    eave = (half + 0.35, height - 0.28)
    slopes = [(0, ridge), eave, (eave[0] + 0.08, eave[1] + thick), (0, ridge + thick * 1.3)]
    slopes += [(-x, y) for x, y in slopes[2:0:-1]]
    cover = kit.prism(kit.rounded(slopes, thick / 2, 2), depth + 0.6, roof, thick / 5, steps=1)
    doorway = plaque(arch(0.95, 1.55), 0.08, "cream") + plaque(arch(0.72, 1.42), 0.14, door)
    return (
        plaque(gable, depth, walls, (0, 0, -depth / 2))
        + cover.rotate(x=90).move(z=-depth / 2)
        + doorway
    )


def pane(x: float, y: float, color: Color, size: float = 0.7) -> Mesh:
    """A window of four panes, for a wall at z = 0."""
    quarter = size * 0.27
    glass = (
        decal(oblong(size * 0.44, size * 0.44, x + dx, y + dy), color, (0, 0, 0.07))
        for dx in (-quarter, quarter)
        for dy in (-quarter, quarter)
    )
    return plaque(oblong(size * 1.2, size * 1.2, x, y), 0.1, "cream") + kit.merge(glass).finish(
        "unlit"
    )
