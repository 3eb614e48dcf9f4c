"""The loft, with its beams and round window."""

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import (
    bevelled,
    bush,
)
from tools.assets.home.spaces import neglect, shell
from tools.assets.home.spaces.shell import BACK, Interior, on_wall
from tools.assets.kit import merge
from tools.assets.parts import decal, heart, plaque
from tools.assets.settings.forms import (
    bead,
    crescent,
    oblong,
    rod,
    star,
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
