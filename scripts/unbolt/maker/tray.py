"""The controls at the foot of the workbench: the turning arrows, and the strip of the tool."""

from collections.abc import Callable

from godot import (
    Button,
    Control,
    InputEvent,
    Rect2,
    VBoxContainer,
    Vector2,
    exposed,
    onready,
    signal,
)

from scripts.rules.maker.tools import Brush
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker import tools
from scripts.rules.unbolt.maker.edits import Edit
from scripts.rules.unbolt.maker.shelf import Shelf
from scripts.rules.unbolt.play import State
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.unbolt.maker.figure_strip import FigureStrip
from scripts.unbolt.maker.order_strip import OrderStrip
from scripts.unbolt.maker.plate_strip import PlateStrip
from scripts.unbolt.order_card import OrderCard

_MARGIN = 4.0
_ORDER_WIDTH = 348.0


@exposed
class Tray(VBoxContainer):
    turn_pressed = signal(int)
    stage_changed = signal()

    card = onready(OrderCard, "%Card")
    order = onready(OrderStrip, "%OrderStrip")
    figures = onready(FigureStrip, "%FigureStrip")
    _device = autoload(Device)
    _plates = onready(PlateStrip, "%PlateStrip")
    _stage = onready(Control, "%Stage")

    def __init__(self) -> None:
        self._draft: Level | None = None
        self._brush: Brush | None = None
        self._area = Rect2()

    @property
    def stage(self) -> Rect2:
        """What the strips leave free for the contraption."""
        return self._stage.get_global_rect()

    def begin(self, shelf: Shelf, make: Callable[[Edit], object]) -> None:
        def press(edit: Edit) -> None:
            make(edit)
            if self._device.points:  # The arrow keys stay with the contraption.
                self.get_viewport().gui_release_focus()

        self._shelf = shelf
        self.order.make = self.figures.make = self._plates.make = press

    def place(self, area: Rect2) -> None:
        width = min(_ORDER_WIDTH, area.size.x - 2 * _MARGIN)
        self.card.fit(width, False)
        self.order.custom_minimum_size = Vector2(width, 0)
        self._area = area.grow(-_MARGIN)
        self._fill_area()

    def show_draft(self, draft: Level) -> None:
        self._draft = draft
        self.card.show_level(draft, State())
        for strip in (self.order, self.figures, self._plates):
            strip.show_draft(draft)
        self.show_brush(self._brush)

    def show_brush(self, brush: Brush | None) -> None:
        """With no tool, or one that has no strip, the cat's order is shown as in the game."""
        self._brush = brush
        tool = brush.tool if brush else None
        if (draft := self._draft) is None:
            return
        self.order.drop_choice()
        self.order.visible = tool == tools.ORDER
        self.figures.visible = tool == tools.FIGURE
        self._plates.visible = tool == tools.PLATES and draft.figure is None
        self.card.visible = bool(draft.order) and self._strip() is None
        if brush is not None:
            self.order.swaps = brush.choice(tools.REORDER) == "swap"
            if self.figures.visible:
                self.figures.show_kind(self._shelf, brush.choice(tools.KIND))

    def take_focus(self) -> bool:
        """Returns whether there is a strip to take it."""
        strip = self._strip()
        if strip is self.figures:
            self.figures.current.grab_focus()
        elif strip is not None:
            buttons = strip.find_children("*", "Button", True, False)
            shown = [b for b in buttons if isinstance(b, Button) and b.is_visible_in_tree()]
            shown[0].grab_focus()
        return strip is not None

    def _input(self, event: InputEvent) -> None:
        """Going up from the row of a stack's buttons leads back to its plates."""
        if self._plates.visible and event.is_action_pressed("ui_up"):
            focused = self.get_viewport().gui_get_focus_owner()
            if focused is not None and self._plates.is_ancestor_of(focused):
                focused.release_focus()
                self.get_viewport().set_input_as_handled()

    def _strip(self) -> Control | None:
        strips: tuple[Control, ...] = self.order, self.figures, self._plates
        return next((strip for strip in strips if strip.visible), None)

    def _fill_area(self) -> None:
        """A container that has had to grow does not shrink again by itself."""
        if self._area.has_area():
            self.position = self._area.position
            self.size = self._area.size

    def _on_turn_left_pressed(self) -> None:
        self.turn_pressed.emit(-1)

    def _on_turn_right_pressed(self) -> None:
        self.turn_pressed.emit(1)

    def _on_stage_item_rect_changed(self) -> None:
        self.stage_changed.emit()
