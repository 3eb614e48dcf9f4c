"""The one palette, for models and interface alike. Colours are sRGB."""

from typing import TypeAlias

Rgb: TypeAlias = tuple[float, float, float]
Color: TypeAlias = str | Rgb
"""A name from the palette, "#rrggbb", or three channels from 0 to 1."""

PALETTE = {
    "red": "#f7626b",
    "blue": "#4da6f5",
    "green": "#52cf85",
    "yellow": "#ffd23f",
    "purple": "#b07df0",
    "orange": "#ff9f4a",
    "pink": "#ff9fb8",
    "teal": "#45c4bc",
    "coral": "#f78c74",
    "peach": "#ffcfa8",
    "butter": "#ffe9a3",
    "mint": "#b4ebcf",
    "lavender": "#d0c2f2",
    "blush": "#ffd9de",
    "sky": "#9fdcf7",
    "navy": "#465a8c",
    "grass": "#8fd662",
    "leaf": "#5fbf62",
    "leaf_dark": "#3f9e63",
    "wood_pale": "#f5d9a8",
    "wood_light": "#ebc085",
    "wood": "#d9a066",
    "wood_dark": "#b57a4c",
    "bark": "#8a5a3e",
    "steel_light": "#dde4ee",
    "steel": "#b3bfd1",
    "steel_dark": "#7b88a1",
    "brass": "#edb94e",
    "white": "#fbf9f4",
    "cream": "#fdf0d9",
    "stone": "#c9c4c4",
    "slate": "#5c6078",
    "ink": "#35304a",
}


def rgb(color: Color) -> Rgb:
    if not isinstance(color, str):
        return color
    code = PALETTE.get(color, color)
    if len(code) != 7 or not code.startswith("#"):
        raise ValueError(f"{color!r} is neither in the palette nor of the form #rrggbb")
    red, green, blue = bytes.fromhex(code[1:])
    return red / 255, green / 255, blue / 255


def mix(first: Color, second: Color, share: float = 0.5) -> Rgb:
    """The colour that lies `share` of the way from the first to the second."""
    red, green, blue = (a + (b - a) * share for a, b in zip(rgb(first), rgb(second), strict=True))
    return red, green, blue
