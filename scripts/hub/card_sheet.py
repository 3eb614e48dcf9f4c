from collections.abc import Sequence
from functools import partial

from godot import (
    Button,
    Control,
    Engine,
    GridContainer,
    InputEvent,
    InputEventKey,
    Node,
    PackedScene,
    export,
    exposed,
    onready,
)

from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.ui.grid_focus import link_cell
from scripts.ui.presses import is_press
from scripts.ui.sheet import Sheet

_CARDS_FREED_PER_FRAME = 8
_SHOULDERS = {"previous_tool": -1, "next_tool": 1}


@exposed
class CardSheet(Sheet):
    """A sheet with tabs over a grid of cards, which are dealt one in each frame."""

    card = export(PackedScene)

    _device = autoload(Device)
    _grid = onready(GridContainer, "%Grid")
    _tab_row = onready(Control, "%Tabs")

    def __init__(self) -> None:
        self.tab = 0
        self._card_width = 112
        self._cards: list[Button] = []
        self._old_cards: list[Node] = []
        self._page: Sequence[object] = ()

    @property
    def is_dealt(self) -> bool:
        return len(self._cards) == len(self._page)

    def _ready(self) -> None:
        self._tabs: list[Button] = list(self._tab_row.get_children())
        for index, tab in enumerate(self._tabs):
            tab.pressed.connect(partial(self._turn_to, index))
            tab.focus_neighbor_left = self._tabs[index - 1].get_path()
            tab.focus_neighbor_right = self._tabs[(index + 1) % len(self._tabs)].get_path()
        self.first_focus = self._tabs[self.tab]
        self._turn_to(self.tab)

    def slow_to_free(self) -> list[Node]:
        return [*self._old_cards, *self._cards]

    def _list_page(self) -> Sequence[object]:
        """What the present tab shows."""
        raise NotImplementedError

    def _fill_card(self, card: Button, index: int) -> None:
        raise NotImplementedError

    def _turn_to(self, tab: int) -> None:
        self.tab = tab
        self._tabs[tab].button_pressed = True
        for card in self._cards:
            card.hide()
        for each in self._tabs:
            each.focus_neighbor_bottom = ""
        self._old_cards += self._cards
        self._cards = []
        self._page = self._list_page()
        self._turned_in_frame = Engine.get_process_frames()  # This frame has enough to do.
        self._scroll.scroll_vertical = 0
        self._fit()
        self.set_process(True)

    def _process(self, _delta: float) -> None:
        for old in self._old_cards[:_CARDS_FREED_PER_FRAME]:
            old.queue_free()
        del self._old_cards[:_CARDS_FREED_PER_FRAME]
        if not self.is_dealt and Engine.get_process_frames() > self._turned_in_frame:
            index = len(self._cards)
            card: Button = self.card.instantiate()
            self._grid.add_child(card)
            self._cards.append(card)
            self._fill_card(card, index)
            self._link_card(index)
        self.set_process(bool(self._old_cards) or not self.is_dealt)

    def _unhandled_input(self, event: InputEvent) -> None:
        for action, step in _SHOULDERS.items():
            is_shoulder = not isinstance(event, InputEventKey) and self.visible
            if is_shoulder and is_press(event, action):
                self._turn_to((self.tab + step) % len(self._tabs))
                self._device.focus(self._tabs[self.tab])

    def _fit(self) -> None:
        columns = max(1, int(min(self.width, self._room.size.x) // self._card_width))
        if columns != self._grid.columns:
            self._grid.columns = columns
            for index in range(len(self._cards)):
                self._link_card(index)
        super()._fit()

    def _link_card(self, index: int) -> None:
        link_cell(self._cards, index, self._grid.columns, self._tabs[self.tab])
        if index == 0:
            for tab in self._tabs:
                tab.focus_neighbor_bottom = self._cards[0].get_path()
