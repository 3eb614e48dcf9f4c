from collections.abc import Callable, Sequence
from functools import partial

from godot import Button, exposed

from scripts.hub.card_sheet import CardSheet
from scripts.hub.piece_card import PieceCard
from scripts.rules.home.pieces import PIECES, Kind, Piece
from scripts.rules.home.saving import price, read_home
from scripts.rules.home.visitors_table import VISITORS
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.services.sound import Sound
from scripts.ui.overlays import Overlays

_TABS = ((Kind.TOY,), (Kind.FURNITURE,), (Kind.PLANT,), (Kind.RUG,), (Kind.WALL, Kind.PAINT))
_CLUE_SECONDS = 4.0


@exposed
class PieceCatalogue(CardSheet):
    """Everything that can furnish the home. Choosing a piece costs nothing: it starts a preview."""

    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _sound = autoload(Sound)

    def __init__(self) -> None:
        super().__init__()
        self.on_chosen: Callable[[Piece], None] = lambda _piece: None
        self.last_chosen: Piece | None = None  # The sheet opens where it was left.

    def _ready(self) -> None:
        self._home = home = read_home(self._profile.progress)
        self._used = {one.piece.id for one in (*home.placed, *home.paints)}
        last = self.last_chosen
        self.tab = next((tab for tab, kinds in enumerate(_TABS) if last and last.kind in kinds), 0)
        super()._ready()

    def _list_page(self) -> Sequence[Piece]:
        """What waits to be placed comes first, then what is for sale, and the gifts come last."""

        def rank(piece: Piece) -> tuple[bool, bool, int]:
            cost = price(self._home, piece)
            return cost is None, piece.id in self._used, cost or 0

        self._pieces = sorted((x for x in PIECES.values() if x.kind in _TABS[self.tab]), key=rank)
        return self._pieces

    def _fill_card(self, card: Button, index: int) -> None:
        assert isinstance(card, PieceCard)
        piece = self._pieces[index]
        card.show_piece(piece, price(self._home, piece), piece.id in self._used)
        card.pressed.connect(partial(self._choose, piece))
        if piece is self.last_chosen and self._tabs[self.tab].has_focus():
            self.last_chosen = None
            self._device.focus(card)

    def _choose(self, piece: Piece) -> None:
        if price(self._home, piece) is not None:
            self.close()
            self.on_chosen(piece)
            return
        giver = next(visitor for visitor in VISITORS.values() if visitor.gift is piece)
        text = f"{self.tr('A visitor will bring this one.')}\n{self.tr(giver.clue)}"
        self._overlays.toast(text, _CLUE_SECONDS)
        self._sound.play("ui/refuse")
