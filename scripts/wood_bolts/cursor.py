"""The focus ring that a keyboard or gamepad moves between screws, or between open holes."""

from collections.abc import Sequence

from godot import (
    InputEvent,
    MeshInstance3D,
    Tween,
    Vector3,
    exposed,
    signal,
)

from scripts.rules.wood_bolts.shape import Cell
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.ui.presses import is_press
from scripts.wood_bolts import grid

_DIRECTIONS = {
    "cursor_left": (-1, 0),
    "cursor_right": (1, 0),
    "cursor_up": (0, 1),
    "cursor_down": (0, -1),
}
_GLIDE_SECONDS = 0.09


@exposed
class Cursor(MeshInstance3D):
    pressed = signal(column=int, row=int)

    _device = autoload(Device)

    def __init__(self) -> None:
        self.cell: Cell = (0, 0)
        self._stops: Sequence[Cell] = ()
        self._glide: Tween | None = None

    def _ready(self) -> None:
        self._device.changed.connect(self._on_device_changed)
        self._show_if_used()

    def _unhandled_input(self, event: InputEvent) -> None:
        if not self._stops:
            return
        if is_press(event, "select"):
            self.get_viewport().set_input_as_handled()
            self.pressed.emit(*self.cell)
            return
        for action, direction in _DIRECTIONS.items():
            if is_press(event, action, repeats=True):
                self.get_viewport().set_input_as_handled()
                self._go_to(grid.step(self._stops, self.cell, direction))

    def offer(self, stops: Sequence[Cell], near: Cell | None = None) -> None:
        """Move among these cells from now on, starting on the one nearest to `near`."""
        self._stops = stops
        cell = grid.nearest(stops, *(near or self.cell), reach=float("inf"))
        if cell and cell != self.cell:
            self._go_to(cell)
        self._show_if_used()

    def _go_to(self, cell: Cell) -> None:
        self.cell = cell
        if self._glide:
            self._glide.kill()
        self._glide = self.create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
        self._glide.tween_property(
            self, "position", Vector3(*cell, self.position.z), _GLIDE_SECONDS
        )

    def _on_device_changed(self, kind: str) -> None:
        self._show_if_used()

    def _show_if_used(self) -> None:
        self.visible = bool(self._stops) and not self._device.points
