"""The library, with its hearth."""

from itertools import product

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import (
    CLAY,
    bevelled,
    layered,
    paler,
)
from tools.assets.home.spaces import neglect, shell
from tools.assets.home.spaces.shell import BACK, Interior, on_wall
from tools.assets.kit import Mesh, merge, mix
from tools.assets.parts import decal
from tools.assets.purr_clean.knickknacks import cat_face
from tools.assets.settings.forms import (
    arch,
    bead,
    frame,
    oblong,
    oval,
    post,
    rod,
    turned,
)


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
