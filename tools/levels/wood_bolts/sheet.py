"""A contact sheet: flat pictures of many levels on one page."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from scripts.rules.wood_bolts.homes import placed
from scripts.rules.wood_bolts.level import CLOCKWISE, MAX_COLUMNS, MAX_ROWS, Home, Level, Plank
from scripts.rules.wood_bolts.screws import start_state
from scripts.rules.wood_bolts.shape import SCREW_RADIUS, Point
from scripts.rules.wood_bolts.state import LOST, State

_HOLE_SPACING = 44
_WIDTH = (MAX_COLUMNS + 0.4) * _HOLE_SPACING
_HEIGHT = (MAX_ROWS + 1.2) * _HOLE_SPACING
_PAINT = {"red": "#f7626b", "blue": "#4da6f5", "green": "#52cf85", "white": "#fbf9f4"}
_PAGE = "#6b4f3f"
_BOARD = "#ebc995"
_EDGE = "#8a6a55"
_HOLE = "#3d2a20"
_SCREW = "#d9a62e"
_STEEL = "#8794a3"
_IRON = "#464b55"
_POCKET = "#c29b66"


def contact_sheet(
    levels: Sequence[Level], captions: Sequence[str], across: int, states: Sequence[State] = ()
) -> Image.Image:
    """Each level is shown at its start, unless there is a state for each."""
    down = -(-len(levels) // across)
    page = Image.new("RGB", (int(across * _WIDTH), int(down * _HEIGHT)), _PAGE)
    pen = ImageDraw.Draw(page)
    font = ImageFont.load_default(28)
    for index, (level, caption) in enumerate(zip(levels, captions, strict=True)):
        x = (index % across + 0.5) * _WIDTH
        y = index // across * _HEIGHT
        pen.text((x, y + 26), caption, "white", font, anchor="mm")
        left = x - (level.columns - 1) / 2 * _HOLE_SPACING
        state = states[index] if states else start_state(level)
        _draw_level(pen, level, state, (left, y + (MAX_ROWS + level.rows + 1) / 2 * _HOLE_SPACING))
    return page.reduce(2)


def _draw_level(pen: ImageDraw.ImageDraw, level: Level, state: State, origin: Point) -> None:
    def to_pixels(x: float, y: float) -> Point:
        return origin[0] + x * _HOLE_SPACING, origin[1] - y * _HOLE_SPACING

    def draw_plank(plank: Plank, at: Home, color: str, margin: float) -> None:
        rim = (plank.shape.radius + margin) * _HOLE_SPACING
        if plank.is_marble:
            pen.circle(to_pixels(at.x, at.y), rim, color)
            return
        for x, y, ux, uy, u, v in plank.shape.boxes:
            corners = [
                to_pixels(*placed((x + a * ux - b * uy, y + a * uy + b * ux), at))
                for a, b in ((u, v), (-u, v), (-u, -v), (u, -v))
            ]
            pen.polygon(corners, color)
            pen.line([*corners, *corners[:2]], color, round(2 * rim), "curve")

    pen.rounded_rectangle(
        [to_pixels(-0.6, level.rows - 0.4), to_pixels(level.columns - 0.4, -0.6)], 14, _BOARD
    )
    for plank in level.planks:
        if plank.home:
            draw_plank(plank, plank.home, _PAINT[plank.color], 0.05)
            draw_plank(plank, plank.home, _POCKET, -0.05)
    if level.magnet:
        pen.circle(to_pixels(*level.magnet), 0.5 * _HOLE_SPACING, None, _PAINT["red"], 10)
    for cell in level.holes:
        pen.circle(to_pixels(*cell), SCREW_RADIUS * _HOLE_SPACING, _HOLE)
    pieces = zip(level.planks, state.planks, strict=True)
    for plank, pose in sorted(pieces, key=lambda piece: piece[0].layer):
        if pose is None or pose == LOST:
            continue
        at = Home(*pose[:4])
        draw_plank(plank, at, _STEEL if plank.is_plate else _EDGE, 0.03)
        paint = _IRON if plank.iron else _PAINT[plank.color]
        draw_plank(plank, at, paint, -0.09 if plank.is_plate else -0.02)
        for hole in plank.local_holes:
            pen.circle(to_pixels(*placed(hole, at)), SCREW_RADIUS * _HOLE_SPACING, _HOLE)
        if plank.spring:
            way = "cw" if plank.spring == CLOCKWISE else "acw"
            pen.text(to_pixels(at.x, at.y), way, "black", ImageFont.load_default(22), anchor="mm")
    for screw in state.screws:
        pen.circle(to_pixels(*level.holes[screw]), 0.27 * _HOLE_SPACING, _SCREW, _EDGE, 2)
