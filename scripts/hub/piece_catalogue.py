from collections.abc import Callable
from functools import partial

from godot import (
    Button,
    Control,
    GridContainer,
    InputEvent,
    InputEventJoypadButton,
    PackedScene,
    export,
    exposed,
    onready,
)

from scripts.hub.piece_card import PieceCard
from scripts.rules.home.pieces import PIECES, Kind, Piece
from scripts.rules.home.saving import price, read_home
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.profile import Profile
from scripts.services.sound import Sound
from scripts.ui.overlays import Overlays
from scripts.ui.sheet import Sheet

_CARD_WIDTH = 112
_TABS = ((Kind.TOY,), (Kind.FURNITURE,), (Kind.PLANT,), (Kind.RUG,), (Kind.WALL, Kind.PAINT))
_SHOULDERS = {"previous_tool": -1, "next_tool": 1}


@exposed
class PieceCatalogue(Sheet):
    """Everything that can furnish the home. Choosing a piece costs nothing: it starts a preview."""

    card = export(PackedScene)

    _device = autoload(Device)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _sound = autoload(Sound)
    _grid = onready(GridContainer, "%Grid")
    _tab_row = onready(Control, "%Tabs")

    def __init__(self) -> None:
        self.on_chosen: Callable[[Piece], None] = lambda _piece: None
        self.last_chosen: Piece | None = None  # The sheet opens where it was left.
        self._cards: list[PieceCard] = []
        self._tab = 0

    def _ready(self) -> None:
        self._tabs: list[Button] = list(self._tab_row.get_children())
        for index, tab in enumerate(self._tabs):
            tab.pressed.connect(partial(self._stock, index))
        last = self.last_chosen
        self._stock(next((i for i, kinds in enumerate(_TABS) if last and last.kind in kinds), 0))
        cards = (card for card in self._cards if card.piece is last)
        self.first_focus = next(cards, self._tabs[self._tab])

    def _unhandled_input(self, event: InputEvent) -> None:
        for action, step in _SHOULDERS.items():
            if isinstance(event, InputEventJoypadButton) and event.is_action_pressed(action):
                self._stock((self._tab + step) % len(_TABS))
                self._device.focus(self._tabs[self._tab])

    def _fit(self) -> None:
        self._grid.columns = max(2, int(min(self.width, self._room.size.x) // _CARD_WIDTH))
        self._link_focus()
        super()._fit()

    def _stock(self, tab: int) -> None:
        """What waits to be placed comes first, then what is for sale, and the gifts come last."""
        home = read_home(self._profile.progress)
        used = {one.piece.id for one in (*home.placed, *home.paints)}

        def rank(piece: Piece) -> tuple[bool, bool, int]:
            cost = price(home, piece)
            return cost is None, piece.id in used, cost or 0

        pieces = sorted((one for one in PIECES.values() if one.kind in _TABS[tab]), key=rank)
        while len(self._cards) > len(pieces):
            self._cards.pop().free()
        while len(self._cards) < len(pieces):
            card: PieceCard = self.card.instantiate()
            self._grid.add_child(card)
            card.pressed.connect(partial(self._choose, card))
            self._cards.append(card)
        for card, piece in zip(self._cards, pieces, strict=True):
            card.show_piece(piece, price(home, piece), piece.id in used)
        self._tab = tab
        self._tabs[tab].button_pressed = True
        self._scroll.scroll_vertical = 0
        self._link_focus()

    def _link_focus(self) -> None:
        """The engine's own search for a neighbour skips the cards that are scrolled away."""
        cards, columns, last = self._cards, self._grid.columns, len(self._cards) - 1
        for index, tab in enumerate(self._tabs):
            tab.focus_neighbor_bottom = cards[0].get_path()
            tab.focus_neighbor_left = self._tabs[index - 1].get_path()
            tab.focus_neighbor_right = self._tabs[(index + 1) % len(_TABS)].get_path()
        for index, card in enumerate(cards):
            above = cards[index - columns] if index >= columns else self._tabs[self._tab]
            card.focus_neighbor_top = above.get_path()
            card.focus_neighbor_bottom = cards[min(index + columns, last)].get_path()
            card.focus_neighbor_left = cards[max(index - 1, 0)].get_path()
            card.focus_neighbor_right = cards[min(index + 1, last)].get_path()

    def _choose(self, card: PieceCard) -> None:
        if price(read_home(self._profile.progress), card.piece) is None:
            self._overlays.toast("A visitor will bring this one.")
            self._sound.play("ui/refuse")
        else:
            self.close()
            self.on_chosen(card.piece)
