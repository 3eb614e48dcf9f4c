"""The workshop, where the toys stand on their bench."""

from itertools import cycle, product

import numpy as np

from tools.assets import kit
from tools.assets.home.details import (
    bevelled,
)
from tools.assets.home.spaces import shell
from tools.assets.home.spaces.shell import BACK, GREY, Interior, on_wall
from tools.assets.hub import props
from tools.assets.kit import Mesh, merge
from tools.assets.parts import decal
from tools.assets.settings.forms import bead, oblong, pennants


def workshop() -> Interior:
    sides, rails = shell.side_walls("cream")
    stripes = on_wall(merge(decal(oblong(0.5, 6, x, 3), GREY) for x in range(-4, 5)))
    bars = ([(0, 0), (0, 2.1)], [(-1.15, 1.05), (1.15, 1.05)])
    window = shell.window(oblong(2.3, 2.1, 0, 1.05), "white", bars, shell.meadow(2.3))
    window += bevelled((2.9, 0.14, 0.42), "white", (0, -0.2, 0.2))
    holes = merge(
        decal(kit.circle(0.025, 4), "wood_dark", (x, y, 0))
        for x, y in product(np.arange(-4.2, 4.3, 0.3), (1.0, 1.3, 1.6))
    )
    pegboard = on_wall(decal(oblong(9, 1.85, 0, 0.925), "wood_pale"), holes, out=0.04) + shell.rail(
        1.82, "wood", 0.12
    )
    tools = props.hammer().scale(0.48).move(-1.62) + props.spanner().scale(0.48).move(-1.15)
    tools += props.screwdriver("blue").scale(0.5).move(1.2) + props.screwdriver("yellow").scale(
        0.45
    ).move(1.55)
    bunting = shell.garland(
        pennants(0.3, "pink", "yellow", "blue", "coral", "purple"), 6.0, 0.14, 4
    )
    structure = (
        shell.planks("wood_light", "wood_pale")
        + rails
        + window.move(0, 2.3, BACK)
        + pegboard
        + _bench()
    )
    finery = shell.curtains(1.4, 4.62, 2.3, "pink") + tools.move(0, 1.3, BACK + 0.14) + bunting
    return Interior(shell.back_wall() + sides + stripes, structure, finery)


def _bench() -> Mesh:
    top = bevelled((8.4, 0.14, 1.3), "wood", (0, 0.56, BACK + 0.65))
    chest = bevelled((8.2, 0.58, 1.05), "wood_dark", (0, 0, BACK + 0.55))
    drawers = (
        bevelled((1.24, 0.38, 0.08), color, (x, 0.1, BACK + 1.08))
        + bead(0.06, "brass", (x, 0.29, BACK + 1.15))
        for x, color in zip(
            np.linspace(-3.4, 3.4, 6), cycle(("blush", "sky", "butter", "lavender")), strict=False
        )
    )
    return merge([top, chest, *drawers])
