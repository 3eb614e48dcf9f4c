"""The Sunny Kitchen's furniture."""

from tools.assets.kit import Mesh, circle, cone, lathe, merge, rectangle, star, torus
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, cord, decal, disc, heart, plaque
from tools.assets.purr_clean import knickknacks as small


def furniture() -> dict[str, Mesh]:
    return {
        "sink_counter": _sink_counter(),
        "baking_counter": _baking_counter(),
        "stove": _stove(),
        "fridge": _fridge(),
        "kitchen_island": _island(),
        "chair": _chair(),
        "food_bowls": _food_bowls(),
    }


def _counter(doors: int, color: Color, depth: float = 1.4) -> Mesh:
    """Its top is at 1.7."""
    width = doors * 1.1 + 0.2
    parts = [
        box((width, 1.55, depth), color, radius=0.08),
        box((width + 0.1, 0.18, depth + 0.2), "wood_light", (0, 1.52, 0.03), 0.08),
    ]
    for door in range(doors):
        fronts = small.drawer(0.98, 0.85, small.paler(color)).move(y=0.2) + small.drawer(
            0.98, 0.32, small.paler(color)
        ).move(y=1.13)
        parts.append(fronts.move((door - (doors - 1) / 2) * 1.1, 0, depth / 2))
    return merge(parts)


def _sink_counter() -> Mesh:
    basin = box((1.5, 0.1, 1.0), "white") + box((1.25, 0.02, 0.75), "sky", (0, 0.09, 0), 0.01)
    tap = cord([(0, 0, -0.55), (0, 0.6, -0.52), (0, 0.72, -0.3), (0, 0.52, -0.12)], 0.055, "brass")
    suds = merge(
        ball(size, "white", (x, 0.14, z))
        for x, z, size in ((-0.3, 0.1, 0.16), (-0.1, 0.2, 0.11), (-0.42, -0.1, 0.1))
    )
    duck = (
        ball((0.15, 0.1, 0.11), "yellow", (0.3, 0.16, 0.1))
        + ball(0.08, "yellow", (0.37, 0.3, 0.1))
        + ball((0.05, 0.02, 0.04), "orange", (0.46, 0.29, 0.1))
    )
    plates = merge(
        disc(0.34, 0.06, color, (-1.5, index * 0.07, 0.1))
        for index, color in enumerate(small.PASTELS[:4])
    )
    return _counter(4, "#ffdf85") + merge(
        [
            basin,
            tap,
            suds,
            duck,
            plates,
            small.seedling("coral").move(1.3, 0, -0.2),
            small.mug("teal").move(1.85, 0, 0.2),
        ]
    ).move(y=1.7)


def _baking_counter() -> Mesh:
    toast = merge(box((0.45, 0.3, 0.08), "wood", (0, 0.4, z), 0.04) for z in (-0.1, 0.1))
    toaster = (
        box((0.8, 0.52, 0.5), "pink", radius=0.16) + toast + ball(0.06, "white", (0, 0.22, 0.26))
    )
    jars = merge(
        small.jar(color, height).move(x, 0, -0.25)
        for x, color, height in (
            (0.3, "coral", 0.65),
            (0.72, "mint", 0.5),
            (1.14, "lavender", 0.38),
        )
    )
    return _counter(3, "#ffdf85") + (toaster.move(x=-0.9) + jars).move(y=1.7)


def _stove() -> Mesh:
    oven = box((1.9, 1.68, 1.45), "white", radius=0.12) + plaque(
        rectangle(1.5, 0.9, 0.15), 0.08, "coral", (0, 0.7, 0.73)
    )
    oven += decal(rectangle(1.1, 0.5, 0.12), "#ffd08a", (0, 0.65, 0.78)) + cord(
        [(-0.55, 1.05, 0.84), (0.55, 1.05, 0.84)], 0.04, "brass"
    )
    knobs = merge(ball(0.085, "coral", (x, 1.4, 0.73)) for x in (-0.6, -0.2, 0.2, 0.6))
    rings = merge(disc(0.28, 0.05, "slate", (0.45, 1.67, z)) for z in (-0.32, 0.32)).mirrored()
    stew = (
        disc(0.34, 0.42, "red")
        + ball((0.35, 0.1, 0.35), "white", (0, 0.42, 0))
        + ball(0.07, "red", (0, 0.55, 0))
    )
    return merge(
        [
            oven,
            knobs,
            rings,
            stew.move(-0.45, 1.72, -0.25),
            small.teapot("teal").move(0.45, 1.72, 0.3),
        ]
    )


def _fridge() -> Mesh:
    doors = box((1.8, 2.1, 0.24), "#b9f0dc", (0, 0.25, 0.72), 0.11) + box(
        (1.8, 1.1, 0.24), "#b9f0dc", (0, 2.42, 0.72), 0.11
    )
    handles = merge(
        cord([(0.65, y, 0.92), (0.65, y + 0.5, 0.92)], 0.055, "white") for y in (1.6, 2.6)
    )
    drawing = (
        decal(rectangle(0.7, 0.8), "white")
        + small.cat_face(0.22, "orange").move(0, -0.06, 0.01)
        + ball(0.06, "red", (0, 0.36, 0))
    )
    magnets = plaque(heart(0.17), 0.06, "pink", (-0.4, 3.05, 0.86)) + plaque(
        star(5, 0.18, 0.09), 0.06, "yellow", (0.1, 2.85, 0.86)
    )
    return merge(
        [
            box((1.95, 3.65, 1.45), "#9ee3c8", radius=0.24),
            doors,
            handles,
            magnets,
            drawing.rotate(z=6).move(-0.2, 1.6, 0.85),
        ]
    )


def _island() -> Mesh:
    cake = (
        disc(0.12, 0.2, "white")
        + disc(0.55, 0.05, "white", (0, 0.18, 0))
        + disc(0.44, 0.34, "pink", (0, 0.23, 0))
    )
    cake += disc(0.45, 0.1, "cream", (0, 0.5, 0)) + ball(0.075, "red", (0.3, 0.65, 0)).around(6)
    bowl = lathe([(0, 0), (0.2, 0), (0.42, 0.14), (0.48, 0.3), (0, 0.26)], "sky", 16)
    bowl += merge(
        ball(0.17, color, (0.2, 0.36, 0)).rotate(y=index * 90)
        for index, color in enumerate(("orange", "red", "grass", "yellow"))
    )
    board = box((0.95, 0.06, 0.6), "wood", radius=0.03) + ball(
        (0.36, 0.17, 0.2), "#e9ae62", (0, 0.17, 0)
    )
    board += merge(ball((0.03, 0.03, 0.12), "cream", (x, 0.31, 0)) for x in (-0.14, 0, 0.14))
    towel = box((0.5, 0.75, 0.05), "white", (1.1, 0.7, 0.92), 0.02) + box(
        (0.51, 0.1, 0.06), "coral", (1.1, 0.82, 0.92), 0.02
    )
    return (
        _counter(3, "#9fd8ef", 1.6)
        + towel
        + (cake + bowl.move(-1.2, 0, 0.1) + board.rotate(y=20).move(1.2, 0, 0.1)).move(y=1.7)
    )


def _chair() -> Mesh:
    seat = box((1.1, 0.14, 1.1), "wood_light", (0, 0.85, 0), 0.07) + box(
        (0.92, 0.16, 0.92), "coral", (0, 0.97, 0.03), 0.08
    )
    rails = merge(
        disc(0.05, 0.9, "wood_light", (x, 0.95, -0.47)) for x in (-0.42, -0.14, 0.14, 0.42)
    )
    top = plaque(rectangle(1.15, 0.42, 0.18), 0.13, "wood_light", (0, 1.95, -0.47)) + plaque(
        heart(0.13), 0.16, "pink", (0, 1.96, -0.47)
    )
    return small.legs(0.85, 0.85, 0.9, radius=0.09) + seat + rails + top


def _food_bowls() -> Mesh:
    def bowl(color: Color, filling: Color) -> Mesh:
        return (
            cone(0.42, 0.33, 0.26, color).move(y=0.17)
            + torus(0.31, 0.05, color, 16, 6).move(y=0.3)
            + decal(circle(0.3), filling).rotate(x=-90).move(y=0.31)
        )

    kibble = ball(0.07, "wood_dark", (0.16, 0.33, 0)).around(6) + ball(0.08, "wood", (0, 0.37, 0))
    return (
        box((1.9, 0.05, 1.0), "mint", radius=0.025)
        + (bowl("pink", "bark") + kibble).move(x=-0.46)
        + bowl("sky", "white").move(x=0.46)
    )
