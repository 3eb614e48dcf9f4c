import os
from collections.abc import Callable

from godot import exposed

from scripts.rules.json_file import Json
from scripts.rules.maker.library import Entry, Library
from scripts.rules.maker.names import clean_name
from scripts.services.saved_data import SavedData


def new_id() -> str:
    """It is random, so that two copies of the game never choose the same one."""
    return os.urandom(8).hex()


@exposed
class MyLevels(SavedData):
    """The levels that the player has made or received, saved after every change."""

    def _enter_tree(self) -> None:
        self._open("levels.json", Library(), Library.from_json)

    @property
    def library(self) -> Library:
        library: Library = self._store.value
        return library

    def update(self, change: Callable[[Library], Library]) -> None:
        """The function must be pure, as for `Profile.update`."""
        self._change(change)

    def add(self, game: str, level: Json, name: str = "", received: bool = False) -> str | None:
        """Returns the new entry's id, or None if there is no room for it."""
        if self.library.is_full:
            return None
        entry = Entry(new_id(), game, level, clean_name(name), received=received)
        self.update(lambda library: library.added(entry))
        return entry.id
