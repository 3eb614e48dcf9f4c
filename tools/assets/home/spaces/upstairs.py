"""The loft, the library and the terrace."""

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
from tools.assets.kit import Mesh, merge, mix
from tools.assets.parts import decal, heart, plaque
from tools.assets.purr_clean.knickknacks import cat_face
from tools.assets.settings.forms import (
    arch,
    bead,
    crescent,
    frame,
    oblong,
    oval,
    post,
    rod,
    star,
    turned,
)


def loft() -> Interior:
    sides, rails = shell.side_walls("wood")
    paper = shell.wallpaper(decal(kit.star(5, 0.13, 0.06), "#e2e2e2"), 0.7)
    roofs = merge(
        decal(
            [(x - 0.25, low), (x + 0.25, low), (x + 0.25, top), (x, top + 0.25), (x - 0.25, top)],
            color,
        )
        for x, low, top, color in (
            (-0.6, -0.9, -0.45, "coral"),
            (0, -1.15, -0.6, "lavender"),
            (0.58, -0.92, -0.35, "pink"),
        )
    )
    view = roofs + shell.puffy_cloud(0.22).move(0.42, 0.5)
    window = shell.window(
        kit.circle(1.15, 28), "white", ([(-1.15, 0), (1.15, 0)], [(0, -1.15), (0, 1.15)]), view
    )
    beam = bevelled((0.16, 6, 0.12), "wood_dark", (1.6, 0, BACK + 0.04)) + bevelled(
        (0.2, 6, 0.2), "wood_dark", (4.45, 0, BACK + 0.05)
    )
    beams = (
        beam.mirrored()
        + shell.rail(5.84, "wood_dark", 0.22, 0.3)
        + shell.rail(1.7, "wood_dark", 0.2)
    )
    brace = (
        bevelled((0.16, 3.1, 0.1), "wood_dark", (0, -1.55, 0))
        .rotate(z=60)
        .move(3, 0.92, BACK + 0.1)
    )
    knee_wall = (
        on_wall(decal(oblong(9, 1.7, 0, 0.85), "cream"), out=0.03)
        + brace.mirrored()
        + shell.rail(0, "wood_dark", 0.2, 0.12)
    )
    cupboard = (
        bevelled((1.25, 1.25, 0.08), "sky", (0.66, 0.3, BACK + 0.08))
        + decal(heart(0.17), "navy", (0.66, 1.05, BACK + 0.125))
        + bead(0.06, "brass", (0.18, 0.85, BACK + 0.16))
    )
    structure = (
        shell.planks("#e8cfae", "cream", 6)
        + rails
        + window.move(0, 3.3, BACK)
        + beams
        + knee_wall
        + cupboard.mirrored()
    )

    charms = (
        (-1.3, 4.75, star(0.17, "yellow")),
        (-0.9, 5.2, star(0.12, "pink")),
        (1.25, 4.85, plaque(crescent(0.24), 0.02, "butter")),
        (0.85, 5.3, star(0.11, "sky")),
    )
    mobile = merge(
        charm.move(x, y, BACK + 0.35)
        + rod((x, y, BACK + 0.33), (x, 5.9, BACK + 0.33), 0.01, "cream")
        for x, y, charm in charms
    )
    stars = [star(0.11, color, (0, -0.1, 0)) for color in ("yellow", "pink", "sky")]
    sill = bevelled((2.6, 0.1, 0.42), "wood", (0, 1.86, BACK + 0.21)) + small.songbird(
        "coral"
    ).scale(1.3).move(-1, 1.96, BACK + 0.28)
    sill += small.pot(0.16, 0.24, "teal").move(1.05, 1.96, BACK + 0.28) + bush(
        0.2, "leaf", ("white",), 3
    ).move(1.05, 2.33, BACK + 0.28)
    finery = mobile + shell.garland(stars, 1.68, 0.22, 3) + sill

    worn = (
        neglect.boards(2.8, 3.3)
        + neglect.dust_sheet(2.6, 1.3, 0.7, 1.5).rotate(y=8).move(-2.4, 0, -1)
        + neglect.drip_bucket().move(0.7, 0, 0.7)
    )
    worn += (
        neglect.carton(1.3).move(3.2, 0, -1.4)
        + neglect.carton(0.9).rotate(y=20).move(3.2, 0.91, -1.4)
        + neglect.carton(0.8).rotate(y=-25).move(2.9, 0, 0.2)
    )
    worn += (
        neglect.bare_patches((3, 3.8), (-2.8, 2.7))
        + neglect.cobwebs()
        + neglect.spider()
        + neglect.dusty_paw_prints()
    )
    return Interior(shell.back_wall() + sides + paper, structure, finery, worn)


def library() -> Interior:
    def parquet(column: int, row: int) -> Mesh:
        strips = (
            decal(
                oblong(0.97, 0.305, 0, y),
                mix("wood_dark", "wood", (column + row * 2 + n) % 4 / 4 + 0.25),
            )
            for n, y in enumerate((-0.333, 0, 0.333))
        )
        return merge(strips).rotate(z=90 * ((column + row) % 2))

    sides, rails = shell.side_walls("wood_dark")
    paper = shell.wallpaper(decal(kit.polygon(4, 1) * (0.14, 0.22), "#e2e2e2"), 0.62)
    case = on_wall(decal(oblong(2.9, 1.8, 3.05, 0.9), "bark"), out=0.03)
    case += merge(
        bevelled((2.9, 0.1, 0.42), "wood", (3.05, y, BACK + 0.21)) for y in (0.04, 0.92, 1.8)
    )
    case += merge(bevelled((0.1, 1.85, 0.44), "wood", (x, 0, BACK + 0.22)) for x in (1.62, 4.45))
    structure = (
        shell.tiles(parquet, "bark")
        + rails
        + case.mirrored()
        + _hearth()
        + shell.rail(5.84, "wood_dark")
    )

    books = merge(
        small.spines(2.7, 0.68, seed).move(x, y, BACK + 0.2)
        for seed, (x, y) in enumerate(product((-3.04, 3.04), (0.14, 1.02)))
    )
    flame = kit.rounded(
        [(-0.42, 0), (0.42, 0), (0.5, 0.6), (0.22, 0.45), (0.03, 1.15), (-0.2, 0.5), (-0.46, 0.72)],
        0.14,
        2,
    )
    fire = layered(
        decal(flame, "coral"), decal(flame * 0.78, "orange"), decal(flame * 0.48, "yellow")
    ).move(0, 0.25, BACK + 0.24)
    logs = rod((-0.5, 0.16, BACK + 0.32), (0.45, 0.3, BACK + 0.32), 0.1, "bark") + rod(
        (0.5, 0.16, BACK + 0.36), (-0.3, 0.26, BACK + 0.36), 0.09, "wood_dark"
    )
    candle = (
        turned([(0.12, 0), (0.03, 0.08), (0.08, 0.24), (0.05, 0.26)], "brass", segments=8)
        + post(0.05, 0.32, "cream", (0, 0.24, 0))
        + bead((0.05, 0.1, 0.05), "yellow", (0, 0.66, 0))
    )
    ancestor = layered(
        decal(oval(0.68, 0.85), "teal"),
        decal(oval(0.42, 0.3, 0, -0.48), "navy"),
        decal(oval(0.4, 0.13, 0, -0.26), "white"),
        cat_face(0.4, "steel").move(y=0.08),
    )
    portrait = (
        ancestor.move(z=0.03) + frame(oval(0.82, 1), oval(0.66, 0.83), 0.14, "brass").move(z=0.07)
    ).move(0, 3.55, BACK + 0.13)
    finery = books + fire + logs + candle.move(1.2, 2.2, BACK + 0.3).mirrored() + portrait

    tumbled = small.scattered(
        9,
        7,
        (-3.6, 0.02, 0),
        (3.6, 0.02, 2),
        lambda n: (
            bevelled((0.55, 0.12, 0.4), small.PASTELS[n % 8])
            + bevelled((0.5, 0.06, 0.4), "white", (0.035, 0.03, 0.01))
        ).rotate(y=n * 53),
    )
    worn = (
        tumbled
        + neglect.cobwebs()
        + neglect.dust_sheet(1.4, 1.3, 0.7, 1.7).rotate(y=20).move(-2.5, 0, -0.8)
        + neglect.dust_sheet(1.6, 1.1, 0.9, 0.9).move(1.5, 0, -0.5)
    )
    worn += (
        neglect.ladder(4).move(3.4)
        + neglect.bare_patches((-3, 3), (2.5, 4.6))
        + small.spines(1, 0.6, 9).move(-3.8, 1.02, BACK + 0.2)
    )
    worn += (
        frame(oval(0.82, 1), oval(0.66, 0.83), 0.14, "brass").rotate(z=18).move(0, 3.45, BACK + 0.2)
        + neglect.dusty_paw_prints()
    )
    return Interior(shell.back_wall() + sides + paper, structure, finery, worn)


def _hearth() -> Mesh:
    breast = bevelled((2.7, 4.7, 0.12), paler(CLAY, 0.5), (0, 0, BACK + 0.06))
    bricks = merge(
        decal(
            oblong(0.46, 0.24, x + row % 2 * 0.26 - 0.13, 2.36 + row * 0.3, 0.03),
            paler(CLAY, (row + n) % 3 * 0.12),
        )
        for row in range(8)
        for n, x in enumerate(np.linspace(-0.98, 0.98, 5))
    )
    surround = frame(oblong(2.8, 2.1, 0, 1.0), arch(1.6, 1.55, 0, 0.04), 0.3, "cream").move(
        z=BACK + 0.24
    )
    mantel = bevelled((3.1, 0.18, 0.5), "wood", (0, 2.02, BACK + 0.25))
    tiles = merge(
        small.bloom(0.14, "blue", "white").move(1.1, y, BACK + 0.395) for y in (0.45, 1, 1.55)
    ).mirrored()
    return (
        breast
        + bricks.move(z=BACK + 0.125)
        + decal(arch(1.7, 1.7), "#5d4560", (0, 0, BACK + 0.14))
        + surround
        + mantel
        + tiles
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
