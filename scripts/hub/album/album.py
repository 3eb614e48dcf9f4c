from collections.abc import Sequence
from functools import partial

from godot import Button, GridContainer, Label, exposed, onready

from scripts.hub.album.album_card import AlbumCard
from scripts.hub.album.pages import Entry, Pages
from scripts.hub.card_sheet import CardSheet
from scripts.hub.cats.visitor_sheet import VISITOR_SHEET
from scripts.rules.home.visitors_table import Visitor
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.ui.overlays import Overlays

_ROW_WIDTH = 290
_TILE_WIDTH = 112
_PAGES = (
    (Pages.cats, _ROW_WIDTH),
    (Pages.keepsakes, _TILE_WIDTH),
    (Pages.pictures, _ROW_WIDTH),
    (Pages.achievements, _ROW_WIDTH),
)


@exposed
class Album(CardSheet):
    """All that there is to meet, find and achieve, with a clue for each gap."""

    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _count = onready(Label, "%Count")
    _tab_grid = onready(GridContainer, "%Tabs")

    def _list_page(self) -> Sequence[Entry]:
        page, self._card_width = _PAGES[self.tab]
        self._entries = page(Pages(self._profile.progress, self._profile.folder, self.tr))
        self._count.text = f"{sum(entry.is_won for entry in self._entries)}/{len(self._entries)}"
        return self._entries

    def _fill_card(self, card: Button, index: int) -> None:
        assert isinstance(card, AlbumCard)
        entry = self._entries[index]
        card.show_entry(entry, is_tile=self._card_width == _TILE_WIDTH)
        if entry.visitor is not None:
            card.pressed.connect(partial(self._show_wish, entry.visitor))

    def _show_wish(self, visitor: Visitor) -> None:
        self.close()
        self._overlays.open_file(VISITOR_SHEET, visitor=visitor)

    def _fit(self) -> None:
        self._tab_grid.columns = 4 if self._room.size.x >= 2 * _ROW_WIDTH else 2
        super()._fit()
