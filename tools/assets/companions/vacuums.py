"""The robot vacuum, and one function for each model of the shop, named by its id."""

from dataclasses import dataclass, field

from tools.assets.kit import Mesh, Node, cone, hull, lathe, merge, prism, rounded, star, torus
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, cord, disc, leaf, plaque

_DARK_PURPLE = "#553a70"
_GOLD = "#ffd45e"
_RAINBOW = ("red", "orange", "yellow", "green", "blue", "purple")


@dataclass
class Vacuum:
    """0.72 in radius, with the cat's seat at a height of 0.5."""

    body: Color
    lid: Color = "#c4e6fa"
    bumper: Color = _DARK_PURPLE
    light: Color = "#7ff5e0"
    extras: list[Mesh] = field(default_factory=list)

    def assemble(self) -> list[Node]:
        profile = [(0, 0.09), (0.68, 0.09), (0.68, 0.46), (0, 0.46)]
        hub = ball((0.03, 0.1, 0.1), self.lid, (0.075, 0, 0))
        hub += box((0.03, 0.04, 0.26), self.lid, (0.075, -0.02, 0), 0.015)
        wheel = disc(0.2, 0.15, "ink", (0, -0.075, 0)).rotate(z=90) + hub
        shell = [
            lathe(rounded(profile, 0.13, 4, closed=False), self.body, 36),
            torus(0.665, 0.07, self.bumper, 36).move(y=0.18),
            disc(0.5, 0.06, self.lid, (0, 0.44, -0.03)),
            disc(0.115, 0.14, "white", (0, 0.44, 0.5)),
            disc(0.1, 0.035, self.bumper, (0, 0.57, 0.5)),
            ball((0.05, 0.04, 0.03), "cream", (0, 0.33, 0.675)).rotate(y=24).mirrored(),
            *self.extras,
        ]
        bristles = merge(
            cord([(0, 0, 0), (0.27, -0.025, spread)], (0.022, 0.012), "butter")
            for spread in (-0.06, 0, 0.06)
        )
        brush = bristles.around(5) + disc(0.075, 0.06, self.bumper, (0, -0.02, 0))
        light = ball((0.075, 0.075, 0.075), self.light, (0, 0.615, 0.5))
        return [
            Node("Shell", merge(shell).finish("satin")),
            Node("Light", light.finish("unlit")),
            Node("Wheels", wheel.move(x=0.72).mirrored(), at=(0, 0.2, -0.08)),
            Node("Brush", brush, at=(0, 0.075, 0.72)),
        ]


def bubbles() -> Vacuum:
    froth = ball((0.05, 0.05, 0.02), "white", (0, 0.34, 0.672))
    froth += ball((0.028, 0.028, 0.015), "#c4e6fa", (0, 0.31, 0.68)).rotate(y=9)
    return Vacuum("#ff9cc0", extras=[froth.rotate(y=turn) for turn in (52, 135, 175, 215, 300)])


def berry_pop() -> Vacuum:
    seeds = ball((0.018, 0.03, 0.015), "butter", (0, 0.33, 0.678)).around(18)
    leaves = leaf(0.3, "leaf", 0.3).rotate(x=78).move(0, 0.48, 0.38).rotate(y=22.5).around(8)
    stalk = cord([(0, 0, 0), (0, 0.45, 0), (-0.12, 0.68, 0)], 0.02, "leaf_dark")
    for x, z in ((-0.3, 0.04), (-0.1, -0.14)):
        stalk += cord([(-0.12, 0.68, 0), (x, 0.58, z), (x, 0.42, z)], 0.013, "leaf_dark")
        stalk += ball(0.115, "#e8344e", (x, 0.36, z))
    stalk += leaf(0.22, "leaf").rotate(z=-50).move(-0.1, 0.67, 0)
    return Vacuum(
        "#f0475c",
        "#ffe3e6",
        light="#fff08a",
        extras=[seeds, leaves, stalk.move(-0.48, 0.42, -0.33)],
    )


def minty() -> Vacuum:
    engine = box((0.5, 0.26, 0.24), "white", (0, 0.26, -0.66), 0.08)
    engine += merge(
        box((0.04, 0.2, 0.26), "teal", (x, 0.34, -0.67), 0.02) for x in (-0.13, 0, 0.13)
    )
    pipe = cord([(0.3, 0.3, -0.58), (0.4, 0.4, -0.68), (0.43, 0.7, -0.72)], 0.06, "steel_light")
    pipe += disc(0.085, 0.08, "teal", (0.43, 0.7, -0.72))
    sprig = merge(
        leaf(size, "leaf", 0.32).rotate(x=-tilt, z=-28) for size, tilt in ((0.42, 25), (0.34, 70))
    )
    stripes = box((0.09, 0.17, 0.05), "white", (0, 0.24, 0.665), 0.02).rotate(y=15).around(12)
    extras = [engine, (pipe + sprig.move(0.55, 0.42, 0.18)).mirrored(), stripes]
    return Vacuum("#7fe3bd", "#f2fff8", "#2f7f78", "#d6ff7a", extras)


def sky_zoom() -> Vacuum:
    wing = merge(
        cord(
            [(0.55, 0.42, 0.16 - back), (0.98 - back / 2, 0.66 - back / 2, -0.1 - back)],
            (0.06, 0.085),
            "white",
        )
        for back in (0, 0.13, 0.26)
    )
    strut = box((0.05, 0.3, 0.12), "navy", (0.26, 0.38, -0.62), 0.02)
    tip = box((0.05, 0.18, 0.3), "yellow", (0.47, 0.62, -0.7), 0.025)
    spoiler = box((0.94, 0.05, 0.25), "white", (0, 0.67, -0.7), 0.025)
    nose = hull(
        ball((0.3, 0.1, 0.1), "white", (0, 0.33, 0.58)) + ball(0.06, "white", (0, 0.28, 0.86))
    )
    return Vacuum(
        "#6fbdf7", "#eef8ff", "navy", "#fff08a", [(wing + strut + tip).mirrored(), spoiler, nose]
    )


def sunbeam() -> Vacuum:
    rays = prism(rounded(star(12, 0.95, 0.66), 0.06, 2), 0.07, "#ffab40", 0.02).move(y=0.43)
    gems = ball(0.04, "coral", (0, 0.47, 0.58)).rotate(y=22.5).around(8)
    sun = plaque(rounded(star(8, 0.2, 0.13), 0.02, 1), 0.04, "#ffab40") + ball(
        (0.12, 0.12, 0.05), "yellow"
    )
    mast = cord([(-0.5, 0.45, -0.36), (-0.58, 1.0, -0.42)], 0.018, "white")
    extras = [
        rays,
        gems,
        torus(0.5, 0.03, _GOLD).move(0, 0.49, -0.03),
        mast,
        sun.move(-0.6, 1.12, -0.42),
    ]
    return Vacuum(_GOLD, "#fff6d6", "#b8742e", "#ff8a6b", extras)


def lavender_luxe() -> Vacuum:
    velvet = "#8657cf"
    back = merge(
        ball((0.15, 0.26 - abs(turn) / 900, 0.1), velvet, (0, 0.6, -0.57)).rotate(y=turn)
        + ball(0.04, _GOLD, (0, 0.87 - abs(turn) / 900, -0.57)).rotate(y=turn)
        for turn in range(-72, 73, 24)
    )
    tassel = ball(0.035, _GOLD, (0, 0.42, 0.69)) + cone(0.05, 0.015, 0.13, _GOLD, segments=8).move(
        0, 0.33, 0.72
    )
    pearls = ball(0.028, "white", (0, 0.42, 0.655)).around(30)
    extras = [back, pearls, torus(0.46, 0.065, velvet).move(0, 0.48, -0.05)]
    extras += [tassel.rotate(y=turn) for turn in (48, -48, 140, -140, 180)]
    return Vacuum("#bfa0f2", "#a578e8", light="#ffb3ec", extras=extras)


def rainbow_rocket() -> Vacuum:
    bands = [
        torus(radius, 0.036, color, 36, 6).move(y=y)
        for color, (radius, y) in zip(
            _RAINBOW[::-1],
            ((0.67, 0.27), (0.67, 0.32), (0.66, 0.37), (0.63, 0.415), (0.585, 0.445), (0.53, 0.46)),
            strict=True,
        )
    ]
    booster = lathe([(0, -0.3), (0.12, -0.3), (0.16, -0.1), (0.15, 0.12), (0, 0.12)], "white", 16)
    booster += cone(0.155, 0.02, 0.24, "red", segments=16).move(y=0.24)
    fin = plaque(
        rounded([(0.1, -0.28), (0.3, -0.38), (0.28, -0.15), (0.1, 0)], 0.04, 2), 0.04, "blue"
    )
    flame = hull(ball(0.1, "orange", (0, -0.36, 0)) + ball(0.015, "orange", (0, -0.68, 0)))
    booster += fin.around(4) + flame.shade("yellow", lambda x, y, z: (y + 0.6) * 4)
    boosters = booster.rotate(y=45).rotate(x=82).move(0.6, 0.62, -0.36).mirrored()
    return Vacuum("white", "#fff3c2", light="#ff9fe0", extras=[*bands, boosters])
