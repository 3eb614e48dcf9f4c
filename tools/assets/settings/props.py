"""Things that stand in more than one setting. Each stands on the origin."""

from tools.assets import kit
from tools.assets.kit import Mesh
from tools.assets.kit.palette import Color
from tools.assets.parts import box, decal, plaque
from tools.assets.settings.forms import GLOW, bead, oblong, oval, post, ring, rod, turned


def barrel(color: Color = "wood_dark") -> Mesh:
    """It is 2 high."""
    profile = [
        (0, 0),
        (0.7, 0),
        (0.86, 0.6),
        (0.86, 1.4),
        (0.7, 2),
        (0.62, 2),
        (0.6, 1.92),
        (0, 1.92),
    ]
    staves = turned(profile, color, segments=16)
    seams = kit.merge(
        kit.tube(
            [(0.7, 0, 0), (0.86, 0.6, 0), (0.86, 1.4, 0), (0.7, 1.98, 0)], 0.015, "bark", 4
        ).rotate(y=-turn)
        for turn in (22.5, 45, 67.5, 90, 112.5, 135, 157.5)
    )
    hoop = turned([(0.8, 0), (0.89, 0.02), (0.89, 0.16), (0.8, 0.18)], "steel_dark", segments=16)
    return staves + seams + hoop.move(y=0.42) + hoop.move(y=1.4)


def crate(color: Color = "wood_light") -> Mesh:
    """It is 1.8 wide and 1 high."""
    inside = box((1.66, 0.9, 1.1), kit.mix(color, "bark", 0.6))
    slats = (box((1.8, 0.26, 1.2), color, (0, 0.04 + row * 0.34, 0)) for row in range(3))
    corner = box((0.18, 1, 1.28), kit.mix(color, "bark", 0.2), (0.84, 0, 0))
    return kit.merge([inside, *slats, corner.mirrored()])


def lantern(color: Color = "slate") -> Mesh:
    """It is 1.3 high."""
    glass = turned([(0.22, 0.12), (0.33, 0.45), (0.24, 0.8)], GLOW, segments=10).finish("unlit")
    bars = rod((0.3, 0.1, 0.16), (0.3, 0.82, 0.16), 0.03, color).mirrored()
    cap = post(0.4, 0.28, color, (0, 0.78, 0), top=0.12)
    return glass + bars + cap + post(0.36, 0.14, color) + ring(0.13, 0.03, color, (0, 1.16, 0))


def life_ring() -> Mesh:
    """It faces the viewer, around the origin."""
    buoy = kit.torus(0.72, 0.27, "white", 24, 8).rotate(x=90)
    buoy = buoy.paint("red", lambda x, y, z: (abs(x) < 0.26 * abs(y)) | (abs(y) < 0.26 * abs(x)))
    return buoy.rotate(z=45) + ring(1.04, 0.04, "wood_pale")


def sailboat(hull: Color, sail: Color) -> Mesh:
    """It is 2.6 long and 3 high."""
    side = kit.rounded([(-1.3, 0.55), (-0.9, 0), (0.8, 0), (1.4, 0.6)], 0.15, 2)
    main = plaque([(-0.08, 0.8), (-0.08, 2.8), (-1.2, 0.8)], 0.06, "white")
    jib = plaque([(0.1, 0.75), (1.15, 0.75), (0.1, 2.45)], 0.06, sail)
    flag = decal([(0, 2.75), (0.45, 2.9), (0, 3.05)], hull)
    stripe = decal(oblong(2.1, 0.08, 0.02, 0.4), "white", (0, 0, 0.31))
    return (
        plaque(side, 0.6, hull)
        + main
        + jib
        + flag
        + stripe
        + rod((0, 0.5, 0), (0, 3, 0), 0.05, "bark")
    )


def mug(color: Color, drink: Color = "bark") -> Mesh:
    cup = turned([(0, 0), (0.27, 0), (0.31, 0.55), (0.26, 0.55), (0.25, 0.45)], color)
    return cup + post(0.26, 0.46, drink) + ring(0.15, 0.045, color, (0.34, 0.3, 0))


def flower(color: Color) -> Mesh:
    """Only its head, which faces the viewer."""
    petals = decal(kit.rounded(kit.star(5, 0.5, 0.16), 0.22, 1), color)
    return petals + decal(oval(0.11, 0.11), "yellow", (0, 0, 0.02))


def butterfly(color: Color) -> Mesh:
    wing = decal(oval(0.2, 0.26, 0.2, 0.14), color) + decal(oval(0.14, 0.16, 0.15, -0.16), "cream")
    return wing.mirrored() + bead((0.04, 0.2, 0.04), "ink")


def balloons(*colors: Color) -> Mesh:
    """A bunch that is tied at the origin."""
    places = (-0.65, 3.0, 0), (0.6, 3.2, -0.1), (0, 4.0, -0.3), (0.05, 2.6, 0.4)
    parts = []
    for color, (x, y, z) in zip(colors, places, strict=False):
        parts += [
            bead((0.5, 0.6, 0.5), color, (x, y, z)),
            rod((0, 0, 0), (x, y - 0.5, z), 0.015, "cream"),
        ]
        parts += [bead((0.08, 0.12, 0.04), "white", (x - 0.18, y + 0.22, z + 0.42))]
    return kit.merge(parts)


def book(width: float, color: Color) -> Mesh:
    """It lies flat with its spine to the viewer, and is 0.5 high."""
    band = box((0.09, 0.52, 1.04), "brass", (width / 2 - 0.3, -0.01, 0), 0.02).mirrored()
    label = decal(oblong(width * 0.35, 0.2, 0, 0.25), "cream", (0, 0, 0.51))
    return box((width, 0.5, 1), color, radius=0.1) + band + label


def robot(color: Color) -> Mesh:
    """A friendly one of tins. It is 3 high."""
    leg = post(0.14, 0.7, "steel_dark", (0.28, 0, 0)) + box(
        (0.42, 0.2, 0.55), "coral", (0.28, 0, 0.08)
    )
    eye = bead((0.17, 0.17, 0.08), "white", (0.23, 2.25, 0.37)) + bead(
        0.08, "ink", (0.22, 2.25, 0.42)
    )
    ear = bead(0.12, "brass", (0.54, 2.2, 0))
    arms = kit.tube([(0.55, 1.5, 0), (0.95, 1.6, 0), (1.1, 2.1, 0.1)], 0.09, "steel", 6)
    arms += kit.tube([(-0.55, 1.5, 0), (-0.85, 1.25, 0), (-0.88, 0.85, 0.1)], 0.09, "steel", 6)
    hands = bead(0.16, "coral", (1.12, 2.2, 0.1)) + bead(0.16, "coral", (-0.88, 0.8, 0.1))
    trunk = box((1.15, 1.1, 0.8), color, (0, 0.65, 0), 0.12)
    dial = decal(oval(0.28, 0.28, 0, 1.22), "cream", (0, 0, 0.41)) + rod(
        (0, 1.22, 0.42), (0.12, 1.38, 0.42), 0.025, "red"
    )
    head = box((1, 0.75, 0.75), "steel_light", (0, 1.82, 0), 0.12)
    smile = kit.tube([(-0.16, 2.02, 0.38), (0, 1.96, 0.38), (0.16, 2.02, 0.38)], 0.025, "ink", 4)
    aerial = rod((0, 2.5, 0), (0, 2.85, 0), 0.03, "steel_dark") + bead(0.11, "yellow", (0, 2.9, 0))
    return kit.merge([(leg + eye + ear).mirrored(), arms, hands, trunk, dial, head, smile, aerial])
