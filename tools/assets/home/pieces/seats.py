"""What a cat sits on."""

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import bevelled, deeper, four_legs, hoop, paler, plump, wire
from tools.assets.kit import Mesh, merge
from tools.assets.parts import ball, box, decal, heart, plaque
from tools.assets.settings.forms import bead, oblong, post, rod, turned


def toadstool() -> Mesh:
    stem = turned([(0.26, 0), (0.27, 0.08), (0.18, 0.3), (0.18, 0.46)], "cream")
    profile = [(0.15, 0.44), (0.42, 0.42), (0.47, 0.48), (0.42, 0.61), (0.27, 0.7), (0, 0.73)]
    dot = kit.ellipsoid((0.085, 0.02, 0.075), "white", 8)
    dots = dot.rotate(x=48).move(0, 0.615, 0.4).around(7)
    dots += dot.rotate(x=12).move(0, 0.715, 0.18).around(3)
    mushroom = stem + turned(profile, "red", segments=20) + dots
    baby = post(0.04, 0.14, "cream") + kit.ellipsoid((0.11, 0.07, 0.11), "orange", 8).move(y=0.16)
    grass = small.blade(0.24, "leaf", 0.16).rotate(x=15).move(z=0.26).around(9)
    return mushroom + grass + baby.move(0.35, 0, 0.3)


def book_pile() -> Mesh:
    books = []
    for index, (color, turn) in enumerate(
        (("navy", 4), ("coral", -14), ("teal", 12), ("yellow", -5))
    ):
        width = 0.84 - 0.05 * index
        cover = bevelled((width, 0.035, 0.62), color)
        pages = bevelled((width - 0.06, 0.13, 0.56), "white", (0, 0.025, 0))
        spine = box((0.08, 0.18, 0.62), color, (0.03 - width / 2, 0, 0), 0.035)
        book = cover + cover.move(y=0.145) + pages + spine
        books.append(book.rotate(y=turn + 180 * (index % 2)).move(y=index * 0.18))
    ribbon = decal([(0, 0), (0, -0.24), (0.04, -0.19), (0.08, -0.24), (0.08, 0)], "red")
    return merge(books) + ribbon.move(0.1, 0.64, 0.35) + small.flat(heart(0.14), "coral", 0.725)


def reel_table() -> Mesh:
    flange = turned(
        [(0, 0), (0.42, 0), (0.45, 0.04), (0.42, 0.1), (0, 0.1)], "wood_light", segments=20
    )
    coils = [(0.3 + 0.035 * (index % 2), 0.1 + index * 0.05) for index in range(13)]
    thread = kit.lathe(coils, "teal", 16, crease=89)
    loose = wire(
        [(0.3, 0.3, 0.12), (0.36, 0.14, 0.3), (0.3, 0.03, 0.43), (0, 0.02, 0.47)], 0.018, "teal"
    )
    needle = rod((-0.36, 0.16, 0.24), (-0.02, 0.62, 0.35), 0.016, "steel_light")
    label = small.flat(kit.circle(0.27, 16), "blush", 0.805) + small.flat(
        kit.circle(0.07, 10), "bark", 0.812
    )
    return flange + flange.move(y=0.7) + thread + loose + needle + label


def rocking_chair() -> Mesh:
    rocker = wire([(0.36, 0.16, -0.45), (0.36, 0.04, 0), (0.36, 0.14, 0.45)], 0.04, "wood_dark", 3)
    side = rocker + rod((0.36, 0.07, 0.27), (0.37, 0.85, 0.3), 0.04, "wood")
    side += rod((0.36, 0.07, -0.25), (0.34, 1.45, -0.42), 0.045, "wood")
    side += bevelled((0.12, 0.05, 0.74), "wood_light", (0.37, 0.85, 0))
    spindles = (
        rod((x, 0.55, -0.3), (x * 1.15, 1.35, -0.41), 0.025, "wood_light")
        for x in (-0.18, -0.06, 0.06, 0.18)
    )
    crest = plaque(
        kit.rounded([(-0.4, 0), (0.4, 0), (0.4, 0.2), (0, 0.32), (-0.4, 0.2)], 0.08, 2),
        0.08,
        "wood",
    )
    crest += decal(heart(0.08), "blush", (0, 0.15, 0.045))
    seat = bevelled((0.76, 0.07, 0.7), "wood", (0, 0.48, 0)) + plump(
        (0.66, 0.15, 0.62), "coral", (0, 0.54, 0.03)
    )
    return merge([side.mirrored(), *spindles, crest.move(0, 1.3, -0.41), seat])


def armchair() -> Mesh:
    color = "#ffc95e"
    back = box((0.9, 1.05, 0.26), color, (0, 0.3, -0.33), 0.125)
    ear = plaque(
        kit.rounded([(0.1, 0), (0.45, 0), (0.4, 0.38)], 0.07, 2), 0.18, color, (0, 1.24, -0.33)
    )
    ear += decal([(0.23, 0.1), (0.38, 0.1), (0.36, 0.26)], "pink", (0, 1.24, -0.235))
    arm = plump((0.19, 0.5, 0.8), color, (0.39, 0.28, 0.03)) + ball(
        0.115, "cream", (0.38, 0.7, 0.36)
    )
    seat = bevelled((0.86, 0.26, 0.8), deeper(color, 0.12), (0, 0.16, 0)) + plump(
        (0.62, 0.2, 0.68), "cream", (0, 0.4, 0.1)
    )
    face = small.whiskered_face(0.33).move(0, 1.05, -0.195)
    return back + (ear + arm).mirrored() + seat + face + four_legs(0.66, 0.6, 0.18, "wood_dark")


def cloud_sofa() -> Mesh:
    puffs = ((-0.85, 0.8, 0.42), (-0.25, 0.95, 0.52), (0.4, 0.88, 0.46), (0.92, 0.75, 0.36))
    back = merge(
        kit.ellipsoid((size, size, 0.22), "white", 14).move(x, y, -0.26) for x, y, size in puffs
    )
    arm = kit.ellipsoid((0.3, 0.36, 0.44), "white", 14).move(1.18, 0.48, 0)
    base = plump((2.5, 0.32, 0.86), "white", (0, 0.1, 0))
    cloud = (back + arm.mirrored() + base).shade("lavender", lambda x, y, z: 0.8 - y * 0.7)
    seat = plump((0.96, 0.2, 0.66), "sky", (0.48, 0.36, 0.13)).mirrored()
    pillow = plaque(kit.rounded(kit.star(5, 0.3, 0.16), 0.06, 1), 0.12, "yellow").rotate(
        x=-15, z=14
    )
    return cloud + seat + pillow.move(0.02, 0.84, 0.04) + four_legs(2.1, 0.6, 0.12, "brass")


def tea_table() -> Mesh:
    top = kit.prism(kit.rectangle(1.86, 0.88, 0.4, 4), 0.08, "wood_light", 0.025, steps=1).move(
        y=0.68
    )
    runner = small.flat(oblong(0.9, 0.86, -0.32), "white", 0.725)
    lace = merge(
        decal(small.arc(0.09, 180, 360, 6), "white", (-0.68 + 0.18 * n, 0.62, 0.445))
        for n in range(5)
    )
    lace += decal(oblong(0.9, 0.105, -0.32, 0.672), "white", (0, 0, 0.445))
    pot = kit.ellipsoid((0.2, 0.17, 0.2), "sky", 12).move(y=0.16) + bead(
        0.045, "white", (0, 0.36, 0)
    )
    pot += wire([(0.15, 0.12, 0), (0.26, 0.18, 0), (0.31, 0.3, 0)], (0.045, 0.025), "sky")
    pot += hoop(0.09, 0.022, "sky").rotate(x=90).move(-0.21, 0.18) + small.bloom(
        0.07, "white"
    ).move(0, 0.17, 0.2)
    cake = (
        post(0.12, 0.1, "peach")
        + post(0.125, 0.04, "pink", (0, 0.1, 0))
        + bead(0.04, "red", (0, 0.17, 0))
    )
    laid = pot.move(-0.5, 0, -0.1) + small.teacup("pink").move(-0.1, 0, 0.2) + cake.move(0, 0, -0.2)
    return top + runner + lace + laid.move(y=0.725) + four_legs(1.4, 0.55, 0.66)


def writing_desk() -> Mesh:
    top = bevelled((1.86, 0.09, 0.82), "wood", (0, 0.86, 0))
    chest = bevelled((0.66, 0.72, 0.7), "teal", (0.52, 0.14, 0))
    drawer = bevelled((0.54, 0.19, 0.05), paler("teal"), (0.52, 0, 0.35)) + bead(
        0.035, "brass", (0.52, 0.1, 0.39)
    )
    machine = box((0.52, 0.17, 0.42), "coral", radius=0.06) + rod(
        (-0.28, 0.2, -0.12), (0.28, 0.2, -0.12), 0.052, "ink"
    )
    keys = (
        small.flat(kit.circle(0.025, 6), "white", 0.175).move(x, 0, z)
        for x in np.linspace(-0.18, 0.18, 6)
        for z in (0.04, 0.12)
    )
    lines = merge(
        decal(oblong(0.22, 0.018, 0, y), "slate", (0, 0, 0.02)) for y in (0.14, 0.2, 0.26)
    )
    paper = (bevelled((0.34, 0.34, 0.02), "white") + lines).rotate(x=-12).move(0, 0.2, -0.16)
    quill = post(0.06, 0.1, "navy") + small.blade(0.42, "lavender", 0.16).rotate(z=10).move(y=0.08)
    things = merge([machine, *keys, paper]).move(-0.32) + quill.move(-0.78, 0, -0.15)
    return merge(
        [
            top,
            chest,
            *(drawer.move(y=y) for y in (0.18, 0.4, 0.62)),
            things.move(y=0.95),
            four_legs(1.56, 0.58, 0.87, "wood_dark"),
        ]
    )


def bookcase() -> Mesh:
    case = bevelled((0.09, 1.62, 0.56), "wood", (0.84, 0, -0.15)).mirrored()
    case += bevelled((1.7, 1.6, 0.05), "wood_dark", (0, 0, -0.42)) + bevelled(
        (1.9, 0.1, 0.66), "wood_light", (0, 1.6, -0.13)
    )
    boards = (bevelled((1.66, 0.07, 0.54), "wood_light", (0, y, -0.15)) for y in (0.06, 0.56, 1.08))
    books = small.spines(1.55, 0.4, 1).move(0, 0.13) + small.spines(0.95, 0.42, 2).move(-0.3, 0.63)
    books += small.spines(1.05, 0.42, 3).move(0.26, 1.15)
    ornaments = small.songbird("blue").move(-0.55, 1.15) + small.teacup("pink").scale(1.5).move(
        0.52, 0.63
    )
    plant = small.pot(0.15, 0.2) + small.blade(0.3, "leaf").rotate(x=25).move(y=0.17).around(6)
    return merge([case, *boards, (books + ornaments).move(z=-0.1), plant.move(-0.6, 1.7, -0.15)])


def bathtub() -> Mesh:
    profile = [(0, 0.14), (0.28, 0.16), (0.38, 0.36), (0.41, 0.62)]
    tub = turned(profile, "pink", segments=20) + kit.torus(0.41, 0.05, "white", 20, 6).move(y=0.63)
    tub += small.flat(kit.circle(0.4, 20), "sky", 0.58)
    foot = wire(
        [(0.5, 0.22, 0.18), (0.6, 0.12, 0.26), (0.62, 0.05, 0.28)], (0.07, 0.05), "brass", 1
    )
    tap = wire([(-0.84, 0.6, 0), (-0.84, 1.1, 0), (-0.7, 1.2, 0), (-0.58, 1.06, 0)], 0.04, "brass")
    foam = (
        kit.ellipsoid(size, "white", 8).move(x, y, z)
        for x, y, z, size in (
            (0.62, 0.66, 0, 0.17),
            (0.5, 0.64, 0.2, 0.12),
            (0.55, 0.8, -0.12, 0.12),
            (-0.2, 0.62, -0.2, 0.12),
            (0.2, 0.62, 0.3, 0.09),
            (0.7, 1.08, 0, 0.06),
            (0.55, 1.25, 0, 0.045),
        )
    )
    duck = small.songbird("yellow").scale(1.25).move(-0.45, 0.55, 0.1)
    return merge(
        [tub.scale(2.05, 1, 1), (foot + foot.scale(1, 1, -1)).mirrored(), tap, *foam, duck]
    )


def post_box() -> Mesh:
    profile = [
        (0.38, 0),
        (0.38, 0.16),
        (0.32, 0.2),
        (0.32, 1.16),
        (0.4, 1.2),
        (0.4, 1.28),
        (0.28, 1.39),
        (0, 1.43),
    ]
    pillar = turned(profile, "red", segments=18).paint("slate", lambda x, y, z: y < 0.17)
    slot = bevelled((0.4, 0.14, 0.1), "brass", (0, 0.92, 0.28)) + decal(
        oblong(0.3, 0.05, 0, 0.99), "ink", (0, 0, 0.335)
    )
    letter = bevelled((0.3, 0.2, 0.02), "white") + small.stroke(
        [(-0.13, 0.18), (0, 0.08), (0.13, 0.18)], 0.015, "stone"
    ).move(z=0.013)
    letter += decal(heart(0.04), "red", (0, 0.08, 0.018))
    badge = letter.move(0, 0.48, 0.32) + letter.scale(0.8).rotate(x=70, y=10).move(0, 0.98, 0.28)
    return pillar + slot + badge + hoop(0.33, 0.022, "brass", (0, 0.3, 0))
