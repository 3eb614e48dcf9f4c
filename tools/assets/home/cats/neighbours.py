"""The looks of the visitors next door: one function for each, named by its id."""

from tools.assets import kit
from tools.assets.companions.cat import Cat, on_face
from tools.assets.companions.cats import add_stripes, collar, ribbon_bow, tuft
from tools.assets.home.cats.outfits import clothe, kerchief, lens, peaked_cap
from tools.assets.home.details import bevelled, bloom, hoop, wire
from tools.assets.kit import merge
from tools.assets.parts import ball
from tools.assets.settings.forms import bead, post, rod, star, striped, turned


def pepper() -> Cat:
    cat = Cat("#625d78", iris="#b6e05a", girth=0.92)
    cat.mark_head(kit.ellipsoid((0.36, 0.25, 0.3), "white").move(0, -0.17, 0.3), "white")
    satchel = bevelled((0.12, 0.26, 0.32), "wood_dark") + bevelled(
        (0.04, 0.12, 0.2), "white", (0, 0.22, 0)
    )
    strap = kit.torus(0.33, 0.025, "wood_dark", 18, 5).rotate(z=-35).move(y=0.42)
    cat.on_head.append(peaked_cap("red", "navy"))
    cat.on_body += [satchel.move(0.38, 0.14, 0.08), strap]
    cat.on_tail.append(ball(0.118, "white", (0.43, 0.68, -0.24)))
    return cat


def purl() -> Cat:
    cat = Cat("#d5d2de", iris="#8fb4d9", girth=1.12, height=0.88, ear_droop=22, eye_size=0.85)
    bun = (
        ball(0.17, "white", (0, 0.5, -0.04))
        + rod((-0.26, 0.5, 0), (0.26, 0.66, 0), 0.014, "wood_dark").mirrored()
    )
    bridge = on_face(
        wire([(-0.08, 0.04, 0.04), (0, 0.06, 0.04), (0.08, 0.04, 0.04)], 0.014, "purple")
    )
    cat.on_head += [bun, lens("purple").mirrored(), bridge]
    clothe(cat, "purple", 0.33, 0.62)
    cat.on_body += [
        bead(0.04, "pink", (0, 0.32, 0.39)).around(14),
        bead(0.05, "yellow", (0, 0.44, 0.35)),
    ]
    return cat


def clover() -> Cat:
    cat = Cat("#fff6ea", iris="#6cc06a", ear_color="orange", tail_rings="#6b5560")
    cat.mark_head(ball((0.27, 0.27, 0.4), "white", (0.3, 0.16, 0.2)), "orange")
    cat.mark_head(ball((0.24, 0.17, 0.4), "white", (-0.33, 0.28, 0.1)), "#6b5560")
    straw = turned(
        [(0, 0), (0.42, -0.03), (0.42, 0), (0.2, 0.06), (0.17, 0.19), (0, 0.22)],
        "butter",
        segments=18,
    )
    hat = straw + hoop(0.2, 0.028, "leaf", (0, 0.08, 0)) + bloom(0.1, "red").move(0.1, 0.13, 0.24)
    cat.on_head.append(hat.rotate(x=-14).move(0, 0.39, 0.02))
    clothe(cat, "leaf", 0.04, 0.42)
    cat.on_body.append(bead(0.035, "yellow", (0.09, 0.38, 0.34)).mirrored())
    return cat


def sprocket() -> Cat:
    cat = Cat(
        "#ee8a4a", "cream", "#58b8f5", girth=0.8, height=0.85, ear_size=1.3, tail_rings="#b95a2c"
    )
    add_stripes(cat, "#b95a2c")
    lens = (
        (post(0.115, 0.1, "brass") + post(0.085, 0.11, "sky")).rotate(x=52).move(0.125, 0.27, 0.27)
    )
    cat.on_head += [lens.mirrored(), hoop(0.375, 0.03, "bark").scale(1.08, 1, 0.95).move(y=0.25)]
    cat.on_head += [tuft(0.2, cat.fur).rotate(z=tilt).move(0, 0.37, 0) for tilt in (-30, 20)]
    key = hoop(0.09, 0.028, "brass").rotate(z=90).move(0, 0.11, -0.2)
    cat.on_body += [
        collar(cat, "navy"),
        (key + key.scale(1, -1, 1) + rod((0, 0, 0), (0, 0, -0.2), 0.03, "brass")).move(
            0, 0.32, -0.25
        ),
    ]
    return cat


def dumpling() -> Cat:
    cat = Cat(
        "#f3dcc0",
        girth=1.42,
        height=0.95,
        head_size=1.05,
        ear_size=0.8,
        eye_size=0.8,
        tail_radii=(0.1, 0.13, 0.1),
    )
    puffs = ball(0.14, "white", (0.13, 0.29, 0)).around(5) + ball(0.15, "white", (0, 0.36, 0))
    whisker = wire(
        [(0.02, -0.11, 0.02), (0.14, -0.15, 0.03), (0.24, -0.11, 0.03)],
        (0.035, 0.035, 0.012),
        "bark",
    )
    cat.on_head += [
        (post(0.19, 0.25, "white") + puffs).rotate(z=-6).move(y=0.35),
        on_face(whisker.mirrored()),
    ]
    cat.on_body.append(kerchief(cat, "red"))
    return cat


def skipper() -> Cat:
    cat = Cat("#93a3bd", iris="#f0b040", girth=1.15, ear_size=0.9, tail_radii=(0.09, 0.1))
    beard = merge(
        tuft(0.2, "white")
        .rotate(z=180 + turn * 0.7)
        .move(turn * 0.005, -0.3 + abs(turn) * 0.001, 0.24)
        for turn in (-56, -28, 0, 28, 56)
    )
    brows = ball((0.08, 0.028, 0.02), "white", (0.21, 0.16, 0.01)).mirrored()
    cat.on_head += [peaked_cap("white", "navy"), beard, on_face(brows)]
    for y in (0.1, 0.24, 0.38):
        clothe(cat, "navy", y, y + 0.07)
    return cat


def inkwell() -> Cat:
    cat = Cat("#565a80", "#8f93b8", "#ffd23f", girth=1.05, height=1.1, eye_size=1.05)
    board = bevelled((0.52, 0.035, 0.52), "ink", (0, 0.17, 0)).rotate(y=45) + post(
        0.18, 0.18, "ink"
    )
    tassel = wire(
        [(0, 0.22, 0), (0.2, 0.21, 0.18), (0.22, 0.06, 0.2)], (0.012, 0.012, 0.035), "yellow"
    )
    cat.on_head += [(board + tassel).rotate(x=6).move(0, 0.35, 0.04), lens("brass")]
    cat.on_body += [collar(cat, "white"), ribbon_bow("red").scale(0.8).move(0, 0.56, 0.32)]
    return cat


def nimbus() -> Cat:
    fur = "#b9b3d1"
    cat = Cat(
        fur,
        "#ece8f7",
        "#b07df0",
        girth=1.25,
        height=0.82,
        ear_droop=40,
        eye_size=0.9,
        tail_radii=(0.1, 0.18, 0.2, 0.1),
    )
    cap = kit.tube(
        kit.spline([(0, 0.33, 0), (0.03, 0.56, 0), (0.24, 0.68, 0.03), (0.46, 0.52, 0.1)], 3),
        (0.25, 0.15, 0.08, 0.03),
        "blue",
        10,
    )
    lids = ball((0.095, 0.06, 0.03), fur, (0.215, 0.07, 0.015)).mirrored()
    cat.on_head += [
        cap,
        hoop(0.255, 0.05, "white", (0, 0.36, 0)),
        ball(0.08, "butter", (0.48, 0.46, 0.1)),
        on_face(lids),
    ]
    cat.on_head += [
        tuft(0.22, fur).rotate(z=tilt).move(0.42, y, 0.06).mirrored()
        for y, tilt in ((-0.06, -90), (-0.2, -120))
    ]
    return cat


def comet() -> Cat:
    cat = Cat(
        "#a8e0cf",
        iris="#b07df0",
        paw_color="steel_light",
        girth=0.88,
        height=0.76,
        head_size=0.94,
        eye_size=1.2,
    )
    aerial = rod((0.08, 0.38, 0.1), (0.14, 0.72, 0.1), 0.014, "steel_dark") + ball(
        0.055, "yellow", (0.14, 0.75, 0.1)
    )
    earphone = (
        (post(0.14, 0.09, "white") + post(0.08, 0.12, "orange")).rotate(z=-90).move(0.46, 0.02)
    )
    cat.on_head += [(aerial + earphone).mirrored(), on_face(star(0.06, "white", (0, 0.22, 0)))]
    clothe(cat, "white", 0.02, 0.48)
    tank = striped(kit.capsule(0.1, 0.4, "orange", 8), "white", 4).move(0.11, 0.28, -0.34)
    cat.on_body += [
        hoop(0.25, 0.06, "orange", (0, 0.45, 0)),
        tank.mirrored(),
        star(0.07, "blue", (0, 0.26, 0.32)),
    ]
    return cat
