"""Figures with two rings."""

from tools.assets import kit
from tools.assets.figures import critters
from tools.assets.figures.design import Design
from tools.assets.figures.joints import Joint
from tools.assets.figures.mechanisms import Dial
from tools.assets.figures.paints import (
    BRICK,
    CLOUD,
    GINGER,
    HONEY,
    LINEN,
    MIST,
    PINE,
    PLUM,
    ROSE,
    darker,
    paler,
)
from tools.assets.figures.props import (
    FLOOR,
    band,
    both_sides,
    coin,
    gear,
    hollowed,
    hoop,
    oval,
    panel,
    plinth,
    rod,
    row,
    slab,
    turned,
)
from tools.assets.kit import Mesh
from tools.assets.kit.palette import Color
from tools.assets.parts import ORIGIN, At, ball, box, cord, disc


def _note(color: Color, at: At) -> Mesh:
    stem = box((0.05, 0.42, 0.06), color, (0.09, 0, 0), 0.015) + box(
        (0.2, 0.09, 0.06), color, (0.17, 0.34, 0), 0.02
    )
    return (ball((0.12, 0.09, 0.04), color) + stem).move(*at)


def _dancer() -> Mesh:
    tutu = turned([(0.1, 0.34), (0.44, 0.38), (0.16, 0.52)], "blush", segments=12)
    leg = rod(ORIGIN, (0, 0.35, 0), 0.05, GINGER) + rod(
        (0, 0.33, 0), (-0.36, 0.22, 0), 0.045, GINGER
    )
    return disc(0.36, 0.08, HONEY) + leg + tutu + critters.kitten().move(y=0.34)


def music_box() -> Design:
    figure = Design("music_box", "Music box")
    case = box((3.45, 1.85, 1.1), PLUM, (0, 0.22, -0.15), 0.1) + box(
        (3.2, 0.06, 0.9), ROSE, (0, 2.04, -0.15)
    )
    trim = kit.merge(box((3.52, 0.09, 1.17), HONEY, (0, y, -0.15), 0.03) for y in (0.18, 1.98))
    figure.fix(
        case
        + trim
        + disc(0.55, 0.2, PLUM)
        + both_sides(ball(0.14, HONEY, (1.5, 0.13, 0.38)).mirrored()).move(z=-0.15)
    )
    crank = cord([(1.7, 1.2, -0.15), (1.88, 1.2, -0.15), (1.9, 1.55, -0.15)], 0.04, HONEY) + ball(
        0.1, LINEN, (1.92, 1.6, -0.15)
    )
    figure.fix(crank, Joint((0, 1.2, -0.15), degrees=120, axis=(1, 0, 0)))
    figure.fix(_dancer().move(0, 2.08, 0), Joint(ORIGIN, degrees=360, axis=(0, 1, 0)))
    for name, x, stations, start, color in (
        ("drum", -0.8, "ooxox", -36, HONEY),
        ("spring", 0.88, "oxxo", 45, "steel"),
    ):
        dial = Dial(figure, name, (x, 1.14, 0.47), stations, start)
        figure.part(name, gear(dial.rim, color, dial.at), *dial.aims, joint=dial.joint)
        dial.hood(darker(PLUM), 0.07)
    lid = slab(
        [(-1.72, 2.07), (1.72, 2.07), (1.72, 3.5), (0, 3.8), (-1.72, 3.5)],
        0.2,
        PLUM,
        (0, 0, -0.66),
        0.3,
    )
    lid += (
        panel(3.1, 1.25, ROSE, (0, 2.8, -0.55), 0.05)
        + slab(oval(1.2, 1.3), 0.06, paler(MIST), (0, 2.92, -0.52), 0)
        + hoop(0.62, 0.04, HONEY).scale(1, 1.08, 1).move(0, 2.92, -0.5)
    )
    figure.part(
        "lid",
        lid + _note("navy", (-1.25, 2.95, -0.5)) + _note("navy", (-0.92, 3.02, -0.5)),
        (-1.1, 2.5),
        (1.12, 3.1),
    )
    score = panel(0.75, 1.25, LINEN, (1.12, 2.78, -0.4), 0.26) + _note("navy", (1.04, 2.95, -0.26))
    figure.part("score", score, (1.12, 2.52), on="lid")
    figure.hide(critters.mouse().scale(0.85), "lid", (-1.1, 2.08, 0))
    return figure


def tractor() -> Design:
    figure = Design("tractor", "Tractor")
    engine = box((2.6, 0.8, 0.7), "slate", (-0.15, 0.9, 0), 0.1)
    steering = rod((0.1, 1.6, 0), (0.3, 2.6, 0), 0.04, "slate") + band(0.2, 0.04, "ink").rotate(
        z=-25
    ).move(0.3, 2.62, 0)
    figure.fix(
        plinth("bark", 3.4, 2.0)
        + engine
        + steering
        + box((0.7, 0.75, 0.6), "wood_dark", (0.95, 1.65, 0), 0.12)
    )
    for name, x, stations, start in (
        ("wheel_front", -1.1, "xoox", 45),
        ("wheel_back", 0.76, "xxxooo", -60),
    ):
        dial = Dial(figure, name, (x, FLOOR + (1.1 if x > 0 else 0.8), 0.5), stations, start)
        size = dial.at[1] - FLOOR
        tyre = gear(size, "slate", dial.at, 0.28)
        figure.fix(tyre + tyre.move(z=-1.0), dial.joint)
        figure.part(
            name,
            coin(dial.rim - 0.05, 0.1, LINEN, (x, dial.at[1], 0.69)),
            *dial.aims,
            joint=dial.joint,
        )
        dial.hood(BRICK, 0.24)
    bonnet = box((1.7, 0.8, 0.8), BRICK, (-0.85, 1.76, 0), 0.2) + box(
        (0.1, 0.6, 0.55), "steel", (-1.7, 1.85, 0)
    )
    bonnet += (
        disc(0.08, 0.7, "slate", (-1.2, 2.5, 0))
        + ball(0.16, CLOUD, (-1.18, 3.3, 0))
        + ball(0.22, CLOUD, (-0.98, 3.52, 0))
    )
    bonnet += box((1.0, 0.1, 0.5), "slate", (-0.85, 1.68, 0))
    figure.part("bonnet", bonnet, (-1.15, 2.2))
    grille = panel(1.25, 0.58, LINEN, (-0.86, 2.2, 0.52), 0.24) + row(
        panel(0.06, 0.4, "slate", ORIGIN, 0.04), 4, 0.12
    ).move(-1.15, 2.2, 0.64)
    figure.part("grille", grille, (-0.56, 2.2), on="bonnet")
    posts = both_sides(row(disc(0.05, 1.7, "slate", (0, 1.68, 0.27)), 2, 0.85)).move(x=0.62)
    figure.part("canopy", posts + box((1.5, 0.52, 0.95), BRICK, (0.7, 3.25, 0), 0.18), (0.7, 3.5))
    figure.hide(critters.chick(), "canopy", (0.95, 2.4, 0))
    return figure


def projector() -> Design:
    figure = Design("projector", "Film projector")
    body = box((2.2, 1.35, 0.8), PINE, (0.3, 0.4, -0.15), 0.18) + row(
        disc(0.16, 0.3, "slate", (0, 0.12, -0.15)), 2, 1.5
    ).move(x=0.3)
    arms = rod((-0.3, 1.6, -0.25), (-0.9, 2.75, -0.2), 0.09, "slate") + rod(
        (0.7, 1.6, -0.25), (0.98, 2.7, -0.2), 0.09, "slate"
    )
    film = cord([(-1.3, 2.0, -0.05), (-0.7, 1.85, -0.05), (-0.3, 1.7, -0.05)], 0.04, "bark")
    figure.fix(plinth("wood", 3.0) + body + arms + film)
    for name, x, y, stations, start in (
        ("full_reel", -0.9, 2.8, "oxoxx", 0),
        ("empty_reel", 0.98, 2.72, "xooo", 180),
    ):
        dial = Dial(figure, name, (x, y, 0.05), stations, start)
        holes = kit.merge(
            dial.at_notch(coin(0.12, 0.03, "ink", (0, dial.rim - 0.2, 0.1)), n + 0.5)
            for n in range(len(stations))
        )
        reel = coin(dial.rim + 0.04, 0.08, "steel", (x, y, 0.11)) + coin(
            dial.rim - 0.08, 0.2, "bark", (x, y, 0)
        )
        figure.part(
            name,
            reel + hoop(dial.rim + 0.03, 0.04, "steel_light", (x, y, 0.13)) + holes,
            *dial.aims,
            joint=dial.joint,
        )
        dial.hood("slate", 0.1)
    lens = (
        turned([(0.3, 0), (0.32, 0.55), (0.5, 0.9), (0.5, 1.0), (0.4, 0.96)], "slate")
        + band(0.47, 0.05, HONEY, (0, 0.9, 0))
        + ball((0.4, 0.1, 0.4), "butter", (0, 0.98, 0))
    )
    figure.part("lens", lens.rotate(z=90).move(-0.8, 1.1, -0.15), (-1.15, 1.1))
    cogs = gear(0.36, HONEY, (0.05, 1.25, 0.31)) + gear(0.34, "steel", (0.7, 1.25, 0.31))
    figure.part("cogs", cogs, (0.05, 1.25), (0.7, 1.25))
    hatch = hollowed(panel(1.6, 1.15, LINEN, (0.38, 1.05, 0.45), 0.4), cogs)
    hatch += row(panel(0.08, 0.36, "slate", ORIGIN, 0.04), 7, 0.17).move(0.38, 1.32, 0.65) + ball(
        0.1, BRICK, (0.92, 0.75, 0.65)
    )
    figure.part("hatch", hatch, (0.38, 0.78))
    figure.hide(critters.penguin().scale(0.85), "lens", (-1.1, FLOOR, 0.6))
    return figure
