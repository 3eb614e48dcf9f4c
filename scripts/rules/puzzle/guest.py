"""A level that is no part of the game, such as one that a player has made. It pays nothing."""

from collections.abc import Generator, Mapping
from datetime import date
from typing import Any

from scripts.rules.json_file import Json
from scripts.rules.phrase import Phrase
from scripts.rules.puzzle.record import Record
from scripts.rules.puzzle.sources import LevelLibrary, LevelSource


class GuestSource:
    """It has no name in the profile, so it keeps its own attempt and results, if any."""

    def __init__(self, library: LevelLibrary[Any], heading: str, name: str) -> None:
        self.library = library
        self.heading = heading
        self.name = name
        """A player chose it, so it is shown as it is and never translated."""
        self.is_proved = True
        """If it is not, it has no par."""

    @property
    def puzzle_id(self) -> None:
        return None

    @property
    def code(self) -> None:
        return None

    @property
    def is_detour(self) -> bool:
        return True

    def title(self, today: date) -> Phrase:
        return Phrase(self.heading)

    def load(self) -> Generator[None, None, Any]:
        raise NotImplementedError

    def following(self, record: Record) -> LevelSource[Any]:
        return self.library.to_continue(record)

    def saved_attempt(self) -> Json:
        return None

    def save_attempt(self, attempt: Mapping[str, Json]) -> None:
        """By default nothing is kept."""

    def note_win(self, moves: tuple[Any, ...], cost: int) -> None:
        """By default nothing is kept."""
