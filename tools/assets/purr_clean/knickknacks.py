"""The small things that stand on furniture, and the details that many pieces share."""

from itertools import cycle

from scripts.rules.prng import Prng
from tools.assets.kit import (
    Mesh,
    circle,
    cone,
    ellipsoid,
    hull,
    lathe,
    merge,
    mix,
    rectangle,
    rounded,
    torus,
)
from tools.assets.kit.mesh import Floats
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, cord, decal, disc, leaf

PASTELS = ("pink", "sky", "butter", "lavender", "mint", "coral", "teal", "peach")


def deeper(color: Color) -> Color:
    return mix(color, "#8a4f8f", 0.2)


def paler(color: Color, share: float = 0.4) -> Color:
    return mix(color, "white", share)


def legs(
    width: float, depth: float, height: float, color: Color = "wood", radius: float = 0.11
) -> Mesh:
    leg = cone(radius * 0.65, radius, height, color, 0, 10).move(y=height / 2)
    return (leg.move(width / 2, 0, depth / 2) + leg.move(width / 2, 0, -depth / 2)).mirrored()


def drawer(width: float, height: float, color: Color, knob: Color = "brass") -> Mesh:
    return box((width, height, 0.1), color, radius=0.04) + ball(0.07, knob, (0, height * 0.6, 0.1))


def cushion(size: float, color: Color) -> Mesh:
    def plump(points: Floats) -> Floats:
        points[:, 2] *= 1.25 - 1.7 * (points[:, :2] ** 2).sum(axis=1) / size**2
        return points

    pillow = box((size, size, size * 0.38), color, (0, -size / 2, 0), size * 0.185).warp(plump, 89)
    return (pillow + ball(size * 0.07, "white", (0, 0, size * 0.2))).move(y=size / 2)


def books(length: float, seed: int) -> Mesh:
    """A row of books, centred on the origin."""
    prng, row, x = Prng(seed), [], -length / 2
    for color in cycle(prng.shuffled(PASTELS)):
        width, height = prng.uniform(0.14, 0.24), prng.uniform(0.48, 0.72)
        if x + width > length / 2:
            break
        row.append(box((width, height, 0.48), color, (x + width / 2, 0, 0), 0.025))
        row.append(
            decal(rectangle(width * 0.7, 0.07), "white", (x + width / 2, height * 0.72, 0.245))
        )
        x += width + 0.01
    return merge(row)


def book_stack(count: int = 3) -> Mesh:
    return merge(
        (
            box((0.75, 0.14, 0.55), color, radius=0.02)
            + box((0.7, 0.08, 0.55), "white", (0.035, 0.03, 0.012), 0.01)
        )
        .rotate(y=index * 47 % 40 - 20)
        .move(y=index * 0.14)
        for index, color in enumerate(PASTELS[:count])
    )


def mug(color: Color) -> Mesh:
    handle = torus(0.08, 0.025, color, 10, 5).rotate(x=90).move(0.16, 0.14, 0)
    return disc(0.14, 0.27, color) + disc(0.11, 0.02, "bark", (0, 0.26, 0)) + handle


def teapot(color: Color) -> Mesh:
    spout = cord([(0.2, 0.2, 0), (0.38, 0.26, 0), (0.46, 0.42, 0)], (0.065, 0.04), color)
    handle = torus(0.13, 0.03, color, 12, 6).rotate(x=90).move(-0.3, 0.27, 0)
    lid = ball((0.15, 0.06, 0.15), "white", (0, 0.46, 0)) + ball(0.05, color, (0, 0.54, 0))
    return ball((0.31, 0.25, 0.31), color, (0, 0.23, 0)) + spout + handle + lid


def jar(color: Color, height: float = 0.45) -> Mesh:
    return (
        disc(0.17, height, color)
        + disc(0.18, 0.08, "wood", (0, height, 0))
        + disc(0.175, 0.14, "white", (0, height * 0.3, 0))
    )


def flower(color: Color, size: float = 0.1) -> Mesh:
    """Facing up."""
    petal = decal(circle(size * 0.62, 7), color, (size * 0.85, 0, 0)).rotate(x=-90, z=14)
    return petal.around(5) + disc(size * 0.45, size * 0.35, "yellow")


def vase(color: Color) -> Mesh:
    parts = [
        lathe(
            [(0, 0), (0.13, 0), (0.21, 0.16), (0.18, 0.32), (0.09, 0.44), (0.12, 0.52), (0, 0.5)],
            color,
            12,
        )
    ]
    for turn, petal in ((0, "pink"), (120, "yellow"), (240, "coral")):
        stem = cord([(0, 0.45, 0), (0, 0.85, 0.17)], 0.018, "leaf")
        bloom = ball(0.075, petal, (0.075, 0, 0)).around(5) + ball(0.06, "butter", (0, 0.04, 0))
        parts.append((stem + bloom.rotate(x=40).move(0, 0.88, 0.19)).rotate(y=turn))
    return merge(parts)


def pot(radius: float, color: Color) -> Mesh:
    height = radius * 1.6
    body = cone(radius * 0.72, radius, height, color, segments=16).move(y=height / 2)
    rim = torus(radius * 0.96, radius * 0.14, paler(color), 16, 6).move(y=height)
    return body + rim + disc(radius * 0.9, 0.03, "bark", (0, height, 0))


def seedling(color: Color) -> Mesh:
    return pot(0.2, color) + leaf(0.5, "leaf", 0.22).rotate(x=18).move(y=0.3).around(5)


def yarn_ball(radius: float, color: Color) -> Mesh:
    strands = (
        torus(radius * (0.97 - abs(y) * 0.2), radius * 0.1, paler(color, 0.12 * index), 12, 4)
        .move(y=y * radius)
        .rotate(x=tilt, y=tilt * 2)
        for index, tilt in enumerate((20, 80, 135))
        for y in (-0.26, 0, 0.26)
    )
    return (ball(radius * 0.95, deeper(color)) + merge(strands)).move(y=radius)


def shade(radius: float, color: Color) -> Mesh:
    """A lit lampshade."""
    cloth = cone(radius, radius * 0.6, radius * 1.15, "#fff4c4", 0.02).move(y=radius * 0.575)
    glowing = cloth.shade("#ffd9a0", lambda x, y, z: y / radius).finish("unlit")
    return glowing + ball(radius * 0.1, color, (radius, 0, 0)).around(14)


def table_lamp(color: Color) -> Mesh:
    return (
        ball((0.25, 0.3, 0.25), color, (0, 0.28, 0))
        + disc(0.05, 0.3, "brass", (0, 0.5, 0))
        + shade(0.45, color).move(y=0.72)
    )


def cat_face(size: float, color: Color) -> Mesh:
    """A flat emblem, `size` in radius."""
    ear = decal(rounded([(0.2, 0.6), (0.95, 0.2), (0.9, 1.2)], 0.14, 2), color)
    inner = decal([(0.5, 0.66), (0.8, 0.5), (0.8, 0.92)], "pink", (0, 0, 0.01))
    eye = decal(circle(0.12, 10), "ink", (0.42, 0.02, 0.01))
    cheek = decal(circle(0.14, 10) * (1.2, 0.8), "pink", (0.66, -0.25, 0.01))
    nose = decal([(-0.1, -0.12), (0.1, -0.12), (0, -0.25)], "coral", (0, 0, 0.01))
    face = decal(circle(1, 20) * (1.1, 0.85), color) + (ear + inner + eye + cheek).mirrored() + nose
    return face.scale(size, size, 1)


def paw_print(size: float, color: Color) -> Mesh:
    toes = ((-0.72, 0.3), (-0.28, 0.72), (0.28, 0.72), (0.72, 0.3))
    pad = decal(rounded([(-0.85, -0.7), (0.85, -0.7), (0, 0.6)], 0.6), color)
    return merge([pad, *(decal(circle(0.23, 10), color, (x, y, 0)) for x, y in toes)]).scale(size)


def bow(size: float, color: Color) -> Mesh:
    """A tied ribbon that faces +Z, with its knot at the origin."""
    loop = hull(ball(0.1, color) + ball((0.25, 0.42, 0.22), color, (0.75, 0.2, 0)))
    tail = cord([(0.05, 0, 0), (0.3, -0.4, 0.05), (0.55, -0.65, 0)], (0.08, 0.15), deeper(color))
    return ((loop + tail).mirrored() + ball(0.22, deeper(color))).scale(size)


def wheel(radius: float, color: Color, hub: Color = "cream") -> Mesh:
    """A wheel whose axle lies along X, through the origin."""
    width = radius * 0.4
    tyre = disc(radius, width, color, (0, -width / 2, 0))
    return (tyre + disc(radius * 0.45, width * 1.4, hub, (0, -width * 0.7, 0))).rotate(z=90)


def fish_drawing(size: float, color: Color) -> Mesh:
    """A flat fish that swims towards +X."""
    tail = rounded([(-0.5, 0), (-1.35, 0.55), (-1.15, 0), (-1.35, -0.55)], 0.15)
    fish = decal(circle(1, 20) * (0.9, 0.55), color) + decal(tail, color)
    return fish.scale(size) + decal(circle(size * 0.08, 10), "ink", (size / 2, size / 9, 0.005))


def wicker(radius: float, height: float, color: Color = "wood") -> Mesh:
    """A woven basket without a handle, filled nearly to its rim."""
    rows = round(height / 0.12)
    coils = (
        torus(radius * (0.72 + 0.16 * row / rows), 0.07, paler(color, row % 2 * 0.3), 14, 5).move(
            y=0.07 + row * (height - 0.14) / (rows - 1)
        )
        for row in range(rows)
    )
    return merge([disc(radius * 0.78, height * 0.8, deeper(color)), *coils])


def blossom(size: float, color: Color, middle: Color = "yellow", petals: int = 6) -> Mesh:
    """A flower head with plump petals that faces +Z."""
    petal = ellipsoid((0.42, 0.12, 1.6 / petals), color, 6).move(x=0.6)
    return (petal.around(petals) + ellipsoid((0.36, 0.2, 0.36), middle, 8)).rotate(x=90).scale(size)


def teddy(color: Color) -> Mesh:
    side = ball(0.1, color, (0.2, 0.92, 0)) + ball(0.03, "ink", (0.1, 0.77, 0.22))
    side += ball((0.1, 0.17, 0.1), color, (0.28, 0.36, 0.08)) + ball(
        (0.12, 0.12, 0.19), color, (0.19, 0.11, 0.22)
    )
    snout = ball((0.11, 0.08, 0.08), "cream", (0, 0.66, 0.21)) + ball(0.035, "ink", (0, 0.69, 0.28))
    return (
        ball((0.27, 0.3, 0.24), color, (0, 0.29, 0))
        + ball(0.25, color, (0, 0.72, 0))
        + side.mirrored()
        + snout
    )


def shelving(width: float, tiers: int, color: Color, back: Color) -> Mesh:
    """An open case whose boards have their tops at 0.3, 1.25, 2.2…"""
    height = 0.3 + tiers * 0.95
    side = box((0.14, height, 0.9), color, (width / 2 - 0.07, 0, 0))
    boards = (
        box((width - 0.1, 0.12, 0.86), color, (0, 0.18 + tier * 0.95, 0), 0.04)
        for tier in range(tiers)
    )
    top = box((width + 0.16, 0.16, 1), color, (0, height - 0.1, 0), 0.07)
    return merge(
        [side.mirrored(), box((width - 0.1, height, 0.08), back, (0, 0, -0.4), 0.02), top, *boards]
    )


def chef_hat() -> Mesh:
    puffs = ball(0.24, "white", (0.24, 0.56, 0)).around(6) + ball(0.28, "white", (0, 0.66, 0))
    return disc(0.33, 0.45, "white") + disc(0.345, 0.1, "red", (0, 0.04, 0)) + puffs
