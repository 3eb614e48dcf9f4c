"""Turns a mouse or a finger into holes. A screw can be tapped across, or dragged."""

from collections.abc import Container, Sequence

from godot import Input, Node3D, Vector2, Vector3, exposed, onready, signal

from scripts.rules.wood_bolts.shape import Cell
from scripts.ui.pointer import Pointer
from scripts.wood_bolts import grid


@exposed
class Picker(Node3D):
    picked = signal(hole=int)
    missed = signal(at=Vector3)
    grabbed = signal(hole=int)
    carried = signal(to=Vector3)
    released = signal()

    _pointer = onready(Pointer, "Pointer")

    def __init__(self) -> None:
        self.mouse_shape = Input.CURSOR_ARROW
        self._cells: Sequence[Cell] = ()
        self._screws: Container[int | None] = ()
        self._targets: Container[int | None] = ()
        self._dragging = False
        self._drag_start: int | None = None

    def _exit_tree(self) -> None:
        Input.set_default_cursor_shape()

    def offer(self, cells: Sequence[Cell], screws: Sequence[int], targets: Sequence[int]) -> None:
        self._cells = cells
        self._screws = screws
        self._targets = targets

    def let_go(self) -> None:
        """Ignore the rest of the present drag."""
        self._drag_start = None

    def _on_pointer_tapped(self, on_screen: Vector2) -> None:
        if (hole := self._hole_at(on_screen)) is None:
            self.missed.emit(self._on_board(on_screen))
        else:
            self.picked.emit(hole)

    def _on_pointer_dragged(self, relative: Vector2) -> None:
        if not self._dragging:
            hole = self._hole_at(self._pointer.position - relative)
            if hole in self._screws:
                self.grabbed.emit(hole)
            self._dragging = True
            self._drag_start = hole
        if self._drag_start in self._screws:
            self.carried.emit(self._on_board(self._pointer.position))

    def _on_pointer_drag_ended(self) -> None:
        start, end = self._drag_start, self._hole_at(self._pointer.position)
        self._dragging = False
        self._drag_start = None
        if start in self._screws:
            self.released.emit()
        dropped = start in self._screws and end not in self._screws
        slipped_tap = start not in self._screws and end == start
        if end is not None and (dropped or slipped_tap) and self.can_process():
            self.picked.emit(end)

    def _on_pointer_hovered(self, on_screen: Vector2) -> None:
        hole = self._hole_at(on_screen)
        usable = hole in self._screws or hole in self._targets
        shape = Input.CURSOR_POINTING_HAND if usable else Input.CURSOR_ARROW
        if shape != self.mouse_shape:
            self.mouse_shape = shape
            Input.set_default_cursor_shape(shape)

    def _on_board(self, on_screen: Vector2) -> Vector3:
        return self.to_local(self.get_viewport().get_camera_3d().project_ray_origin(on_screen))

    def _hole_at(self, on_screen: Vector2) -> int | None:
        point = self._on_board(on_screen)
        cell = grid.nearest(self._cells, point.x, point.y)
        return None if cell is None else self._cells.index(cell)
