from functools import partial

from godot import (
    Button,
    Control,
    DisplayServer,
    GridContainer,
    InputEvent,
    Label,
    PackedScene,
    Vector2,
    export,
    exposed,
    onready,
    start,
)

from scripts.app.app import App
from scripts.app.catalogue import GAMES
from scripts.puzzle.sharing.entry_texts import name_of
from scripts.puzzle.sharing.file_chooser import FileChooser
from scripts.puzzle.sharing.level_card import LevelCard
from scripts.puzzle.sharing.studio import Studio
from scripts.rules.maker.library import Entry
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.my_levels import MyLevels
from scripts.services.settings import Settings
from scripts.services.sound import Sound
from scripts.ui.overlays import Overlays
from scripts.ui.sheet import Sheet

_PICTURE_PIXELS = 320


@exposed
class MyLevelsSheet(Sheet):
    """The levels of every puzzle that the player has made or received."""

    card = export(PackedScene)
    level_sheet = export(PackedScene)

    _app = autoload(App)
    _device = autoload(Device)
    _my_levels = autoload(MyLevels)
    _overlays = autoload(Overlays)
    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _grid = onready(GridContainer, "%Cards")
    _empty = onready(Control, "%Empty")
    _news = onready(Control, "%News")
    _message = onready(Label, "%Message")
    _undo = onready(Button, "%Undo")
    _studio = onready(Studio, "Studio")
    _chooser = onready(FileChooser, "FileChooser")

    def __init__(self) -> None:
        self.game = GAMES[0]  # A new level is for this game.
        self._cards: dict[str, LevelCard] = {}
        self._deleted: list[tuple[Entry, int]] = []  # Each is kept with its place.

    def _ready(self) -> None:
        self._my_levels.changed.connect(self._show_library)
        self._show_library()
        start(self._take_pictures())

    def _unhandled_input(self, event: InputEvent) -> None:
        if self.visible and event.is_action_pressed("ui_paste"):
            self._on_paste_pressed()
        elif self.visible and event.is_action_pressed("ui_undo"):
            self._on_undo_pressed()

    def _show_library(self) -> None:
        known = {game.name for game in GAMES if game.maker is not None}
        entries = {each.id: each for each in self._my_levels.library.entries if each.game in known}
        for gone in self._cards.keys() - entries.keys():
            card = self._cards.pop(gone)
            self._grid.remove_child(card)
            card.queue_free()
        for place, entry in enumerate(entries.values()):
            if entry.id not in self._cards:
                self._cards[entry.id] = card = self.card.instantiate()
                card.pressed.connect(partial(self._open_level, entry.id))
                self._grid.add_child(card)
            self._grid.move_child(self._cards[entry.id], place)
            self._cards[entry.id].show_entry(entry)
        self._empty.visible = not entries

    async def _take_pictures(self) -> None:
        """Only the cards in view get one, so a long list opens as quickly as a short one."""
        while True:
            await self.get_tree().process_frame
            if (card := self._card_without_picture()) is not None:
                card.needs_picture = False
                entry = card.entry
                picture = await self._studio.picture_of(entry, _PICTURE_PIXELS)
                if self._cards.get(entry.id) is card:
                    card.show_picture(picture, self._settings.values.reduced_motion)

    def _card_without_picture(self) -> LevelCard | None:
        if not self.visible:
            return None
        view = self._scroll.get_global_rect()
        waiting = (card for card in self._cards.values() if card.needs_picture)
        return next((card for card in waiting if view.intersects(card.get_global_rect())), None)

    def _fit(self) -> None:
        super()._fit()
        self._grid.columns = columns = max(2, int(self._panel.custom_minimum_size.x) // 156)
        # The cards do not stretch, or a single one would be as wide as the sheet.
        room = self._panel.custom_minimum_size.x - 44 - 8 * (columns - 1)
        for card in self._cards.values():
            card.custom_minimum_size = Vector2(room // columns, 164)

    def _tell(self, text: str) -> None:
        self._message.text = text
        self._undo.visible = bool(self._deleted)
        self._news.visible = bool(text)

    def _open_level(self, entry_id: str) -> None:
        sheet = self._overlays.open(self.level_sheet, entry_id=entry_id)
        sheet.delete_chosen.connect(partial(self._delete, entry_id))

    def _delete(self, entry_id: str) -> None:
        library = self._my_levels.library
        if (entry := library.find(entry_id)) is not None:
            self._deleted.append((entry, library.entries.index(entry)))
            self._my_levels.update(lambda library: library.without(entry_id))
            self._tell_of_deleted()
            self._device.focus(self._undo)

    def _tell_of_deleted(self) -> None:
        text = self.tr("“{name}” is deleted.")
        self._tell(text.format(name=name_of(self._deleted[-1][0], self)) if self._deleted else "")

    def _on_undo_pressed(self) -> None:
        if self._deleted and self._my_levels.library.is_full:
            self._tell(self.tr("My levels is full. Delete a level to make room."))
        elif self._deleted:
            entry, place = self._deleted.pop()
            self._my_levels.update(lambda library: library.added(entry, place))
            self._sound.play("ui/undo")
            self._tell_of_deleted()
            self._device.focus(self._cards[entry.id])

    def _on_new_pressed(self) -> None:
        if self._my_levels.library.is_full:
            self._tell(self.tr("My levels is full. Delete a level to make room."))
        else:
            self._app.make(self.game)

    def _on_paste_pressed(self) -> None:
        has_clipboard = DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD)
        text = DisplayServer.clipboard_get() if has_clipboard else ""
        if text.strip():
            self._app.inbox.play_text(text, self, self._tell)
        else:
            self._tell(self.tr("Copy a friend's message first, and then press Paste."))

    def _on_open_pressed(self) -> None:
        self._chooser.choose_to_open(lambda path: self._app.inbox.play_file(path, self, self._tell))
