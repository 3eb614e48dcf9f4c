"""What the jobs' twists put into a room. A floating piece has its middle at the origin."""

from tools.assets.kit import Mesh, cone, lathe, torus
from tools.assets.parts import ball, box, cord, disc
from tools.assets.purr_clean import faces
from tools.assets.purr_clean import knickknacks as small


def models() -> dict[str, Mesh]:
    pieces = (balloon, blossom, cup, lantern, pancake, snowball, socket)
    return {piece.__name__: piece() for piece in pieces}


def balloon() -> Mesh:
    """A cat's head, on a string that dangles within reach."""
    ear = cone(0.2, 0.04, 0.32, "#ff7fa8").rotate(z=-28).move(0.28, 0.72, 0)
    head = ball((0.58, 0.56, 0.54), "#ff7fa8", (0, 0.34, 0)) + ear.mirrored()
    face = faces.eyes(0.2, 0.4, 0.5, 0.06) + faces.smile(0.26, 0.535, 0.08)
    knot = cone(0.09, 0.03, 0.12, "#f0608f").move(y=-0.31)
    string = cord([(0, -0.3, 0), (0.08, -0.7, 0), (-0.07, -1.1, 0), (0, -1.5, 0)], 0.02, "white")
    return (head + face + knot + string).finish("gloss")


def blossom() -> Mesh:
    bloom = small.blossom(0.5, "pink", petals=5)
    return bloom.move(z=0.06) + bloom.rotate(y=180).move(z=-0.06)


def cup() -> Mesh:
    saucer = lathe([(0, 0), (0.3, 0), (0.5, 0.08), (0.48, 0.11), (0, 0.06)], "white")
    wall = [(0, 0.06), (0.22, 0.06), (0.34, 0.22), (0.36, 0.52), (0.31, 0.52), (0, 0.46)]
    handle = torus(0.13, 0.04, "teal").rotate(x=90).move(0.4, 0.32, 0)
    cocoa = disc(0.32, 0.04, "bark", (0, 0.48, 0))
    marshmallows = box((0.12, 0.1, 0.12), "blush", (0.13, 0.5, 0), 0.03).around(3)
    return (saucer + lathe(wall, "teal") + handle + cocoa + marshmallows).finish("satin")


def lantern() -> Mesh:
    ribs = cord([(0.2, 0.1, 0), (0.34, 0.42, 0), (0.2, 0.76, 0)], 0.025, "brass").around(6)
    paper = ball((0.31, 0.36, 0.31), "butter", (0, 0.43, 0))
    caps = disc(0.24, 0.1, "coral") + disc(0.22, 0.09, "coral", (0, 0.74, 0))
    return paper + ribs + caps + torus(0.13, 0.025, "brass").rotate(x=90).move(y=0.92)


def pancake() -> Mesh:
    cake = disc(0.62, 0.14, "wood_light") + disc(0.52, 0.17, "wood")
    jam = ball((0.32, 0.07, 0.28), "red", (0.05, 0.17, 0))
    return (cake + jam + box((0.2, 0.1, 0.2), "butter", (0, 0.2, 0), 0.03)).rotate(x=24)


def snowball() -> Mesh:
    nose = cone(0.07, 0.01, 0.28, "orange").rotate(x=90).move(0, 0.56, 0.52)
    face = faces.eyes(0.18, 0.7, 0.5, 0.055) + faces.smile(0.42, 0.53, 0.1) + nose
    hat = ball((0.32, 0.22, 0.32), "red", (0, 1.04, 0)) + ball(0.1, "white", (0, 1.3, 0))
    return ball(0.55, "white", (0, 0.53, 0)) + face + hat + torus(0.31, 0.07, "white").move(y=1)


def socket() -> Mesh:
    """It lies flush enough to drive over, and its two slots and its pin make a face."""
    plate = disc(0.62, 0.1, "yellow") + disc(0.48, 0.13, "white")
    slots = box((0.09, 0.04, 0.24), "ink", (0.16, 0.11, -0.08), 0.015).mirrored()
    return plate + slots + disc(0.07, 0.15, "ink", (0, 0, 0.22))
