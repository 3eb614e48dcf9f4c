"""The looks of the visitors who put on a show: one function for each, named by its id."""

from tools.assets import kit
from tools.assets.companions.cat import Cat, on_face
from tools.assets.companions.cats import collar, tuft
from tools.assets.home.cats.outfits import clothe, kerchief
from tools.assets.home.details import bevelled, blade, hoop, wire
from tools.assets.kit import merge
from tools.assets.parts import ball
from tools.assets.settings.forms import bead, post, rod, star


def saffron() -> Cat:
    points = "#9a7460"
    cat = Cat(
        "#fbe9d0",
        "#dcc0a4",
        "#58b8f5",
        points,
        points,
        girth=0.8,
        height=1.18,
        ear_size=1.25,
        tail_radii=(0.055, 0.06),
    )
    cat.mark_head(kit.ellipsoid((0.34, 0.25, 0.3), points).move(0, -0.05, 0.32), "#c4a088")
    beret = ball((0.31, 0.1, 0.29), "red") + rod((0, 0.08, 0), (0, 0.16, 0), 0.02, "red")
    cat.on_head.append(beret.rotate(z=16).move(-0.08, 0.41, 0.08))
    cat.on_body.append(kerchief(cat, "yellow"))
    cat.on_tail.append(tuft(0.26, "blue").rotate(z=-45).move(0.41, 0.66, -0.24))
    return cat


def dash() -> Cat:
    spot = "#8a5a3e"
    cat = Cat(
        "#f5cf72",
        "cream",
        "#6cc06a",
        spot,
        "red",
        girth=0.74,
        height=1.1,
        head_size=0.92,
        tail_rings=spot,
    )
    for turn, y in ((62, 0.02), (-62, 0.02), (80, -0.12), (-80, -0.12), (150, 0), (-150, 0.05)):
        cat.mark_head(ball((0.045, 0.045, 0.2), spot, (0, y, 0.45)).rotate(y=turn), spot)
    for index in range(9):
        cat.mark_body(
            ball((0.045, 0.05, 0.2), spot, (0, 0.2 + index % 3 * 0.15, 0.25)).rotate(
                y=70 + index * 28
            ),
            spot,
        )
    cat.on_head.append(hoop(0.37, 0.05, "teal").scale(1.1, 1, 0.97).move(y=0.23))
    cat.on_body += [collar(cat, "blue"), ball((0.08, 0.08, 0.025), "yellow", (0, 0.54, 0.25))]
    return cat


def fig() -> Cat:
    cat = Cat(
        "#8a6672",
        "#f3dcc0",
        "#7fe0c0",
        "#e0924f",
        "white",
        girth=0.9,
        height=1.08,
        tail_rings="#e0924f",
    )
    cat.mark_head(bevelled((0.6, 1, 1.2), "white", (0.3, -0.5, 0)), "#e0924f")
    hat = (
        post(0.29, 0.035, "#55478a")
        + post(0.17, 0.38, "#55478a", top=0.2)
        + post(0.185, 0.09, "red", (0, 0.04, 0))
    )
    cat.on_head.append(
        (hat + star(0.06, "yellow", (0, 0.24, 0.19))).rotate(z=7).move(0, 0.38, 0.04)
    )
    cape = kit.ellipsoid((0.42, 0.36, 0.24), "red").move(0, 0.36, -0.15)
    cat.on_body += [cape, collar(cat, "red"), star(0.08, "yellow", (0, 0.58, 0.27))]
    return cat


def allegra() -> Cat:
    cat = Cat(
        "#ffd3d8",
        iris="#3fb8a8",
        ear_color="#f5a3b5",
        height=1.14,
        girth=1.02,
        tail_radii=(0.07, 0.13, 0.16, 0.06),
    )
    plumes = merge(
        blade(0.46, color, 0.2).rotate(z=tilt)
        for tilt, color in ((-22, "teal"), (4, "white"), (28, "teal"))
    )
    lash = wire([(0.28, 0.07, 0), (0.36, 0.12, 0)], (0.015, 0.006), "ink")
    cat.on_head += [
        (plumes + ball(0.07, "brass")).move(0, 0.36, 0.2),
        on_face(lash.mirrored() + bead(0.016, "ink", (0.2, -0.2, 0))),
    ]
    clothe(cat, "teal", 0.03, 0.4)
    cat.on_body += [
        bead(0.045, "white", (0, 0, 0.28)).around(16).rotate(x=12).move(y=0.6),
        ball(0.09, "teal", (0, 0.1, 0.35)).around(11),
    ]
    return cat
