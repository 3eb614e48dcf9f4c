"""Turns a finger, the mouse or the cursor into points of the board."""

from godot import Node3D, Vector2, exposed, onready, signal

from scripts.rules.wood_bolts.level import Level
from scripts.ui.pointer import Pointer
from scripts.wood_bolts.cursor import Cursor
from scripts.wood_bolts.framing import RIM


@exposed
class Pen(Node3D):
    tapped = signal(at=Vector2)
    missed = signal()  # It was a tap off the board, or a drag that was broken off.
    pressed = signal(at=Vector2)  # A drag begins.
    moved = signal(to=Vector2)
    lifted = signal(at=Vector2)

    _pointer = onready(Pointer, "Pointer")
    _cursor = onready(Cursor, "Cursor")

    def __init__(self) -> None:
        self._size = (0, 0)
        self._is_dragging = False
        self._is_drawing = False
        self._cursor_cell = (0, 0)

    def offer(self, draft: Level) -> None:
        if (draft.columns, draft.rows) != self._size:
            self._size = columns, rows = draft.columns, draft.rows
            cells = [(x, y) for x in range(columns) for y in range(rows)]
            self._cursor.offer(cells, (columns // 2, rows // 2))
            self._cursor_cell = self._cursor.cell

    def let_go(self) -> None:
        """Ignore the rest of the present drag."""
        self._is_drawing = False

    def _process(self, _delta: float) -> None:
        if self._cursor.cell != self._cursor_cell:
            self._cursor_cell = self._cursor.cell
            self.moved.emit(Vector2(*self._cursor_cell))

    def _on_cursor_pressed(self, column: int, row: int) -> None:
        self.tapped.emit(Vector2(column, row))

    def _on_pointer_tapped(self, on_screen: Vector2) -> None:
        point = self._on_board(on_screen)
        if self._is_over_wood(point):
            self.tapped.emit(point)
        else:
            self.missed.emit()

    def _on_pointer_hovered(self, on_screen: Vector2) -> None:
        self.moved.emit(self._on_board(on_screen))

    def _on_pointer_dragged(self, relative: Vector2) -> None:
        if not self._is_dragging:
            start = self._on_board(self._pointer.position - relative)
            self._is_dragging = True
            if self._is_over_wood(start):
                self.pressed.emit(start)
                self._is_drawing = True
        if self._is_drawing:
            self.moved.emit(self._on_board(self._pointer.position))

    def _on_pointer_drag_ended(self) -> None:
        was_drawing = self._is_drawing
        self._is_dragging = self._is_drawing = False
        end = self._on_board(self._pointer.position)
        if was_drawing and self.can_process() and self._is_over_wood(end, slack=1.0):
            self.lifted.emit(end)
        elif was_drawing:
            self.missed.emit()

    def _is_over_wood(self, point: Vector2, slack: float = 0.0) -> bool:
        columns, rows = self._size
        rim = RIM + slack
        return -rim <= point.x <= columns - 1 + rim and -rim <= point.y <= rows - 1 + rim

    def _on_board(self, on_screen: Vector2) -> Vector2:
        point = self.to_local(self.get_viewport().get_camera_3d().project_ray_origin(on_screen))
        return Vector2(point.x, point.y)
