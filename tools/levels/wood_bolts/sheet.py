"""A contact sheet: flat pictures of many levels on one page."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from scripts.rules.wood_bolts.level import MAX_COLUMNS, MAX_ROWS, Level, Plank
from scripts.rules.wood_bolts.shape import CORNER_RADIUS, SCREW_RADIUS, Point

_PITCH = 44
_WIDTH, _HEIGHT = (MAX_COLUMNS + 0.4) * _PITCH, (MAX_ROWS + 1.2) * _PITCH
_PAINT = {"red": "#f7626b", "blue": "#4da6f5", "green": "#52cf85", "white": "#fbf9f4"}
_PAGE, _BOARD, _EDGE, _HOLE, _SCREW = "#6b4f3f", "#ebc995", "#8a6a55", "#3d2a20", "#d9a62e"


def contact_sheet(levels: Sequence[Level], captions: Sequence[str], across: int) -> Image.Image:
    down = -(-len(levels) // across)
    page = Image.new("RGB", (int(across * _WIDTH), int(down * _HEIGHT)), _PAGE)
    pen = ImageDraw.Draw(page)
    font = ImageFont.load_default(28)
    for index, (level, caption) in enumerate(zip(levels, captions, strict=True)):
        x, y = (index % across + 0.5) * _WIDTH, index // across * _HEIGHT
        pen.text((x, y + 26), caption, "white", font, anchor="mm")
        left = x - (level.columns - 1) / 2 * _PITCH
        _draw(pen, level, (left, y + (MAX_ROWS + level.rows + 1) / 2 * _PITCH))
    return page.reduce(2)


def _draw(pen: ImageDraw.ImageDraw, level: Level, origin: Point) -> None:
    def at(x: float, y: float) -> Point:
        return origin[0] + x * _PITCH, origin[1] - y * _PITCH

    def wood(plank: Plank, color: str, rim: float, shift: float) -> None:
        cx, cy = plank.shape.centre
        for x, y, ux, uy, u, v in plank.shape.boxes:
            corners = [
                at(cx + x + a * ux - b * uy + shift, cy + y + a * uy + b * ux - shift)
                for a, b in ((u, v), (-u, v), (-u, -v), (u, -v))
            ]
            pen.polygon(corners, color)
            pen.line([*corners, *corners[:2]], color, round(2 * rim * _PITCH), "curve")

    pen.rounded_rectangle([at(-0.6, level.rows - 0.4), at(level.columns - 0.4, -0.6)], 14, _BOARD)
    for cell in level.holes:
        pen.circle(at(*cell), SCREW_RADIUS * _PITCH, _HOLE)
    for plank in sorted(level.planks, key=lambda plank: plank.layer):
        wood(plank, _EDGE, CORNER_RADIUS + 0.02, 0.03)
        wood(plank, _PAINT[plank.color], CORNER_RADIUS - 0.01, 0.0)
        for cell in plank.holes:
            pen.circle(at(*cell), SCREW_RADIUS * _PITCH, _HOLE)
    for screw in level.screws:
        pen.circle(at(*level.holes[screw]), 0.27 * _PITCH, _SCREW, _EDGE, 2)
