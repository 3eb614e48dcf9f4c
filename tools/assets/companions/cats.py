"""The breeds: one function for each cat of the shop, named by its id."""

from tools.assets.companions.cat import Cat, on_face
from tools.assets.kit import Mesh, cone, ellipsoid, hull, lathe, merge, rounded, star, torus
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, cord, disc, heart, leaf, plaque


def mochi() -> Cat:
    stripe = "#d9803d"
    cat = Cat("#f9b869", tail_rings=stripe)
    add_stripes(cat, stripe)
    cat.on_body += [collar(cat, "teal"), ball((0.06, 0.06, 0.025), "yellow", (0, 0.51, 0.3))]
    return cat


def pudding() -> Cat:
    caramel = "#c9854a"
    cat = Cat("#ffe7ae", ear_color=caramel, girth=1.25, height=0.9, head_size=1.06)
    cat.ear_droop, cat.ear_size, cat.tail_radii = 48, 0.9, (0.1, 0.12, 0.125)
    cat.mark_head(ellipsoid((0.46, 0.22, 0.44), caramel, 24).move(y=0.4), caramel)
    for turn, drop in ((0, 0.25), (62, 0.24), (-55, 0.26), (125, 0.2), (180, 0.17), (-120, 0.21)):
        cat.mark_head(ball((0.09, 0.11, 0.25), caramel, (0, drop, 0.4)).rotate(y=turn), caramel, 2)
    cream = ball((0.08, 0.065, 0.08), "white", (0.08, 0.44, 0)).around(6)
    stalk = cord([(0, 0.6, 0), (0.02, 0.68, 0), (0.07, 0.73, 0)], 0.012, "leaf_dark")
    cat.on_head += [cream, ball(0.08, "red", (0, 0.55, 0)), stalk]
    cat.on_body.append(plaque(rounded(heart(0.15), 0.01, 1), 0.1, "pink", (0, 0.33, 0.42)))
    cat.on_tail.append(ball(0.135, caramel, (0.43, 0.68, -0.24)))
    return cat


def biscuit() -> Cat:
    chip = "#7d5540"
    cat = Cat("#e9c79a", iris="#5fb56a", ear_color=chip, girth=0.76, height=0.7, head_size=0.86)
    cat.eye_size, cat.tail_radii, cat.tail_rings = 1.18, (0.05, 0.055, 0.06), chip
    cat.mark_head(ball((0.2, 0.2, 0.3), chip, (0.27, 0.06, 0.33)), "#c58f5c")
    for spot in ((-0.3, 0.1, -0.32), (0.12, -0.08, -0.42), (0.36, 0.14, -0.25)):
        cat.mark_head(ball(0.08, chip, spot), chip)
    crown = [(0, 0), (0.33, 0), (0.33, 0.03), (0.21, 0.06), (0.2, 0.17), (0.12, 0.25), (0, 0.27)]
    hat = lathe(crown, "#a9c47f") + torus(0.205, 0.028, "bark").move(y=0.085)
    hat += leaf(0.3, "coral", 0.16).rotate(z=-30).move(0.18, 0.1, 0.05)
    cat.on_head.append(hat.rotate(x=-10, z=6).move(0, 0.36, 0.03))
    knot = hull(
        ball(0.03, "red", (0.13, 0.39, 0.2)).mirrored() + ball(0.03, "red", (0, 0.25, 0.28))
    )
    pack = box((0.36, 0.3, 0.2), "teal", (0, 0.14, -0.33), 0.08)
    pack += box((0.2, 0.12, 0.06), "butter", (0, 0.19, -0.44), 0.03)
    bedroll = cord([(-0.17, 0.48, -0.36), (0.17, 0.48, -0.36)], 0.072, "coral")
    cat.on_body += [collar(cat, "red"), knot, pack, bedroll]
    return cat


def bluebell() -> Cat:
    deep = "#7f9fe3"
    cat = Cat("#b1d0f7", iris="#58b8f5", ear_color=deep, girth=0.86, height=1.16, head_size=0.95)
    cat.ear_size, cat.tail_radii = 1.3, (0.06, 0.06, 0.075)
    cat.mark_head(ellipsoid((0.075, 0.26, 0.3), "white").move(0, -0.04, 0.35), "white")
    lash = cord([(0.28, 0.07, 0), (0.35, 0.11, 0)], (0.014, 0.006), "ink")
    bloom = cone(0.07, 0.035, 0.11, "#8d7df0", segments=10)
    bloom += ball(0.03, "#b9adfa", (0.06, -0.055, 0)).around(5)
    for x, y, z, tilt in (
        (-0.25, 0.3, 0.29, -10),
        (-0.37, 0.21, 0.26, -35),
        (-0.13, 0.36, 0.26, 25),
    ):
        cat.on_head.append(bloom.rotate(x=-40, z=tilt).move(x, y, z))
    cat.on_head += [on_face(lash.mirrored()), leaf(0.2, "leaf").rotate(z=40).move(-0.3, 0.3, 0.2)]
    bell = ball(0.08, "yellow", (0, 0.58, 0.29)) + ball(0.02, "bark", (0, 0.55, 0.355))
    cat.on_body += [collar(cat, "#8d7df0"), bell, ribbon_bow("#8d7df0").move(0, 0.64, -0.27)]
    cat.on_tail.append(cord([(0.33, 0.59, -0.24), (0.44, 0.69, -0.24)], 0.088, "white"))
    return cat


def cinnamon() -> Cat:
    fur, cream, dark = "#cf7f4f", "#ffe6c7", "#9c5535"
    cat = Cat(fur, cream, "#8fc45a", dark, girth=1.12, ear_size=1.12, tail_rings=cream)
    cat.tail_radii = (0.08, 0.17, 0.21, 0.18, 0.08)
    for y, tilt in ((-0.02, -80), (-0.13, -102), (-0.22, -125)):
        cat.on_head.append(tuft(0.25, fur).rotate(z=tilt).move(0.42, y, 0.06).mirrored())
    cat.on_head += [tuft(0.2, fur).rotate(z=tilt).move(0, 0.35, 0.1) for tilt in (-35, 0, 35)]
    brow = ball((0.05, 0.03, 0.012), cream, (0.17, 0.18, 0))
    swirl = [
        (0, 0),
        (0.05, 0.04),
        (0, 0.1),
        (-0.1, 0.02),
        (-0.02, -0.1),
        (0.14, -0.04),
        (0.13, 0.14),
    ]
    roll = on_face(cord([(x * 1.3, y * 1.3 + 0.04, -0.01) for x, y in swirl], 0.026, cream))
    cat.on_head += [on_face(brow.mirrored()), roll.rotate(y=180)]
    ruff = tuft(0.3, cream).rotate(x=135).move(0, 0.6, 0.22).around(11)
    cat.on_body += [ruff, tuft(0.32, cream).rotate(x=165).move(0, 0.46, 0.33)]
    return cat


def marshmallow() -> Cat:
    fur = "#fffafc"
    cat = Cat(fur, fur, "#7cc3f2", paw_color="#ffdbe6", girth=1.1, height=0.95, ear_size=0.82)
    for y, reach, size, count in (
        (0.17, 0.33, 0.17, 9),
        (0.38, 0.29, 0.155, 8),
        (0.55, 0.24, 0.12, 9),
    ):
        turns = (360 * (index + 0.5) / count for index in range(count))
        puffs = merge(
            ball(size, fur, (0, y, reach)).rotate(y=t) for t in turns if y > 0.5 or 45 < t < 315
        )
        cat.on_body.append(puffs.shade("#ecd9fa", lambda x, y, z: 0.9 - y * 1.8))
    cheeks = ball(0.14, fur, (0.45, -0.16, 0.02)) + ball(0.115, fur, (0.47, 0.01, -0.04))
    curls = ball(0.115, fur, (0, 0.4, 0.12)) + ball(0.09, fur, (0.12, 0.37, 0.14)).mirrored()
    bow = ribbon_bow("pink").scale(0.85).rotate(x=-25, z=-25).move(0.27, 0.32, 0.24)
    cat.on_head += [cheeks.mirrored(), curls, bow]
    pompom = ball(0.12, "#ffdbe6", (0.1, 0, 0)).around(5) + ball(0.13, "#ffdbe6", (0, 0.09, 0))
    cat.on_tail.append(pompom.move(0.4, 0.64, -0.24))
    return cat


def glimmer() -> Cat:
    gold = "#ffd45e"
    cat = Cat("#c9aef5", "#fff4fb", "#ffc93f", "#9f7fe0", tail_rings="#ffc4ea", beckons=True)
    twinkle = plaque(star(4, 0.075, 0.028), 0.03, gold)
    cat.on_head.append(on_face(plaque(star(5, 0.075, 0.036), 0.035, gold, (0, 0.2, 0))))
    cat.on_head += [
        on_face(twinkle.move(x, y)).rotate(y=180)
        for x, y in ((0.2, 0.12), (-0.2, 0.16), (0, -0.06))
    ]
    spike = cone(0.055, 0.012, 0.14, gold, segments=8).move(0.115, 0.13, 0)
    crown = disc(0.16, 0.09, gold) + (spike + ball(0.03, "pink", (0.115, 0.22, 0))).around(5)
    cat.on_head.append(crown.rotate(z=-8).move(0.02, 0.38, 0))
    coin = ball((0.13, 0.17, 0.035), gold) + plaque(star(5, 0.08, 0.04), 0.09, "orange")
    cat.on_body += [collar(cat, "red"), coin.rotate(x=-14).move(0.05, 0.33, 0.37)]
    cat.on_body += [twinkle.move(0, y, 0.355).rotate(y=t) for t, y in ((140, 0.3), (215, 0.28))]
    cat.on_tail.append(plaque(rounded(star(5, 0.2, 0.1), 0.03), 0.1, gold, (0.5, 0.8, -0.24)))
    return cat


def add_stripes(cat: Cat, color: Color) -> None:
    brow = ellipsoid((0.036, 0.2, 0.3), color, 12)
    for x, y in ((0, 0.36), (0.125, 0.39), (-0.125, 0.39)):
        cat.mark_head(brow.move(x, y, 0.26), color)
    for y in (0.06, -0.05):
        for side in (-1, 1):
            cat.mark_head(ellipsoid((0.2, 0.032, 0.24), color, 12).move(side * 0.55, y, 0.1), color)
    for y, width in ((0.25, 0.3), (0.1, 0.38), (-0.06, 0.32)):
        cat.mark_head(ellipsoid((width, 0.042, 0.3), color).move(0, y, -0.38), color)
    for y in (0.2, 0.34, 0.48):
        cat.mark_body(ellipsoid((0.46, 0.042, 0.36), color).move(0, y, -0.28), color)


def collar(cat: Cat, color: Color) -> Mesh:
    return torus(0.255 * cat.girth, 0.04, color).rotate(x=6).move(y=cat.neck * 0.88)


def tuft(length: float, color: Color) -> Mesh:
    return hull(ellipsoid(length * 0.4, color, 10) + ellipsoid(0.02, color, 6).move(y=length))


def ribbon_bow(color: Color) -> Mesh:
    loop = hull(ball(0.025, color) + ball((0.05, 0.1, 0.05), color, (0.15, 0, 0)))
    return loop.mirrored() + ball(0.055, color)
