"""One puzzle's place in the profile."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Protocol

from scripts.rules.fields import Field
from scripts.rules.profile.progress import Progress
from scripts.rules.puzzle.guest import GuestSource
from scripts.rules.puzzle.pay import Tariff
from scripts.rules.puzzle.puzzle_id import LAST_NUMBER, PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.rules.puzzle.rules import Json
from scripts.rules.puzzle.sources import LevelSource


class ProgressStore(Protocol):
    """Whatever holds the player's progress. In the game, that is the Profile autoload."""

    @property
    def progress(self) -> Progress: ...

    def update(self, change: Callable[[Progress], Progress], /) -> None: ...


class Slot:
    """Reads and writes one puzzle's saved attempt. The profile keeps only a puzzle with a name."""

    def __init__(self, store: ProgressStore, section: str, source: LevelSource[Any]) -> None:
        self.source = source
        self._store = store
        self._section = section
        self._last_seen = self.saved
        self._is_writing = False

    @property
    def record(self) -> Record:
        return Record(self._store.progress, self._section)

    @property
    def saved(self) -> Json | None:
        if isinstance(self.source, GuestSource):
            return self.source.saved_attempt()
        return None if self.source.puzzle_id is None else self.record.saved(self.source.puzzle_id)

    @property
    def saved_hints(self) -> int:
        """How many hints the saved attempt has taken."""
        with suppress(ValueError):
            return Field(self.saved).member("hints").integer(0, LAST_NUMBER)
        return 0

    @property
    def was_played_elsewhere(self) -> bool:
        """Whether another copy of the game has saved an attempt here since this one did."""
        saved = self.saved
        if self._is_writing or saved is None or saved == self._last_seen:
            return False
        # A save that comes back from the disk has lists where the one in memory had tuples.
        return json.dumps(saved, sort_keys=True) != json.dumps(self._last_seen, sort_keys=True)

    def note_opened(self) -> None:
        self._write(Record.opened)

    def save(self, attempt: Mapping[str, Json]) -> None:
        if isinstance(self.source, GuestSource):
            self.source.save_attempt(attempt)
            self._last_seen = self.saved
        self._write(lambda record, puzzle_id: record.played(puzzle_id, attempt, self.source.code))

    def note_win(self, stars: int, unaided: bool = False, tariff: Tariff | None = None) -> int:
        """Returns the coins that the win paid."""
        before = self._store.progress.wallet.coins
        self._write(lambda record, puzzle_id: record.won(puzzle_id, stars, unaided, tariff))
        return self._store.progress.wallet.coins - before

    def _write(self, change: Callable[[Record, PuzzleId], Progress]) -> None:
        if (puzzle_id := self.source.puzzle_id) is None:
            return
        self._is_writing = True
        try:
            self._store.update(lambda progress: change(Record(progress, self._section), puzzle_id))
        finally:
            self._is_writing = False
        self._last_seen = self.saved
