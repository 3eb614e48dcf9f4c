"""A contact sheet: flat pictures of many levels on one page."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from scripts.rules.wood_bolts.level import MAX_COLUMNS, MAX_ROWS, Level, Plank
from scripts.rules.wood_bolts.shape import CORNER_RADIUS, SCREW_RADIUS, Point

_HOLE_SPACING = 44
_WIDTH = (MAX_COLUMNS + 0.4) * _HOLE_SPACING
_HEIGHT = (MAX_ROWS + 1.2) * _HOLE_SPACING
_PAINT = {"red": "#f7626b", "blue": "#4da6f5", "green": "#52cf85", "white": "#fbf9f4"}
_PAGE = "#6b4f3f"
_BOARD = "#ebc995"
_EDGE = "#8a6a55"
_HOLE = "#3d2a20"
_SCREW = "#d9a62e"


def contact_sheet(levels: Sequence[Level], captions: Sequence[str], across: int) -> Image.Image:
    down = -(-len(levels) // across)
    page = Image.new("RGB", (int(across * _WIDTH), int(down * _HEIGHT)), _PAGE)
    pen = ImageDraw.Draw(page)
    font = ImageFont.load_default(28)
    for index, (level, caption) in enumerate(zip(levels, captions, strict=True)):
        x = (index % across + 0.5) * _WIDTH
        y = index // across * _HEIGHT
        pen.text((x, y + 26), caption, "white", font, anchor="mm")
        left = x - (level.columns - 1) / 2 * _HOLE_SPACING
        _draw_level(pen, level, (left, y + (MAX_ROWS + level.rows + 1) / 2 * _HOLE_SPACING))
    return page.reduce(2)


def _draw_level(pen: ImageDraw.ImageDraw, level: Level, origin: Point) -> None:
    def to_pixels(x: float, y: float) -> Point:
        return origin[0] + x * _HOLE_SPACING, origin[1] - y * _HOLE_SPACING

    def draw_plank(plank: Plank, color: str, rim: float, shift: float) -> None:
        cx, cy = plank.shape.centre
        for x, y, ux, uy, u, v in plank.shape.boxes:
            corners = [
                to_pixels(cx + x + a * ux - b * uy + shift, cy + y + a * uy + b * ux - shift)
                for a, b in ((u, v), (-u, v), (-u, -v), (u, -v))
            ]
            pen.polygon(corners, color)
            pen.line([*corners, *corners[:2]], color, round(2 * rim * _HOLE_SPACING), "curve")

    pen.rounded_rectangle(
        [to_pixels(-0.6, level.rows - 0.4), to_pixels(level.columns - 0.4, -0.6)], 14, _BOARD
    )
    for cell in level.holes:
        pen.circle(to_pixels(*cell), SCREW_RADIUS * _HOLE_SPACING, _HOLE)
    for plank in sorted(level.planks, key=lambda plank: plank.layer):
        draw_plank(plank, _EDGE, CORNER_RADIUS + 0.02, 0.03)
        draw_plank(plank, _PAINT[plank.color], CORNER_RADIUS - 0.01, 0.0)
        for cell in plank.holes:
            pen.circle(to_pixels(*cell), SCREW_RADIUS * _HOLE_SPACING, _HOLE)
    for screw in level.screws:
        pen.circle(to_pixels(*level.holes[screw]), 0.27 * _HOLE_SPACING, _SCREW, _EDGE, 2)
