"""The Cozy Attic's furniture."""

from tools.assets.kit import Mesh, circle, cone, hull, lathe, merge, rectangle, star, torus
from tools.assets.parts import ball, box, cord, decal, disc, plaque
from tools.assets.purr_clean import knickknacks as small


def furniture() -> dict[str, Mesh]:
    return {
        "attic_shelf": _shelf(),
        "trunk": _trunk(),
        "boxes": _boxes(),
        "telescope": _telescope(),
        "rocking_horse": _rocking_horse(),
        "gramophone": _gramophone(),
        "play_tent": _tent(),
    }


def _suitcase(width: float, color: str) -> Mesh:
    straps = box((0.1, 0.42, 0.74), "bark", (width * 0.3, -0.01, 0), 0.03).mirrored()
    return (
        box((width, 0.4, 0.7), color, radius=0.1)
        + straps
        + cord([(-0.13, 0.2, 0.39), (0.13, 0.2, 0.39)], 0.035, "brass")
    )


def _shelf() -> Mesh:
    globe = (
        disc(0.2, 0.12, "brass")
        + ball(0.34, "sky", (0, 0.46, 0))
        + ball((0.2, 0.22, 0.14), "grass", (0.06, 0.52, 0.22))
    )
    jars = merge(
        small.jar(color).move(x, 0, 0)
        for x, color in ((0, "red"), (0.4, "orange"), (0.8, "purple"))
    )
    return merge(
        [
            small.shelving(3.4, 2, "wood", "wood_pale"),
            _suitcase(1.3, "teal").move(-0.8, 0.3, 0.05),
            small.books(1.4, 8).move(0.75, 0.3, 0.1),
            small.books(1.5, 9).move(-0.75, 1.25, 0.1),
            jars.move(0.4, 1.25, 0.15),
            globe.scale(1.3).move(-1, 2.26, 0),
            small.teddy("cream").move(0.9, 2.26, 0),
        ]
    )


def _trunk() -> Mesh:
    bands = box((0.18, 1.24, 1.3), "brass", (0.7, -0.01, 0), 0.08).mirrored()
    trunk = box((2.2, 0.8, 1.2), "#6fb9b5", radius=0.1) + box(
        (2.26, 0.42, 1.26), "#84cbc4", (0, 0.78, 0), 0.2
    )
    lock = plaque(rectangle(0.28, 0.34, 0.08), 0.08, "brass", (0, 0.78, 0.65))
    return trunk + bands + lock + _suitcase(1.2, "pink").rotate(y=12).move(0, 1.22, 0)


def _boxes() -> Mesh:
    def carton(size: float) -> Mesh:
        tape = box((0.2, 0.3, size + 0.02), "cream", (0, size * 0.85 - 0.29, 0), 0.02)
        return (
            box((size, size * 0.85, size), "#e3b47e")
            + tape
            + small.paw_print(size * 0.16, "wood_dark").move(
                size * 0.24, size * 0.27, size / 2 + 0.006
            )
        )

    peeking = (
        ball((0.3, 0.25, 0.26), "stone")
        + cone(0.12, 0.02, 0.22, "stone", segments=8).move(0.17, 0.27, 0).mirrored()
        + ball(0.04, "ink", (0.12, 0.08, 0.23)).mirrored()
    )
    return (
        carton(1.3).move(x=-0.6)
        + carton(1.05).rotate(y=-10).move(0.65, 0, 0.1)
        + carton(0.95).rotate(y=18).move(-0.5, 1.1, 0)
        + peeking.move(-0.5, 1.93, 0.05)
    )


def _telescope() -> Mesh:
    tripod = cord([(0.65, 0.05, 0), (0.05, 1.8, 0)], 0.055, "wood_dark").around(3) + ball(
        0.16, "brass", (0, 1.85, 0)
    )
    barrel = (
        cone(0.16, 0.27, 1.7, "navy")
        + disc(0.31, 0.2, "brass", (0, 0.75, 0))
        + disc(0.09, 0.35, "brass", (0, -1.15, 0))
    )
    barrel += plaque(star(5, 0.13, 0.06), 0.47, "butter", (0, 0.15, 0))
    return tripod + barrel.rotate(z=58).move(y=2.15)


def _rocking_horse() -> Mesh:
    side = cord(
        [(-1, 0.35, 0.35), (-0.5, 0.1, 0.35), (0.5, 0.1, 0.35), (1, 0.35, 0.35)], 0.07, "coral"
    )
    side += merge(
        cord([(x, 0.12, 0.35), (x * 0.6, 0.9, 0.15)], 0.085, "cream") for x in (-0.58, 0.58)
    )
    side += ball(0.04, "ink", (0.72, 1.72, 0.19)) + cone(
        0.08, 0.02, 0.22, "cream", segments=8
    ).move(0.52, 1.98, 0.11)
    body = cord([(-0.38, 1, 0), (0.38, 1, 0)], 0.3, "cream") + cord(
        [(0.4, 1.1, 0), (0.58, 1.68, 0)], 0.2, "cream"
    )
    body += hull(ball(0.24, "cream", (0.6, 1.7, 0)) + ball(0.16, "cream", (0.98, 1.55, 0)))
    mane = merge(
        ball(0.13, "pink", (0.2 + step * 0.07, 1.35 + step * 0.18, 0)) for step in range(4)
    )
    tail = cord([(-0.62, 1.1, 0), (-0.88, 1.1, 0), (-0.95, 0.7, 0)], (0.07, 0.13, 0.05), "pink")
    return (
        side
        + side.scale(1, 1, -1)
        + body
        + mane
        + tail
        + ball((0.28, 0.16, 0.33), "teal", (-0.08, 1.19, 0))
    )


def _gramophone() -> Mesh:
    horn = lathe(
        [(0, 0), (0.07, 0), (0.14, 0.5), (0.3, 0.82), (0.6, 1), (0.55, 1.02), (0.2, 0.8), (0, 0.5)],
        "brass",
        12,
    )
    player = (
        box((0.95, 0.3, 0.95), "wood_dark")
        + disc(0.4, 0.03, "ink", (0, 0.3, 0))
        + disc(0.13, 0.04, "red", (0, 0.3, 0))
    )
    player += cord([(0, 0.3, -0.42), (0, 0.65, -0.45)], 0.07, "brass") + horn.rotate(x=52).move(
        0, 0.62, -0.47
    )
    stand = (
        box((1.3, 0.9, 1.2), "wood", (0, 0.25, 0), 0.08)
        + small.legs(1, 0.9, 0.3)
        + small.drawer(1.05, 0.62, "peach").move(0, 0.38, 0.58)
    )
    return stand + player.move(y=1.15)


def _tent() -> Mesh:
    cloth = lathe(
        [(0, 0), (1.35, 0), (1.15, 0.45), (1.03, 0.72), (0.1, 2.8), (0, 2.8)], "cream", 6
    ).rotate(y=60)
    cloth = cloth.paint("coral", lambda x, y, z: (y > 0.45) & (y < 0.72))
    door = (
        decal([(-0.5, 0), (0.5, 0), (0, 1.75)], "#8d6480")
        + decal(circle(0.05, 8), "yellow", (0.11, 0.45, 0.01)).mirrored()
    )
    poles = cord([(0.12, 2.6, 0), (-0.25, 3.4, 0)], 0.045, "wood").around(3)
    return (
        cloth
        + door.rotate(x=-21.2).move(0, 0.02, 1.19)
        + poles
        + torus(0.2, 0.05, "teal", 12, 6).move(y=2.6)
    )
