"""Each hangs on the wall with the middle of its back at the origin, but for the cup."""

from scripts.rules.home.exhibits import CASE_INSIDE, CASE_SIZE, LEDGE_SIZE
from tools.assets.kit import Mesh, lathe, merge, mix, prism, rounded, rounded_box, star, torus

_DARK = mix("navy", "lavender", 0.62), "navy"
_PALE = mix("cream", "wood_pale", 0.4), "wood"


def case(rows: int, is_empty: bool = False) -> Mesh:
    """Its top is shallow, to hide nothing from above. A dark back sets off its trophies."""
    back, shadow = _PALE if is_empty else _DARK
    (width, height), (inner_width, inner_height) = CASE_SIZE, CASE_INSIDE
    pitch = inner_height / rows
    frame = rounded_box((width, height, 0.06), "wood", 0.025, 1).move(z=0.03)
    frame += (
        rounded_box((0.08, height, 0.3), "wood", 0.03, 1).move(width / 2 - 0.04, 0, 0.15).mirrored()
    )
    frame += rounded_box((width + 0.1, 0.09, 0.2), "wood_light", 0.035).move(0, height / 2, 0.1)
    panel = rounded_box((inner_width, pitch, 0.02), back, 0.004, 1)
    panel = panel.shade(shadow, lambda x, y, z: 0.12 + 0.24 * y / pitch).move(0, pitch / 2, 0.07)
    board = rounded_box((width - 0.06, 0.06, 0.5), "wood_pale", 0.022, 1).move(z=0.25)
    shelves = merge((panel + board).move(y=row * pitch - inner_height / 2) for row in range(rows))
    return frame + shelves


def ledge() -> Mesh:
    width = LEDGE_SIZE[0]
    board = rounded_box((width, 0.08, 0.54), "wood_pale", 0.03).move(0, -0.29, 0.27)
    bracket = rounded_box((0.09, 0.16, 0.3), "wood", 0.03, 1).move(width / 2 - 0.12, -0.4, 0.15)
    rail = rounded_box((width, 0.16, 0.06), "wood", 0.025, 1).move(0, -0.2, 0.03)
    return board + bracket.mirrored() + rail


def crest() -> Mesh:
    """The star that a full case wears on its corner."""
    outline = rounded(star(5, 0.25, 0.13), 0.03)
    badge = prism(outline, 0.08, "yellow", 0.025).rotate(x=90).rotate(z=-12)
    return badge.move(CASE_SIZE[0] / 2 - 0.03, CASE_SIZE[1] / 2, 0.36)


def cup() -> Mesh:
    """It stands for a level that has no model of its own."""
    stem = [(0, 0.16), (0.2, 0.16), (0.07, 0.26), (0.06, 0.42), (0.24, 0.56), (0.32, 0.95)]
    bowl = lathe([*stem, (0.27, 0.95), (0.2, 0.7), (0, 0.66)], "brass", 12)
    handle = torus(0.14, 0.035, "brass", 10, 5).rotate(x=90).move(0.33, 0.74)
    return bowl + handle.mirrored() + rounded_box((0.56, 0.16, 0.56), "bark", 0.04, 1).move(y=0.08)
