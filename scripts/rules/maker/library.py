"""My levels: the drafts that the player has made, and the levels that friends have sent."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final

from scripts.rules.fields import Field
from scripts.rules.json_file import Json, check_version
from scripts.rules.maker.names import clean_name

VERSION: Final = 1
MAX_LEVELS: Final = 200
_MAX_COST: Final = 1 << 30


@dataclass(frozen=True, slots=True)
class Entry:
    """One level. Its JSON values are shared with the thread that saves, so never change them."""

    id: str
    game: str  # As `--game` spells it.
    level: Json  # A draft, which for a complete level is the game's level file.
    name: str = ""
    proof: Json = None  # The level's file with a solution, which is replayed before each use.
    par: int = 0  # The cost of that solution.
    received: bool = False
    best: int | None = None  # The lowest cost of the player's wins.
    attempt: Json = None  # The half-played puzzle.

    def to_json(self) -> dict[str, Json]:
        return {
            "id": self.id,
            "game": self.game,
            "name": self.name,
            "received": self.received,
            "par": self.par,
            "best": self.best,
            "level": self.level,
            "proof": self.proof,
            "attempt": self.attempt,
        }


@dataclass(frozen=True, slots=True)
class Library:
    """A change to an entry that is gone does nothing: another copy may have deleted it."""

    entries: tuple[Entry, ...] = ()
    """The latest comes first."""
    damaged: tuple[Json, ...] = ()
    """Entries that make no sense. They are written back as they were, and spoil no other."""

    @property
    def is_full(self) -> bool:
        return len(self.entries) >= MAX_LEVELS

    def find(self, entry_id: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == entry_id), None)

    def latest_made(self, game: str) -> Entry | None:
        made = (entry for entry in self.entries if entry.game == game and not entry.received)
        return next(made, None)

    def twin_of(self, other: Entry) -> Entry | None:
        """The entry that holds the same level under the same name."""
        for entry in self.entries:
            is_namesake = entry.game == other.game and entry.name == other.name
            if is_namesake and {**entry.level, "name": ""} == {**other.level, "name": ""}:
                return entry
        return None

    def added(self, entry: Entry, place: int = 0) -> "Library":
        if self.find(entry.id) is not None:
            return self
        return replace(self, entries=(*self.entries[:place], entry, *self.entries[place:]))

    def without(self, entry_id: str) -> "Library":
        return replace(self, entries=tuple(each for each in self.entries if each.id != entry_id))

    def edited(self, entry_id: str, level: Json) -> "Library":
        """What was known of the old level goes, and the entry moves to the front."""
        entry = self.find(entry_id)
        if entry is None or entry.level == level:
            return self
        return self.without(entry_id).added(Entry(entry_id, entry.game, level, entry.name))

    def proved(self, entry_id: str, level: Json, proof: Json, par: int) -> "Library":
        """Keep a proof, if it is of the level as it now stands and the first or the cheapest."""
        entry = self.find(entry_id)
        if entry is None or entry.level != level or (entry.proof is not None and entry.par <= par):
            return self
        return self._changed(entry_id, lambda each: replace(each, proof=proof, par=par))

    def judged(self, entry: Entry) -> "Library":
        """Keep the proof that a replay has just found, or add the entry if there is room."""
        kept = self.find(entry.id)
        if kept is None:
            return self if self.is_full else self.added(entry)
        if kept.level != entry.level:
            return self
        return self._changed(entry.id, lambda each: replace(each, proof=entry.proof, par=entry.par))

    def renamed(self, entry_id: str, name: str) -> "Library":
        return self._changed(entry_id, lambda each: replace(each, name=clean_name(name)))

    def played(self, entry_id: str, level: Json, attempt: Json) -> "Library":
        """Keep an unfinished attempt, unless the level has been edited since it began."""
        return self._changed(
            entry_id, lambda each: replace(each, attempt=attempt) if each.level == level else each
        )

    def won(self, entry_id: str, level: Json, cost: int) -> "Library":
        entry = self.find(entry_id)
        if entry is None or entry.level != level:
            return self
        best = cost if entry.best is None else min(cost, entry.best)
        return self._changed(entry_id, lambda each: replace(each, best=best, attempt=None))

    def to_json(self) -> Json:
        levels = [*(entry.to_json() for entry in self.entries), *self.damaged]
        return {"version": VERSION, "levels": levels}

    @staticmethod
    def from_json(data: Json) -> "Library":
        file = Field(data)
        check_version(file, VERSION)
        entries: dict[str, Entry] = {}
        damaged: list[Json] = []
        for field in file.member("levels").items():
            entry = _read_entry(field)
            if entry is None or entry.id in entries:
                damaged.append(field.value)
            else:
                entries[entry.id] = entry
        return Library(tuple(entries.values()), tuple(damaged))

    def _changed(self, entry_id: str, change: Callable[[Entry], Entry]) -> "Library":
        entries = tuple(change(each) if each.id == entry_id else each for each in self.entries)
        return self if entries == self.entries else replace(self, entries=entries)


def _read_entry(field: Field) -> Entry | None:
    try:
        best = field.member("best")
        level = field.member("level")
        level.as_dict()
        return Entry(
            field.member("id").text(40),
            field.member("game").text(40),
            level.value,
            clean_name(field.member("name", "").text()),
            field.member("proof").value,
            field.member("par", 0).integer(0, _MAX_COST),
            field.member("received", False).boolean(),
            None if best.value is None else best.integer(0, _MAX_COST),
            field.member("attempt").value,
        )
    except ValueError:
        return None
