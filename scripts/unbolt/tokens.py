"""Draws flat bolts and marks. They share one texture, so a run of them is one draw call."""

from godot import CanvasItem, Color, Rect2, Texture2D, Vector2

from scripts.unbolt.token_sheet import CELL, COLUMNS


def region_of(frame: int) -> Rect2:
    row, column = divmod(frame, COLUMNS)
    return Rect2(Vector2(column, row) * CELL, Vector2(CELL, CELL))


def draw_token(
    canvas: CanvasItem,
    sheet: Texture2D,
    frame: int,
    centre: Vector2,
    size: float,
    tint: Color = Color.WHITE,
) -> None:
    place = Rect2(centre, Vector2.ZERO).grow(size / 2)
    canvas.draw_texture_rect_region(sheet, place, region_of(frame), tint)
