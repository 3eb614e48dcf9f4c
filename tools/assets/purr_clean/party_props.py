"""Props for the jobs whose story is a celebration or a game."""

import numpy as np

from tools.assets.kit import Mesh, circle, cone, ellipsoid, hull, merge, rectangle, rounded, star
from tools.assets.parts import ball, box, cord, decal, disc, plaque
from tools.assets.purr_clean import knickknacks as small
from tools.assets.purr_clean import pushables, souvenirs
from tools.assets.purr_clean.pastries import cake, cupcake


def furniture() -> dict[str, Mesh]:
    props = (party_table, balloons, popcorn_cart, holiday_tree, sandcastle, block_wall)
    return {prop.__name__: prop() for prop in props}


def party_table() -> Mesh:
    flag = [(-0.19, 0), (0, -0.34), (0.19, 0)]
    flags = merge(
        decal(flag, small.PASTELS[index], (x, 0.98, 0.805))
        for index, x in enumerate(np.linspace(-1.2, 1.2, 7))
    )
    table = (
        small.legs(2.5, 1.1, 0.7, radius=0.13)
        + box((3, 0.5, 1.6), "white", (0, 0.56, 0), 0.07)
        + flags.around(2)
    )
    candle = disc(0.03, 0.26, "blue") + ball((0.04, 0.07, 0.04), "orange", (0, 0.33, 0))
    hat = cone(0.2, 0.02, 0.5, "purple", segments=12).move(y=0.25) + ball(
        0.07, "yellow", (0, 0.52, 0)
    )
    on_top = [
        disc(0.68, 0.04, "sky"),
        cake("#f78fb0").scale(1.2).move(y=0.03),
        cake("butter").scale(0.7).move(y=0.53),
        candle.move(0.11, 0.82, 0).around(3),
        hat.move(-1.15, 0, -0.35),
        hat.paint("teal", lambda x, y, z: y < 0.46).rotate(z=-105, y=-40).move(-1.2, 0.2, 0.25),
        cupcake().scale(0.6).move(0.95, 0, 0.42),
        pushables.gift().scale(0.5).rotate(y=20).move(1.1, 0, -0.3),
    ]
    return table + merge(on_top).move(y=1.06)


def balloons() -> Mesh:
    parts = [pushables.gift().scale(0.8)]
    for color, x, y, z in (
        ("red", -0.42, 2.3, 0.1),
        ("yellow", 0.42, 2.4, 0.15),
        ("teal", 0, 2.95, -0.05),
        ("purple", 0.05, 2.2, -0.42),
    ):
        skin = ellipsoid((0.35, 0.41, 0.35), color) + cone(0.07, 0.02, 0.1, color, 0, 8).move(
            y=-0.44
        )
        skin += ball((0.05, 0.09, 0.03), "white", (-0.15, 0.17, 0.275))
        parts += [
            skin.move(x, y, z),
            cord([(0, 0.7, 0), (x * 0.3, y / 2, z * 0.3), (x, y - 0.45, z)], 0.012, "white"),
        ]
    return merge(parts)


def popcorn_cart() -> Mesh:
    stripes = merge(
        box((0.14, 0.62, 1.03), "white", (x, 0.4, 0), 0.02) for x in (-0.42, -0.14, 0.14, 0.42)
    )
    posts = merge(disc(0.04, 1.0, "brass", (x, 1.1, z)) for x, z in rectangle(1.05, 0.85))
    kernels = merge(
        ellipsoid(0.105, ("cream", "butter", "white")[index % 3], 6)
        .move(0.065 * index**0.5, 1.68 - index * 0.0095, 0)
        .rotate(y=index * 137.5)
        for index in range(52)
    )
    roof = cone(0.92, 0.08, 0.5, "red", 0.02, 12).paint(
        "white", lambda x, y, z: np.degrees(np.arctan2(z, x)) % 60 < 30
    )
    return merge(
        [
            box((1.2, 0.8, 1.0), "red", (0, 0.3, 0)),
            stripes,
            box((1.3, 0.08, 1.1), "brass", (0, 1.06, 0), 0.03),
            small.wheel(0.36, "#ffd04a", "red").move(0.63, 0.36, -0.15).mirrored(),
            disc(0.06, 0.32, "brass", (0.45, 0, 0.38)).mirrored(),
            plaque(rounded(star(5, 0.26, 0.14), 0.03), 1.08, "yellow", (0, 0.7, 0)),
            cone(0.45, 0.05, 0.5, "butter").move(y=1.38),
            kernels,
            posts,
            roof.move(y=2.33),
            ball(0.1, "yellow", (0, 2.63, 0)),
        ]
    )


def holiday_tree() -> Mesh:
    parts = [disc(0.88, 0.06, "red"), disc(0.16, 0.7, "bark")]
    for tier, radius in enumerate((0.82, 0.68, 0.52, 0.36)):
        y = 0.7 + tier * 0.52
        green = small.paler("leaf_dark", tier * 0.06)
        parts.append(cone(radius, radius * 0.3, 0.75, green, segments=14).move(y=y + 0.375))
        parts.append(
            ball((0.14, 0.09, 0.17), green, (radius - 0.08, y + 0.03, 0)).around(11 - tier)
        )
        baubles = ball(0.085, ("red", "yellow", "pink", "sky")[tier], (radius * 0.84, y + 0.27, 0))
        parts.append(baubles.around(6 - tier).rotate(y=tier * 35))
    parts.append(plaque(rounded(star(5, 0.32, 0.15), 0.04), 0.12, "yellow", (0, 3.2, 0)))
    parts.append(pushables.gift().scale(0.42).move(0, 0.05, 0.6).around(3).rotate(y=25))
    return merge(parts)


def sandcastle() -> Mesh:
    sand = "#e8c483"

    def tower(radius: float, height: float) -> Mesh:
        merlons = box(
            (radius * 0.4, 0.14, radius * 0.5), sand, (radius * 0.72, height, 0), 0.02
        ).around(6)
        window = plaque(
            rectangle(0.1, 0.18, 0.045), 0.06, "wood_dark", (0, height * 0.72, radius * 0.9)
        )
        return (
            cone(radius * 1.1, radius * 0.9, height + 0.02, sand, 0.03, 12).move(y=height / 2)
            + merlons
            + window
        )

    return merge(
        [
            box((1.6, 0.14, 1.6), "#f0d49a", radius=0.069),
            box((1.1, 0.6, 1.1), "#dfb673"),
            merge(tower(0.23, 0.85).move(x, 0, z) for x, z in rectangle(1.05, 1.05)),
            tower(0.34, 1.35),
            plaque(rectangle(0.3, 0.5, 0.14), 0.06, "wood_dark", (0, 0.25, 0.55)),
            disc(0.02, 0.65, "white", (0, 1.3, 0)),
            plaque([(0, 1.65), (0.4, 1.8), (0, 1.95)], 0.03, "red"),
            souvenirs.starfish().scale(0.26).move(0.52, 0.35, 0.77),
        ]
    )


def block_wall() -> Mesh:
    colors = ("red", "yellow", "blue", "green", "orange", "purple", "teal")
    emblems = (star(5, 0.15, 0.07), circle(0.12, 12), circle(0.15, 4))
    parts = []
    for row, count in enumerate((5, 4)):
        for index in range(count):
            block = box((0.59, 0.48, 0.58), colors[(index + row * 3) % 7], radius=0.06)
            block += decal(emblems[(index + row) % 3], "white", (0, 0.24, 0.295)).around(2)
            parts.append(
                block.rotate(y=row * 5 * (-1) ** index).move(
                    (index - (count - 1) / 2) * 0.6, row * 0.48, 0
                )
            )
    roof = hull(
        box((0.56, 0.06, 0.54), "coral", radius=0.03) + box((0.06, 0.3, 0.54), "coral", radius=0.03)
    )
    return merge([*parts, roof.move(0.9, 0.96, 0).mirrored()])
