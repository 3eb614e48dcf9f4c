"""The Craft Room's furniture."""

from tools.assets.kit import Mesh, circle, cone, lathe, merge, rectangle, torus
from tools.assets.kit.palette import Color
from tools.assets.parts import ball, box, cord, decal, disc, plaque
from tools.assets.purr_clean import knickknacks as small


def furniture() -> dict[str, Mesh]:
    return {
        "craft_table": _craft_table(),
        "easel": _easel(),
        "yarn_shelf": _yarn_shelf(),
        "dress_form": _dress_form(),
        "paint_cans": _paint_cans(),
    }


def _spool(color: Color) -> Mesh:
    return (
        disc(0.17, 0.05, "wood") + disc(0.13, 0.34, color) + disc(0.17, 0.05, "wood", (0, 0.32, 0))
    )


def _craft_table() -> Mesh:
    machine = box((1.35, 0.14, 0.65), "white") + box(
        (0.4, 0.85, 0.45), "pink", (0.42, 0.1, 0), 0.14
    )
    machine += box((1.2, 0.36, 0.42), "pink", (0, 0.62, 0), 0.16) + box(
        (0.26, 0.3, 0.3), "pink", (-0.45, 0.42, 0), 0.1
    )
    machine += disc(0.02, 0.35, "steel", (-0.45, 0.12, 0)) + _spool("teal").scale(0.7).move(
        0.25, 0.98, 0
    )
    machine += plaque(circle(0.12, 12), 0.5, "white", (0.42, 0.7, 0)) + box(
        (0.6, 0.03, 1.0), "lavender", (-0.35, 0.14, 0.2), 0.015
    )
    pencils = disc(0.2, 0.4, "butter") + merge(
        cord([(0.05, 0.2, 0), (0.19, 0.78, 0)], 0.035, color).rotate(y=index * 72)
        for index, color in enumerate(("red", "blue", "green", "purple", "orange"))
    )
    blade = cord([(0, 0, -0.15), (0, 0, 0.4)], (0.035, 0.015), "steel") + torus(
        0.09, 0.03, "red", 10, 5
    ).move(z=-0.24)
    paper = merge(
        box((0.75, 0.012, 0.95), color, (0, index * 0.012, 0), 0.005).rotate(y=index * 18)
        for index, color in enumerate(("sky", "butter", "white"))
    )
    on_top = [
        machine.move(-0.9, 0, -0.1),
        pencils.move(1.55, 0, -0.45),
        (paper + blade.rotate(y=20).mirrored().move(y=0.07)).move(0.7, 0, 0.2),
        _spool("coral").move(1.6, 0, 0.45),
        _spool("purple").move(0.3, 0, -0.6),
    ]
    table = (
        box((4, 0.2, 2), "wood_light", (0, 1.3, 0), 0.09)
        + box((3.6, 0.35, 1.6), "mint", (0, 1, 0))
        + small.legs(3.4, 1.4, 1.1, "mint", 0.16)
    )
    return (
        table
        + merge(small.drawer(1.1, 0.24, "white").move(x, 1.03, 0.8) for x in (-0.7, 0.7))
        + merge(on_top).move(y=1.5)
    )


def _easel() -> Mesh:
    frame = cord([(0.7, 0.06, 0.4), (0.1, 3.4, -0.2)], 0.065, "wood").mirrored() + cord(
        [(0, 0.06, -0.7), (0, 3.2, -0.2)], 0.065, "wood"
    )
    canvas = (
        plaque(rectangle(1.7, 1.6, 0.06), 0.1, "white")
        + decal(circle(0.68), "sky", (0, 0, 0.06))
        + small.cat_face(0.42, "orange").move(0, -0.08, 0.07)
    )
    canvas += box((1.9, 0.1, 0.35), "wood", (0, -0.9, 0.08))
    return frame + canvas.rotate(x=-10).move(0, 2.15, 0.15)


def _yarn_shelf() -> Mesh:
    parts = [small.shelving(3.2, 3, "white", "mint")]
    for index, color in enumerate(("red", "orange", "yellow", "green")):
        x = index * 0.72 - 1.08
        parts.append(
            box((0.64, 0.6, 0.7), small.PASTELS[index], (x, 0.3, 0.05))
            + decal(rectangle(0.3, 0.14, 0.04), "white", (x, 0.68, 0.41))
        )
        parts.append(small.yarn_ball(0.31, small.paler(color, 0.25)).move(x, 1.25, 0.1))
    parts += [
        _spool(color).scale(1.25).move(index * 0.5 - 1.25, 2.2, 0.15)
        for index, color in enumerate(small.PASTELS[:6])
    ]
    parts += [
        cord([(-1, y, z), (0.6, y, z)], 0.18, color)
        for y, z, color in ((3.38, 0.2, "pink"), (3.38, -0.17, "sky"), (3.68, 0, "butter"))
    ]
    return merge(parts)


def _dress_form() -> Mesh:
    dress = lathe(
        [
            (0, 1),
            (0.72, 1),
            (0.62, 1.4),
            (0.28, 1.95),
            (0.4, 2.35),
            (0.38, 2.55),
            (0.12, 2.72),
            (0, 2.72),
        ],
        "pink",
        20,
        70,
    )
    trim = (
        ball(0.11, "white", (0.7, 1, 0)).around(18)
        + torus(0.3, 0.06, "teal", 16, 6).move(y=1.95)
        + ball(0.055, "white", (0.57, 1.48, 0)).around(9)
    )
    return (
        disc(0.45, 0.12, "wood")
        + disc(0.06, 2.9, "wood")
        + ball(0.14, "wood", (0, 2.95, 0))
        + dress
        + trim
    )


def _paint_cans() -> Mesh:
    def can(color: Color) -> Mesh:
        drips = ball((0.04, 0.17, 0.08), color, (0.35, 0.52, 0)).around(5)
        return disc(0.36, 0.66, "white") + disc(0.37, 0.1, color, (0, 0.6, 0)) + drips

    brush = cord([(0, 1.3, 0), (0.2, 1.85, 0)], 0.04, "wood") + cone(
        0.09, 0.02, 0.25, "pink", segments=8
    ).rotate(z=-20).move(0.24, 1.96, 0)
    return can("teal").move(x=-0.4) + can("yellow").move(x=0.4) + can("pink").move(y=0.7) + brush
