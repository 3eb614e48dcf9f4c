"""Draws flat bolts and marks. They share one texture, so a run of them is one draw call."""

from godot import CanvasItem, Rect2, Texture2D, Vector2

from scripts.unbolt.token_sheet import CELL, COLUMNS


def draw_token(
    canvas: CanvasItem, sheet: Texture2D, frame: int, centre: Vector2, size: float
) -> None:
    row, column = divmod(frame, COLUMNS)
    source = Rect2(Vector2(column, row) * CELL, Vector2(CELL, CELL))
    canvas.draw_texture_rect_region(sheet, Rect2(centre, Vector2.ZERO).grow(size / 2), source)
