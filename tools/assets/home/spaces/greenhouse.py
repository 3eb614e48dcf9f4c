"""The greenhouse: glass above a low brick wall."""

from itertools import cycle

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import (
    CLAY,
    arc,
    bevelled,
    blade,
    bush,
    layered,
    paler,
    stroke,
)
from tools.assets.home.spaces import neglect, shell
from tools.assets.home.spaces.shell import BACK, GREY, SIDE, Interior, on_wall
from tools.assets.kit import Mesh, merge
from tools.assets.parts import decal
from tools.assets.settings.forms import oblong, post, rod
from tools.assets.settings.props import butterfly


def greenhouse() -> Interior:
    def tile(column: int, row: int) -> Mesh:
        return layered(
            decal(oblong(0.95, 0.95), paler(CLAY, 0.3 + 0.15 * ((column + row) % 2))),
            decal(kit.star(4, 0.2, 0.09), "cream"),
        )

    glass = decal(oblong(9, 4.4, 0, 3.8), "#a8e4f2").shade("#effbe9", lambda x, y, z: (6 - y) / 4.4)
    hedge = merge(
        decal(arc(size, 0, 180, 9), color, (x, 1.6, 0.002 * n))
        for n, (x, size, color) in enumerate(
            (
                (-3.3, 1.1, "mint"),
                (-0.6, 1.3, "mint"),
                (3.1, 1.3, "mint"),
                (-1.9, 0.8, "#9fe0b0"),
                (1.3, 0.9, "#9fe0b0"),
            )
        )
    )
    glints = merge(
        stroke([(x, y), (x + 0.4, y + 0.55)], 0.09, "white")
        for x, y in ((-4, 4.6), (-2.6, 3.2), (2, 4.7), (3.5, 3.3), (-0.9, 3))
    )
    bars = merge(
        bevelled((0.09, 4.4, 0.06), "white", (x, 1.6, BACK + 0.04))
        for x in (-4.45, -3, -1.55, 1.55, 3, 4.45)
    )
    bars += (
        shell.rail(3.95, "white", 0.08, 0.06)
        + shell.rail(5.85, "white")
        + shell.rail(1.5, "white", 0.14, 0.42)
    )
    fan = merge(stroke([(0, 0), end], 0.07, "white") for end in arc(1.5, 30, 150, 5)) + stroke(
        arc(1.5, 0, 180, 13), 0.1, "white"
    )
    stained = merge(
        decal(
            np.vstack([arc(1.48, 30 * n, 30 * n + 30, 3), arc(0.8, 30 * n + 30, 30 * n, 3)]),
            ("pink", "butter", "lavender")[n % 3],
        )
        for n in range(6)
    )
    fanlight = layered(
        stained,
        fan
        + stroke([(-1.5, 0), (1.5, 0)], 0.09, "white")
        + stroke([(0, 0), (0, -1.6)], 0.08, "white"),
        decal(arc(0.4, 0, 180, 9), "yellow"),
    ).move(y=3.2)
    pane = [(2.55, 0.9), (BACK, 0.9), (BACK, 6), (-2, 6), (-0.8, 1.7)]
    side = kit.prism(pane, 0.06, "#cdeff0", 0).rotate(x=90).rotate(y=-90).move(SIDE + 0.1)
    side += merge(
        rod((SIDE + 0.1, *start), (SIDE + 0.1, *end), 0.085, "white")
        for start, end in (
            ((6, -2), (1.7, -0.8)),
            ((1.7, -0.8), (0.9, 2.55)),
            ((0.9, 2.55), (0.9, BACK)),
            ((0.9, 2.55), (0, 2.55)),
        )
    )
    structure = (
        shell.tiles(tile, "cream")
        + on_wall(glass, hedge + glints, out=0.005)
        + fanlight.move(z=BACK + 0.04)
        + bars
        + side.mirrored()
    )

    bricks = merge(
        decal(oblong(0.55, 0.25, x + row % 2 * 0.3, 0.15 + row * 0.3), "#ffffff")
        for row in range(5)
        for x in np.arange(-4.2, 4.1, 0.6)
    )
    walls = (
        shell.back_wall("#dedede")
        + on_wall(bricks)
        + bevelled((0.2, 0.9, 5.1), GREY, (SIDE + 0.1, 0, 0)).mirrored()
    )

    seedling = small.pot(0.15, 0.2) + blade(0.22, "leaf").rotate(x=25).move(y=0.17).around(3)
    sill = merge(seedling.move(x, 1.64, BACK + 0.26) for x in (-3.9, -3, -2.1, 2.1, 3, 3.9))
    sill += merge(
        (small.pot(0.24, 0.34, color) + bush(0.34, "leaf", petals).move(y=0.6)).move(
            x, 1.64, BACK + 0.26
        )
        for x, color, petals in (
            (-0.95, "sky", ("pink",)),
            (0, CLAY, ("yellow", "white")),
            (0.95, "butter", ("purple",)),
        )
    )
    wings = butterfly("orange").scale(0.55).rotate(z=20).move(-0.8, 2.9, BACK + 0.4) + butterfly(
        "blue"
    ).scale(0.45).rotate(z=-25).move(1, 4.3, BACK + 0.4)
    finery = _vine(("purple", "lavender")) + sill + wings

    holes = merge(
        decal(
            [(0, 0), (0.9, 0), (0.55, -0.3), (0.65, -0.75), (0.25, -0.5), (0, -1.1)],
            "steel_dark",
            (x, y, 0),
        )
        for x, y in ((-2.95, 5.8), (3.05, 3.92), (-4.4, 3.92))
    )
    worn = (
        on_wall(holes, out=0.03)
        + neglect.weeds(26, 2)
        + neglect.boards(3, 3.4, 2)
        + neglect.drip_bucket().move(1.6, 0, 0.6)
    )
    worn += merge(small.pot(0.4, 0.6).move(-3, 0.2 * n, -1.2) for n in range(3)) + small.pot(
        0.3, 0.5
    ).rotate(z=80, y=-40).move(-1.9, 0.28, -0.4)
    worn += (
        bush(0.8, "leaf_dark").move(3.5, 0.5, -1.5)
        + bush(0.55, "leaf").move(2.5, 0.35, -1.7)
        + _vine(()).paint("wood")
    )
    return Interior(walls, structure, finery, worn)


def _vine(blossoms: tuple[str, ...]) -> Mesh:
    """It climbs both corners, and runs along the top."""
    path = [(4.42, 1.7), (4.36, 3), (4.44, 4.4), (4.34, 5.85), (3, 5.98), (1.6, 5.92), (0.1, 6)]
    points = np.insert(kit.spline(path, 3), 2, BACK + 0.22, axis=1)
    leaves = (
        blade(0.32, ("leaf", "leaf_dark")[n % 2], 0.42).rotate(z=n * 131).move(*at)
        for n, at in enumerate(points)
    )
    clusters = (
        post(0.02, 0.42, color, (x, 5.5, BACK + 0.3), top=0.13)
        for x, color in zip((0.75, 1.1, 1.45), cycle(blossoms), strict=False)
    )
    return merge([kit.tube(points, 0.035, "leaf_dark", 4), *leaves, *clusters]).mirrored()
