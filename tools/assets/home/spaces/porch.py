"""The porch, with the front door."""

from itertools import cycle

import numpy as np

from tools.assets.home import details as small
from tools.assets.home.details import (
    LAMPLIGHT,
    arc,
    bevelled,
    bush,
    layered,
    paler,
)
from tools.assets.home.spaces import neglect, shell
from tools.assets.home.spaces.shell import BACK, SIDE, Interior, on_wall
from tools.assets.kit import Mesh, merge
from tools.assets.parts import decal, heart, plaque
from tools.assets.purr_clean.knickknacks import cat_face, paw_print
from tools.assets.settings.forms import arch, bead, frame, oblong, oval, rod, turned
from tools.assets.settings.props import lantern


def porch() -> Interior:
    siding = on_wall(
        merge(
            decal(oblong(9, 0.5, 0, y), "#ffffff").shade(
                "#d9d9d9", lambda x, up, z, y=y: (up - y + 0.25) * 1.6
            )
            for y in np.arange(0.25, 6, 0.5)
        )
    )
    column = bevelled((0.26, 6, 0.26), "white", (SIDE + 0.07, 0, BACK + 0.15))
    balusters = merge(
        turned([(0.04, 0), (0.075, 0.3), (0.04, 0.6), (0.05, 0.9)], "white", (SIDE + 0.08, 0, z), 6)
        for z in np.arange(-2, 2.4, 0.42)
    )
    railing = balusters + bevelled((0.2, 0.1, 5), "white", (SIDE + 0.08, 0.88, 0))
    railing += bevelled((0.24, 1.1, 0.24), "white", (SIDE + 0.08, 0, 2.55)) + bead(
        0.14, "white", (SIDE + 0.08, 1.2, 2.55)
    )
    stones = merge(
        decal(
            oblong(0.68, 0.28, x + row % 2 * 0.37, 0.18 + row * 0.33, 0.07),
            paler(("stone", "lavender", "peach")[(row + n) % 3], 0.25),
        )
        for row in range(3)
        for n, x in enumerate(np.arange(-4.12, 3.9, 0.74))
    )
    footing = on_wall(decal(oblong(9, 1.05, 0, 0.52), "stone"), stones, out=0.04) + shell.rail(
        1.02, "white", 0.1, 0.1
    )
    eaves = shell.rail(5.86, "white", 0.14, 0.3)
    structure = (
        shell.planks("#c9a07c", "#e3bf98", 11)
        + (column + railing).mirrored()
        + footing
        + eaves
        + _door()
    )

    blooms = merge(
        bush(0.27, "leaf", colors, 5).move(x, 1.55)
        for x, colors in zip(
            (-0.8, -0.27, 0.27, 0.8), cycle((("red", "pink"), ("white", "butter"))), strict=False
        )
    )
    flower_box = (
        bevelled((2.3, 0.36, 0.4), "coral", (0, 1.1, 0))
        + decal(heart(0.1), "white", (0, 1.29, 0.205))
        + blooms
    ).move(3, 0, BACK + 0.22)
    lamp = lantern("navy").scale(0.55).move(1.36, 2.7, BACK + 0.26) + rod(
        (1.36, 3.42, BACK), (1.36, 3.42, BACK + 0.28), 0.025, "navy"
    )
    scallops = merge(
        decal(arc(0.25, 180, 360, 7) * (1, 0.7), ("coral", "white")[n % 2], (x, 5.88, BACK + 0.31))
        for n, x in enumerate(np.arange(-4.25, 4.5, 0.5))
    )
    mat = small.flat(oblong(1.7, 0.7, 0, 2.05, 0.15), "wood_dark", 0.008) + paw_print(
        0.22, "cream"
    ).rotate(x=-90).move(0, 0.014, -2.05)
    roses = merge(
        bush(0.2, "leaf", ("pink", "red"), 2).move(x, 3.05 + y, BACK + 0.25)
        for x, y in arc(1.18, 15, 165, 10)
    )
    finery = (flower_box + lamp).mirrored() + scallops + mat + roses

    worn = (
        neglect.boards(2.3, 1.9)
        + neglect.fallen_leaves(40, 1)
        + neglect.weeds(9, 5)
        + neglect.ladder(3.6).move(2.8)
    )
    worn += neglect.carton(1).rotate(y=14).move(-3.1, 0, -1.3) + neglect.carton(0.7).rotate(
        y=-12
    ).move(-3.05, 0.7, -1.3)
    worn += small.pot(0.35, 0.55).rotate(z=80, y=30).move(2.2, 0.3, 0.9) + neglect.cobwebs()
    return Interior(shell.back_wall() + siding, structure, finery, worn)


def _door() -> Mesh:
    leaf = plaque(arch(1.8, 3.9), 0.14, "teal", (0, 0, 0.1)) + frame(
        arch(2.2, 4.14, 0, -0.04), arch(1.8, 3.88, 0, 0.02), 0.26, "white"
    ).move(z=0.1)
    panel = decal(oblong(0.52, 0.95, 0.36, 1.75, 0.08), paler("teal", 0.25)).mirrored()
    glass = layered(
        decal(oval(0.5, 0.5, 0, 3.05), "white"),
        decal(oval(0.41, 0.41, 0, 3.05), LAMPLIGHT),
        cat_face(0.24, "orange").move(0, 3.0),
    )
    flap = layered(
        decal(arch(0.86, 0.9, 0, 0.1), "white"),
        decal(arch(0.68, 0.74, 0, 0.17), "coral"),
        paw_print(0.16, "white").move(y=0.5),
    )
    return (
        leaf + (panel + glass + flap).move(z=0.18) + bead(0.09, "brass", (0.72, 1.6, 0.25))
    ).move(z=BACK)
