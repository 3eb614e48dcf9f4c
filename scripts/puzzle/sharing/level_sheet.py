from dataclasses import replace

from godot import (
    BoxContainer,
    Button,
    Label,
    PackedScene,
    TextureRect,
    export,
    exposed,
    onready,
    signal,
    start,
)

from scripts.app.app import App
from scripts.app.catalogue import find_game
from scripts.puzzle.sharing.entry_texts import name_of, result_of
from scripts.puzzle.sharing.studio import Studio
from scripts.rules.maker.library import Entry
from scripts.rules.maker.names import clean_name
from scripts.services.autoload import autoload
from scripts.services.my_levels import MyLevels, new_id
from scripts.ui.overlays import Overlays
from scripts.ui.sheet import Sheet

_PICTURE_PIXELS = 640
_WIDE_PX = 480


@exposed
class LevelSheet(Sheet):
    """One of My levels, and all that can be done with it."""

    share_sheet = export(PackedScene)
    rename_sheet = export(PackedScene)

    delete_chosen = signal()

    _app = autoload(App)
    _my_levels = autoload(MyLevels)
    _overlays = autoload(Overlays)
    _sides = onready(BoxContainer, "%Sides")
    _picture = onready(TextureRect, "%Picture")
    _name = onready(Label, "%Name")
    _message = onready(Label, "%Message")
    _play = onready(Button, "%Play")
    _studio = onready(Studio, "Studio")

    def __init__(self) -> None:
        self.entry_id = ""

    def _ready(self) -> None:
        self._my_levels.changed.connect(self._show_entry)
        self._show_entry()
        start(self._take_picture())

    def _show_entry(self) -> None:
        if (entry := self._my_levels.library.find(self.entry_id)) is None:
            self.close()  # Another copy of the game has deleted it.
            return
        self._entry = entry
        self._title.text = find_game(entry.game).title
        self._name.text = name_of(entry, self)
        self._message.text = result_of(entry, self)
        self._play.text = "Play" if entry.attempt is None else "Go on"

    async def _take_picture(self) -> None:
        if (picture := await self._studio.picture_of(self._entry, _PICTURE_PIXELS)) is not None:
            self._picture.texture = picture

    def _fit(self) -> None:
        super()._fit()
        self._sides.vertical = self._panel.custom_minimum_size.x < _WIDE_PX

    def _add_copy(self) -> str | None:
        if self._my_levels.library.is_full:
            self._message.text = self.tr("My levels is full. Delete a level to make room.")
            return None
        name = self.tr("{name} (copy)").format(name=name_of(self._entry, self)[:32])
        copy: Entry = replace(
            self._entry, id=new_id(), name=clean_name(name), received=False, best=None, attempt=None
        )
        self._my_levels.update(lambda library: library.added(copy))
        return copy.id

    def _on_play_pressed(self) -> None:
        self._app.inbox.play_entry(self._entry, self, self._message.set_text)

    def _on_share_pressed(self) -> None:
        self._overlays.open(self.share_sheet, entry_id=self.entry_id)

    def _on_edit_pressed(self) -> None:
        """A friend's level stays as it was sent, and a copy is edited."""
        if entry_id := self._add_copy() if self._entry.received else self.entry_id:
            self._app.make(find_game(self._entry.game), entry_id)

    def _on_rename_pressed(self) -> None:
        self._overlays.open(self.rename_sheet, entry_id=self.entry_id)

    def _on_copy_pressed(self) -> None:
        if self._add_copy():
            self.close()

    def _on_delete_pressed(self) -> None:
        self.close()
        self.delete_chosen.emit()
