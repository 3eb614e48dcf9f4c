"""What a game has given the home. The home learns of a game in no other way."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from scripts.rules.phrase import Phrase


@dataclass(frozen=True, slots=True)
class Trophy:
    """The small model of a won level."""

    level: int  # `App.play_level` opens it again.
    title: Phrase
    place: int  # Where it stands on its shelf, from 0.


@dataclass(frozen=True, slots=True)
class Shelf:
    """A chapter's trophies."""

    id: str
    title: str
    places: int
    trophies: tuple[Trophy, ...]

    @property
    def models(self) -> str:
        """The scene that has a mesh for each of its levels, named by the level's number."""
        return f"res://assets/models/trophies/{self.id}.glb"

    @property
    def is_full(self) -> bool:
        return len(self.trophies) == self.places


@dataclass(frozen=True, slots=True)
class Keepsake:
    id: str
    title: str
    clue: str
    model: str
    is_found: bool


@dataclass(frozen=True, slots=True)
class Memory:
    """A picture that a game takes when the player has done something."""

    title: str
    clue: str
    file: str  # It lies in the profile's folder.
    is_earned: bool


@dataclass(frozen=True, slots=True)
class Achievement:
    icon: str
    title: str
    clue: Phrase
    count: int
    needed: int

    @property
    def is_earned(self) -> bool:
        return self.count >= self.needed


@dataclass(frozen=True, slots=True)
class Collection:
    """Everything is listed, won or not, so that the home can keep a place for it."""

    shelves: tuple[Shelf, ...] = ()
    keepsakes: tuple[Keepsake, ...] = ()
    memories: tuple[Memory, ...] = ()
    achievements: tuple[Achievement, ...] = ()
    deeds: Mapping[str, int] = field(default_factory=dict)  # Counts that only ever rise.

    @property
    def finished_chapters(self) -> int:
        return sum(shelf.is_full for shelf in self.shelves)
