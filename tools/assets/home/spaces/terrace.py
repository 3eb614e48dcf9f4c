"""The roof terrace, which looks out to sea."""

from itertools import cycle

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import (
    CLAY,
    LAMPLIGHT,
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
from tools.assets.settings.forms import (
    arch,
    bead,
    oblong,
    oval,
    turned,
)


def terrace() -> Interior:
    def tile(column: int, row: int) -> Mesh:
        pattern = (
            decal(kit.polygon(4, 0.46), "sky")
            if (column + row) % 2
            else small.bloom(0.24, "#7fb7ee", "butter")
        )
        return layered(decal(oblong(0.96, 0.96), "white"), pattern)

    slats = merge(
        stroke([(x, 0.25), (x + lean, 1.75)], 0.07, "white")
        for lean in (1.5, -1.5)
        for x in np.arange(-4.5, 4.6, 0.5)
        if abs(x + lean) <= SIDE
    )
    trellis = (
        on_wall(decal(oblong(9, 1.75, 0, 0.875), "#8fcfa6"), slats, out=0.03)
        + shell.rail(1.72, "white", 0.12)
        + shell.rail(0, "white", 0.26, 0.1)
    )
    sea = layered(
        decal(oval(0.5, 0.5, 0.3, 1.25), "butter") + shell.puffy_cloud(0.2).move(-0.5, 1.85),
        decal(oblong(2.4, 1, 0, 0.5), "#62b8ee"),
        decal([(-0.85, 0.7), (-0.25, 0.7), (-0.35, 0.55), (-0.75, 0.55)], "coral")
        + decal([(-0.8, 0.76), (-0.3, 0.76), (-0.5, 1.35)], "white"),
    )
    outlook = shell.window(
        arch(2.4, 2.55),
        "cream",
        ([(-1.2, 0.4), (1.2, 0.4)], *([(x, 0), (x, 0.4)] for x in (-0.8, -0.4, 0, 0.4, 0.8))),
        sea,
    )
    coping = merge(
        bevelled((0.44, 0.2, 0.6), paler(CLAY, n % 2 * 0.2), (x, 5.98, BACK - 0.05))
        for n, x in enumerate(np.linspace(-4.48, 4.48, 20))
    )
    baluster = turned(
        [(0.08, 0), (0.05, 0.1), (0.11, 0.3), (0.05, 0.62), (0.08, 0.72)], "cream", segments=6
    )
    parapet = merge(
        baluster.move(SIDE + 0.08, 0, z) for z in np.arange(-2.2, 2.4, 0.45)
    ) + bevelled((0.24, 0.12, 5), "white", (SIDE + 0.08, 0.72, 0))
    parapet += bevelled((0.26, 0.95, 0.3), "white", (SIDE + 0.07, 0, 2.52)) + bead(
        0.15, "teal", (SIDE + 0.07, 1.07, 2.52)
    )
    structure = (
        shell.tiles(tile, "steel")
        + trellis
        + outlook.move(0, 1.98, BACK)
        + coping
        + parapet.mirrored()
    )

    bulbs = [
        kit.ellipsoid((0.09, 0.12, 0.09), color, 6).move(y=-0.1)
        for color in (LAMPLIGHT, "pink", "yellow", "mint")
    ]
    climbers = merge(
        bush(0.24, ("leaf", "leaf_dark")[n % 2], (color,), 3)
        .scale(1.2, 1, 0.7)
        .move(x, 0.5 + n * 0.47 % 1.1, BACK + 0.14)
        for n, (x, color) in enumerate(
            zip(np.linspace(-4.1, 4.1, 15), cycle(("red", "white", "pink")), strict=False)
        )
    )
    crown = merge(
        bush(0.2, "leaf", ("#f06fb0",), 3).move(x, 3.3 + y, BACK + 0.25)
        for x, y in arc(1.36, 95, 185, 6)
    )
    crown += merge(
        blade(0.3, "leaf").rotate(z=180).move(x, 3.3 + y, BACK + 0.25)
        for x, y in arc(1.36, 20, 80, 5)
    )
    finery = shell.garland(bulbs, 6.02, 0.1, 4, "slate") + climbers + crown

    worn = (
        neglect.fallen_leaves(46, 4)
        + neglect.weeds(12, 8)
        + neglect.boards(2.9, 3.1, 2)
        + neglect.bare_patches((-3, 3.1), (3, 4.5), (2.8, 2.6))
    )
    worn += small.flat(oval(1.3, 0.7, -1.5, -0.8), "sky", 0.02) + neglect.dust_sheet(
        1.9, 1.5, 0.9, 0.9
    ).move(2.6, 0, -1)
    worn += small.hoop(0.24, 0.1, "wood_dark", (-2.2, 6.28, BACK)) + small.songbird("blue").scale(
        1.8
    ).move(-2.2, 6.28, BACK)
    plaster = on_wall(
        merge(
            decal(oblong(0.6, 0.24, x, y, 0.08), GREY)
            for x, y in (
                (-3.6, 2.4),
                (-2.4, 3.6),
                (-3.2, 5.2),
                (2.3, 4.2),
                (3.6, 5.3),
                (3.3, 2.9),
                (1, 5.4),
            )
        )
    )
    return Interior(shell.back_wall() + plaster, structure, finery, worn)
