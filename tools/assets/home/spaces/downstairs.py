"""The workshop, the porch and the greenhouse."""

from itertools import cycle, product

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
from tools.assets.hub import props
from tools.assets.kit import Mesh, merge
from tools.assets.parts import decal, heart, plaque
from tools.assets.purr_clean.knickknacks import cat_face, paw_print
from tools.assets.settings.forms import arch, bead, frame, oblong, oval, pennants, post, rod, turned
from tools.assets.settings.props import butterfly, lantern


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
