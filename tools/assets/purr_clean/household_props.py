"""Props for the jobs whose story is an everyday mishap."""

from tools.assets.kit import Mesh, circle, cone, cut, hull, lathe, merge, rectangle, torus
from tools.assets.parts import ball, box, cord, decal, disc, plaque
from tools.assets.purr_clean import animals, faces
from tools.assets.purr_clean import knickknacks as small


def furniture() -> dict[str, Mesh]:
    props = (flour_sack, fan, sleeping_dog, bathtub, dust_bin)
    return {prop.__name__: prop() for prop in props}


def flour_sack() -> Mesh:
    cloth = "#dcbf94"
    sack = lathe(
        [(0, 0), (0.44, 0), (0.54, 0.18), (0.53, 0.6), (0.42, 0.98), (0, 0.98)], cloth, 16, 70
    )
    grain = ball((0.03, 0.06, 0.015), "brass").rotate(z=-35)
    wheat = merge(grain.move(0.04, y, 0.575) for y in (0.38, 0.46, 0.54)).mirrored()
    return merge(
        [
            sack,
            torus(0.42, 0.1, small.paler(cloth), 16, 6).move(y=0.98),
            ball((0.38, 0.22, 0.38), "white", (0, 1.02, 0)),
            plaque(circle(0.25, 16), 0.12, "blue", (0, 0.45, 0.5)),
            decal(circle(0.2, 16), "white", (0, 0.45, 0.565)),
            wheat,
            cord([(0.1, 1.15, 0), (0.36, 1.55, -0.05)], 0.045, "wood_dark"),
            ball((0.22, 0.1, 0.14), "white", (-0.3, 0.03, 0.4)),
        ]
    )


def fan() -> Mesh:
    """It blows towards +Z, as its ribbons show."""
    blades = ball((0.24, 0.025, 0.16), "butter").rotate(x=22).move(x=0.27).around(4)
    cage = torus(0.53, 0.035, "teal", 24, 6) + torus(0.33, 0.014, "white", 18, 4).move(y=0.15)
    cage += cord([(0.53, 0, 0), (0.36, 0.14, 0), (0.05, 0.18, 0)], 0.012, "white").around(10)
    head = (
        blades
        + cage
        + ball((0.12, 0.06, 0.12), "teal", (0, 0.18, 0))
        + ball((0.22, 0.28, 0.22), "teal", (0, -0.25, 0))
    )
    ribbons = merge(
        cord(
            [(x, y, 0.2), (x + 0.05, y + 0.06, 0.35), (x - 0.03, y, 0.48), (x, y + 0.08, 0.6)],
            0.022,
            color,
        )
        for x, y, color in ((-0.28, 1.45, "red"), (0.28, 1.4, "pink"))
    )
    buttons = merge(
        ball(0.055, color, (x, 0.17, 0.3))
        for x, color in ((-0.16, "white"), (0, "butter"), (0.16, "coral"))
    )
    stand = disc(0.5, 0.17, "teal") + cord([(0, 0.1, -0.15), (0, 1.1, -0.25)], 0.08, "white")
    return stand + buttons + head.rotate(x=90).move(y=1.2) + ribbons


def sleeping_dog() -> Mesh:
    bone = (
        cord([(-0.12, 0, 0), (0.12, 0, 0)], 0.04, "white")
        + merge(ball(0.055, "white", (0.15, y, 0)) for y in (-0.04, 0.04)).mirrored()
    )
    snore = merge(
        cord(stroke, 0.02, "blue")
        for stroke in (
            [(0, 0.2, 0), (0.18, 0.2, 0)],
            [(0.18, 0.2, 0), (0, 0, 0)],
            [(0, 0, 0), (0.18, 0, 0)],
        )
    )
    return merge(
        [
            small.wicker(0.97, 0.38),
            ball((0.78, 0.13, 0.78), "#f58f9f", (0, 0.33, 0)),
            animals.sleeping_dog().move(y=0.33),
            bone.move(0, 0.2, 0.87),
            snore.move(-0.15, 1.15, 0.25),
            snore.scale(1.4).move(0.12, 1.42, 0.25),
        ]
    )


def bathtub() -> Mesh:
    outer = hull(
        box((2.3, 0.4, 1.1), "#8fcbee", (0, 0.2, 0), 0.19)
        + plaque(rectangle(2.85, 1.45, 0.65), 0.05, "white").rotate(x=90).move(y=1.05)
    )
    rim = cut(
        plaque(rectangle(3, 1.6, 0.72), 0.16, "white"),
        plaque(rectangle(2.6, 1.2, 0.55), 1, "white"),
    )
    foam = merge(
        ball(size, "white", (x, 1.12, z))
        for x, z, size in (
            (-0.9, 0.1, 0.3),
            (-0.55, -0.2, 0.36),
            (-0.45, 0.28, 0.24),
            (-0.1, -0.3, 0.2),
            (-0.6, 0.66, 0.18),
            (0.85, -0.25, 0.2),
        )
    )
    tap = cord([(1.38, 1.1, 0), (1.36, 1.7, 0), (1.1, 1.78, 0), (1.0, 1.55, 0)], 0.06, "brass")
    tap += merge(ball(0.09, color, (1.3, 1.25, z)) for z, color in ((-0.3, "red"), (0.3, "blue")))
    return merge(
        [
            merge(ball((0.16, 0.17, 0.16), "brass", (x, 0.16, z)) for x, z in rectangle(1.9, 0.85)),
            outer,
            rim.rotate(x=90).move(y=1.1),
            plaque(rectangle(2.65, 1.25, 0.55), 0.04, "#63c6e8").rotate(x=90).move(y=1.08),
            foam,
            tap,
            animals.duck().scale(0.7).rotate(y=-25).move(0.4, 1.0, 0.1),
        ]
    )


def dust_bin() -> Mesh:
    """Its open mouth is where the vacuum empties its bag."""
    color = "#5fc9a5"
    ear = cone(0.15, 0.03, 0.28, color, segments=8).rotate(z=-20).move(0.27, 1.45, 0)
    return merge(
        [
            cone(0.44, 0.49, 1.1, color).move(y=0.55),
            torus(0.46, 0.045, "white", 20, 6).move(y=1.1),
            ball((0.48, 0.28, 0.48), small.paler(color, 0.2), (0, 1.13, 0)),
            ear.mirrored(),
            faces.eyes(0.18, 0.85, 0.445, 0.06),
            faces.cheeks(0.31, 0.7, 0.36),
            plaque(rectangle(0.6, 0.48, 0.2), 0.2, "white", (0, 0.34, 0.4)),
            decal(rectangle(0.48, 0.36, 0.16), "navy", (0, 0.34, 0.505)),
            decal(circle(0.1, 12) * (1.4, 0.7), "pink", (0, 0.24, 0.51)),
        ]
    )
