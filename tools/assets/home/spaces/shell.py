"""Floors, walls and windows. A space is 9 wide, 5 deep and 6 high, around the floor's middle.

Trophy cases and wall pieces hang above y = 2, to either side of a strip 3.2 wide.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np
from numpy.typing import ArrayLike

from tools.assets import kit
from tools.assets.home.details import bevelled, deeper, flat, layered, stroke, wire
from tools.assets.kit import Mesh, merge, mix
from tools.assets.kit.palette import Color
from tools.assets.parts import box, decal
from tools.assets.settings.forms import bead, frame, oblong, oval, rod, sag

BACK = -2.5
SIDE = 4.5
HEIGHT = 6.0
WHITE = "#ffffff"
GREY = "#efefef"


@dataclass(frozen=True)
class Interior:
    """`walls` take the player's paint. `finery` comes with restoring, and `neglect` goes."""

    walls: Mesh
    structure: Mesh
    finery: Mesh
    neglect: Mesh | None = None


def on_wall(*drawings: Mesh, out: float = 0.01) -> Mesh:
    return layered(*drawings, z=BACK + out)


def slab(color: Color, edge: Color = "cream") -> Mesh:
    return bevelled((9.4, 0.38, 5.4), edge, (0, -0.4, 0)) + flat(oblong(9.3, 5.3), color, -0.012)


def planks(color: Color, other: Color, rows: int = 8) -> Mesh:
    depth, boards = 5.2 / rows, []
    for row in range(rows):
        joints = [-4.6, *(x + (row * 1.3) % 2.6 for x in (-3.9, -1.2, 1.5)), 4.6]
        for index, (left, right) in enumerate(pairwise(joints)):
            board = oblong(
                right - left - 0.03, depth - 0.03, (left + right) / 2, depth * (row + 0.5) - 2.65
            )
            boards.append(flat(board, mix(color, other, (row * 3 + index * 2) % 5 / 4)))
    return slab(deeper(color)) + merge(boards)


def tiles(tile: Callable[[int, int], Mesh], grout: Color) -> Mesh:
    """One drawing for each cell of the floor."""
    cells = product(range(9), range(5))
    laid = merge(tile(column, row).move(column - 4, row - 2) for column, row in cells)
    return slab(grout) + laid.scale(1, 1, 0.4).rotate(x=-90).move(y=-0.004)


def back_wall(color: Color = WHITE) -> Mesh:
    return (
        kit.prism(oblong(9.4, HEIGHT, 0, HEIGHT / 2), 0.2, color, 0).rotate(x=90).move(z=BACK - 0.1)
    )


def side_walls(trim: Color) -> tuple[Mesh, Mesh]:
    """The walls, which sweep down toward the front, and the rail along their edge."""
    sweep = kit.spline([(-1.9, 6), (-1.6, 3.6), (-0.7, 1.6), (1, 0.75), (2.55, 0.6)], 3)
    outline = np.vstack([[(2.55, 0), (BACK, 0), (BACK, HEIGHT)], sweep])
    wall = kit.prism(outline, 0.18, GREY, 0).rotate(x=90).rotate(y=-90).move(SIDE + 0.1)
    rail = kit.tube([(SIDE + 0.1, y, z) for z, y in sweep], 0.115, trim, 6)
    newel = bevelled((0.22, 0.7, 0.22), trim, (SIDE + 0.09, 0, 2.55)) + bead(
        0.13, trim, (SIDE + 0.09, 0.8, 2.55)
    )
    return wall.mirrored(), (rail + newel).mirrored()


def rail(y: float, color: Color, height: float = 0.16, depth: float = 0.16) -> Mesh:
    return bevelled((2 * SIDE, height, depth), color, (0, y, BACK + depth / 2))


def wallpaper(motif: Mesh, step: float) -> Mesh:
    """A small drawing, repeated in staggered rows above the wainscot."""
    places = product(enumerate(np.arange(2.1, 5.8, step)), np.arange(-4.2, 4.0, step * 1.5))
    return on_wall(
        merge(
            motif.move(x + row % 2 * step * 0.75, y)
            for (row, y), x in places
            if x + row % 2 * step * 0.75 < 4.4
        ),
        out=0.02,
    )


def window(outline: ArrayLike, color: Color, bars: Sequence[ArrayLike], view: Mesh) -> Mesh:
    """It stands around the origin, with its back at z = 0."""
    pane = np.asarray(outline, dtype=float)
    middle, size = (pane.max(axis=0) + pane.min(axis=0)) / 2, np.ptp(pane, axis=0)
    sky = decal(pane, "#8fd8fa").shade(
        "white", lambda x, y, z: 0.4 - (y - middle[1]) / size[1] * 0.8
    )
    glazing = merge(stroke(bar, 0.08, color) for bar in bars)
    surround = frame((pane - middle) * (1 + 0.36 / size) + middle, pane, 0.2, color).move(z=0.1)
    return layered(sky, view, z=0.06) + glazing.move(z=0.13) + surround


def meadow(width: float) -> Mesh:
    """A view whose bottom is at y = 0."""

    def hill(color: Color, phase: float, top: float) -> Mesh:
        ridge = [
            (x, top + 0.16 * np.sin(x * 1.8 + phase))
            for x in np.linspace(width / 2, -width / 2, 10)
        ]
        return decal([(-width / 2, 0), (width / 2, 0), *ridge], color)

    return layered(
        hill("mint", 0.5, 0.75)
        + puffy_cloud(0.24).move(-0.45, 1.5)
        + decal(oval(0.27, 0.27, 0.55, 1.65), "butter"),
        hill("grass", 3.2, 0.4),
    )


def puffy_cloud(size: float) -> Mesh:
    puffs = ((-1, 0, 0.7), (0, 0.25, 1), (1.1, 0, 0.7))
    return merge(decal(kit.circle(radius, 14), "white", (x, y, 0)) for x, y, radius in puffs).scale(
        size
    )


def curtains(width: float, top: float, drop: float, color: Color) -> Mesh:
    folds = merge(
        wire(
            [
                (width - 0.2 * n, top - 0.1, 0),
                (width - 0.14 * n, top - drop * 0.4, 0),
                (width - 0.05 * n, top - drop * 0.7, 0),
                (width - 0.11 * n, top - drop, 0),
            ],
            (0.13, 0.12, 0.06, 0.1),
            mix(color, "white", 0.3 * (n % 2)),
        )
        for n in range(3)
    )
    tie = box((0.32, 0.1, 0.22), "butter", (width - 0.05, top - drop * 0.73, 0), 0.04)
    pole = rod((0, top, 0), (width + 0.1, top, 0), 0.05, "wood_dark") + bead(
        0.1, "wood_dark", (width + 0.12, top, 0)
    )
    return (folds + tie + pole).mirrored().move(z=BACK + 0.3)


def garland(
    things: Sequence[Mesh], y: float, drop: float, swags: int, color: Color = "cream"
) -> Mesh:
    """Things on a string that hangs across the back wall."""
    parts = []
    for left in np.linspace(-SIDE, SIDE, swags + 1)[:-1]:
        points = sag((left, y, BACK + 0.3), (left + 2 * SIDE / swags, y, BACK + 0.3), drop, 8)
        parts.append(kit.tube(points, 0.018, color, 4))
        parts += [things[index % len(things)].move(*at) for index, at in enumerate(points[1:-1])]
    return merge(parts)
