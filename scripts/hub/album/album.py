from collections.abc import Generator, Iterator
from functools import partial

from godot import GridContainer, Label, PackedScene, export, exposed, onready

from scripts.hub.album.album_card import AlbumCard
from scripts.hub.album.pages import Entry, Pages
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.services.scheduler import Job, Scheduler
from scripts.ui.sheet import Sheet


@exposed
class Album(Sheet):
    """All that there is to meet, find and achieve, with a clue for each gap."""

    card = export(PackedScene)

    _profile = autoload(Profile)
    _scheduler = autoload(Scheduler)
    _tabs = onready(GridContainer, "%Tabs")
    _cards = onready(GridContainer, "%Cards")
    _count = onready(Label, "%Count")

    def __init__(self) -> None:
        self.first_page = 0
        self._filling: Job | None = None

    def _ready(self) -> None:
        pages = Pages(self._profile.progress, self._profile.folder, self.tr)
        self._pages = (pages.cats, pages.keepsakes, pages.pictures, pages.achievements)
        for index, tab in enumerate(self._tabs.get_children()):
            tab.pressed.connect(partial(self._turn_to, index))
        self.first_focus = tab = self._tabs.get_child(self.first_page)
        tab.button_pressed = True
        self._turn_to(self.first_page)

    def _turn_to(self, page: int) -> None:
        if self._filling is not None:
            self._filling.cancel()
        for card in self._cards.get_children():
            card.hide()
            card.queue_free()
        self._scroll.scroll_vertical = 0
        work = self._fill(self._pages[page]())
        self._filling = self._scheduler.run(work, owner=self, urgent=True)

    def _fill(self, entries: Iterator[Entry]) -> Generator[None, None, None]:
        """Each card may load a picture, so they come a few in each frame."""
        won = 0
        for count, entry in enumerate(entries, start=1):
            card: AlbumCard = self.card.instantiate()
            self._cards.add_child(card)
            card.show_entry(entry)
            won += entry.is_won
            self._count.text = f"{won}/{count}"
            yield

    def _fit(self) -> None:
        super()._fit()
        is_wide = self._panel.custom_minimum_size.x >= 560
        self._tabs.columns = 4 if is_wide else 2
        self._cards.columns = 2 if is_wide else 1
