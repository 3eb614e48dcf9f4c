"""Small things to play with."""

import numpy as np

from tools.assets import kit
from tools.assets.home import details as small
from tools.assets.home.details import bevelled, deeper, hoop, paler, wire
from tools.assets.kit import Mesh, merge
from tools.assets.parts import ball, box, decal, heart, plaque
from tools.assets.purr_clean.faces import eyes
from tools.assets.purr_clean.knickknacks import fish_drawing, paw_print
from tools.assets.settings.forms import bead, oblong, oval, post, rod, star, turned

CARDBOARD = "#dba86f"


def yarn_ball() -> Mesh:
    strands = (
        kit.torus((0.3**2 - y * y) ** 0.5 + 0.008 * layer, 0.03, paler("red", 0.15 * layer), 14, 4)
        .move(y=y)
        .rotate(*tilt)
        for layer, tilt in enumerate(((80, 0, 30), (15, 0, -50), (35, 0, 40)))
        for y in (-0.1, 0, 0.1)
    )
    wound = merge([kit.ellipsoid(0.295, deeper("red", 0.12), 12), *strands]).move(
        -0.08, 0.33, -0.08
    )
    end = wire(
        [
            (0, 0.08, 0.1),
            (0.3, 0.03, 0.12),
            (0.4, 0.03, 0.34),
            (0.1, 0.03, 0.36),
            (-0.3, 0.03, 0.42),
        ],
        0.028,
        "red",
        3,
    )
    needle = rod((0, 0.3, 0), (0.24, 0.82, 0), 0.018, "wood_pale") + bead(
        0.045, "teal", (0.24, 0.82, 0)
    )
    return wound + end + (needle + needle.rotate(y=150)).move(-0.08, 0, -0.08)


def cardboard_box() -> Mesh:
    walls = kit.prism(
        kit.rectangle(0.76, 0.76), 0.42, CARDBOARD, 0.008, [kit.rectangle(0.7, 0.7)], 1
    ).move(y=0.21)
    flap = bevelled((0.72, 0.2, 0.025), paler(CARDBOARD, 0.25))
    flaps = (
        flap.rotate(x=tilt).move(0, 0.41, 0.365).rotate(y=turn)
        for turn, tilt in ((0, 140), (90, 38), (180, 15), (270, 38))
    )
    label = small.layered(
        decal(oblong(0.24, 0.15, 0.19, 0.13), "white"), fish_drawing(0.06, "blue").move(0.2, 0.13)
    )
    marks = label + paw_print(0.08, "bark").move(-0.2, 0.13)
    return merge(
        [
            walls,
            *flaps,
            marks.move(z=0.385),
            small.flat(kit.rectangle(0.72, 0.72), deeper(CARDBOARD), 0.06),
        ]
    )


def clockwork_mouse() -> Mesh:
    body = kit.hull(
        kit.ellipsoid((0.2, 0.19, 0.22), "steel", 12).move(0, 0.23, -0.05)
        + kit.ellipsoid(0.05, "steel", 8).move(0, 0.16, 0.36)
    )
    ear = kit.ellipsoid((0.11, 0.11, 0.025), "steel", 10) + kit.ellipsoid(
        (0.07, 0.07, 0.02), "pink", 8
    ).move(z=0.015)
    wheel = post(0.09, 0.05, "red").rotate(z=-90).move(0.17, 0.09, -0.05)
    whisker = rod((0.03, 0.17, 0.35), (0.18, 0.2, 0.38), 0.007, "ink")
    key = hoop(0.07, 0.022, "brass").rotate(x=90).move(0.08, 0.6).mirrored() + rod(
        (0, 0.4, 0), (0, 0.6, 0), 0.022, "brass"
    )
    tail = wire(
        [(0, 0.16, -0.25), (0.05, 0.12, -0.4), (0.14, 0.26, -0.46), (0.08, 0.38, -0.4)],
        0.018,
        "pink",
        3,
    )
    face = eyes(0.085, 0.28, 0.215, 0.03) + bead(0.04, "pink", (0, 0.17, 0.41))
    mouse = (
        body
        + (ear.move(0.15, 0.42, 0.08) + wheel + whisker).mirrored()
        + key.rotate(y=50).move(z=-0.12)
        + tail
        + face
    )
    return mouse.scale(1.15).rotate(y=-42)


def feather_spring() -> Mesh:
    turn = np.linspace(0, 10 * np.pi, 36)
    coil = np.column_stack(
        [np.cos(turn) * 0.07 + 0.0001 * turn**2, 0.12 + turn * 0.018, np.sin(turn) * 0.07]
    )
    feathers = (
        small.blade(0.5, color, 0.2).rotate(z=tilt)
        for tilt, color in ((38, "teal"), (0, "pink"), (-36, "yellow"))
    )
    top = merge([*feathers, ball(0.1, "purple"), bead(0.05, "brass", (0.08, -0.1, 0.08))]).move(
        0.1, 0.78
    )
    base = turned([(0.32, 0), (0.32, 0.06), (0.2, 0.13), (0, 0.15)], "lavender", segments=16)
    return (
        base
        + kit.tube(coil, 0.018, "steel_dark", 4)
        + top
        + bead(0.035, "white", (0.26, 0.1, 0)).around(8)
    )


def toy_blocks() -> Mesh:
    def block(color: str, emblem: Mesh) -> Mesh:
        face = small.layered(decal(oblong(0.26, 0.26, radius=0.04), "cream"), emblem, z=0.185)
        return box((0.36, 0.36, 0.36), color, radius=0.04) + face.move(y=0.18).around(4)

    roof = plaque([(-0.22, 0), (0.22, 0), (0, 0.26)], 0.34, "red", (0, 0.72, -0.05))
    lower = block("blue", fish_drawing(0.08, "blue").move(0.02)).rotate(y=12).move(-0.22) + block(
        "green", decal(heart(0.09), "red")
    ).rotate(y=-10).move(0.22, 0, -0.08)
    upper = (
        block("yellow", decal(kit.star(5, 0.11, 0.05), "orange")).rotate(y=-6).move(0, 0.36, -0.05)
    )
    return lower + upper + roof + post(0.09, 0.3, "purple").rotate(z=90, y=20).move(0.36, 0.09, 0.3)


def scratching_post() -> Mesh:
    heights = np.linspace(0.08, 1.15, 21)
    profile = [(0.08 + 0.16 * y**0.8 + 0.018 * (index % 2), y) for index, y in enumerate(heights)]
    carrot = kit.lathe([*profile, (0.18, 1.24), (0, 1.26)], "orange", 12, 89).shade(
        "#ffc078", lambda x, y, z: np.cos((y - 0.08) * 58.7) * -0.6
    )
    greens = small.blade(0.55, "leaf", 0.2).rotate(x=22).move(y=1.2).around(5) + small.blade(
        0.6, "leaf_dark", 0.16
    ).move(y=1.2)
    soil = turned([(0.42, 0), (0.42, 0.07), (0.36, 0.11), (0, 0.13)], "wood_dark", segments=16)
    bob = rod((0.2, 1.15, 0.1), (0.36, 0.66, 0.16), 0.008, "cream") + ball(
        0.075, "white", (0.36, 0.62, 0.16)
    )
    return carrot + greens + soil + bob


def ball_track() -> Mesh:
    parts = [post(0.2, 0.6, "white", top=0.1), bead((0.12, 0.07, 0.12), "coral", (0, 0.62, 0))]
    for level, (tray, marble, turn) in enumerate(
        (("teal", "red", 25), ("butter", "blue", -50), ("pink", "green", 60))
    ):
        reach, y = 0.47 - 0.09 * level, level * 0.21
        dish = [
            (reach - 0.04, 0),
            (reach, 0.04),
            (reach, 0.09),
            (reach - 0.03, 0.09),
            (reach - 0.09, 0.04),
            (0, 0.05),
        ]
        parts += [
            turned(dish, tray, (0, y, 0), 20),
            kit.ellipsoid(0.08, marble, 10).move(0, y + 0.125, reach - 0.09).rotate(y=turn),
        ]
    return merge(
        [
            *parts,
            rod((0, 0.6, 0), (0.04, 0.9, 0), 0.01, "steel_dark"),
            star(0.11, "yellow", (0.04, 0.95, 0)),
        ]
    )


def tin_robot() -> Mesh:
    tin = "#9fd0e0"
    foot = bevelled((0.2, 0.12, 0.34), "red", (0.15, 0, 0.04)) + post(
        0.06, 0.2, "steel_dark", (0.15, 0.1, 0)
    )
    arm = wire([(0.24, 0.6, 0), (0.38, 0.52, 0.05), (0.38, 0.42, 0.18)], 0.04, "steel_dark") + bead(
        0.07, "red", (0.38, 0.4, 0.2)
    )
    ear = plaque([(0.08, 1.1), (0.3, 1.1), (0.26, 1.32)], 0.12, "red")
    eye = small.layered(decal(oval(0.085, 0.085), "yellow"), decal(oval(0.025, 0.06), "ink")).move(
        0.14, 0.96, 0.215
    )
    whiskers = rod((0.2, 0.84, 0.22), (0.42, 0.87, 0.24), 0.008, "ink") + rod(
        (0.2, 0.81, 0.22), (0.42, 0.77, 0.24), 0.008, "ink"
    )
    body = box((0.5, 0.44, 0.38), tin, (0, 0.26, 0), 0.07) + box(
        (0.62, 0.42, 0.42), "steel_light", (0, 0.72, 0), 0.08
    )
    panel = small.layered(
        decal(oblong(0.3, 0.24, radius=0.04), "cream"), decal(heart(0.08), "red")
    ).move(0, 0.48, 0.195)
    aerial = rod((0, 1.1, 0), (0, 1.3, 0), 0.012, "steel_dark") + bead(
        0.045, "yellow", (0, 1.33, 0)
    )
    tail = wire([(0, 0.35, -0.18), (0.1, 0.35, -0.38), (0.2, 0.65, -0.4)], 0.03, "steel_dark")
    return (
        (foot + arm + ear + eye + whiskers).mirrored()
        + body
        + panel
        + aerial
        + tail
        + bead(0.03, "red", (0, 0.86, 0.215))
    )


def magic_hat() -> Mesh:
    profile = [
        (0.3, 0),
        (0.3, 0.3),
        (0.33, 0.55),
        (0.46, 0.57),
        (0.48, 0.62),
        (0.31, 0.62),
        (0.28, 0.4),
        (0, 0.4),
    ]
    hat = turned(profile, "#55478a", segments=20) + turned(
        [(0.315, 0.36), (0.34, 0.52)], "red", segments=20
    )
    stars = star(0.08, "yellow", (0, 0.18, 0.3)).around(5)
    wand = rod((0.4, 0.02, 0.36), (0.38, 0.8, 0.26), 0.02, "ink") + star(
        0.12, "yellow", (0.38, 0.88, 0.26)
    )
    card = bevelled((0.2, 0.28, 0.015), "white") + decal(heart(0.06), "red", (0, 0.14, 0.012))
    return hat + stars + wand + card.rotate(x=-14, y=-25).move(-0.26, 0, 0.38)
