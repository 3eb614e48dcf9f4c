"""Which place the player is in and what is cleaned there, as part of the saved progress.

Each move names the tour that the player saw. It does nothing once the progress has moved on, so a
double-click or a second running copy can neither skip a room nor be paid twice.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from scripts.rules.fields import Field
from scripts.rules.json_file import Json
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean.places import PLACES, Place

COINS_PER_MESS = 5
_SECTION = "purr_clean"
_LAPS = 2**31


@dataclass(frozen=True, slots=True)
class Tour:
    """Laps, rooms and pieces of mess all count from 0."""

    lap: int = 0
    room: int = 0
    cleaned: frozenset[int] = frozenset()

    @property
    def place(self) -> Place:
        return PLACES[self.room]

    @property
    def total(self) -> int:
        return len(self.place.mess)

    @property
    def is_clean(self) -> bool:
        return len(self.cleaned) == self.total

    def is_same_visit(self, other: "Tour") -> bool:
        return (self.lap, self.room) == (other.lap, other.room)

    def to_json(self) -> dict[str, Json]:
        return {"lap": self.lap, "room": self.room, "cleaned": sorted(self.cleaned)}

    @staticmethod
    def from_json(data: Mapping[str, Json]) -> "Tour":
        section = Field(data, _SECTION)
        lap = section.member("lap", 0).integer(0, _LAPS - 1)
        room = section.member("room", 0).integer(0, len(PLACES) - 1)
        last = len(PLACES[room].mess) - 1
        cleaned = section.member("cleaned", []).items()
        return Tour(lap, room, frozenset(mess.integer(0, last) for mess in cleaned))


def damage(progress: Progress) -> str | None:
    """Why the saved tour cannot be read, if it cannot."""
    try:
        Tour.from_json(progress.section(_SECTION))
    except ValueError as error:
        return str(error)
    return None


def current(progress: Progress) -> Tour:
    """The saved tour. A damaged one starts over, which leaves the wallet as it is."""
    try:
        return Tour.from_json(progress.section(_SECTION))
    except ValueError:
        return Tour()


def clean(progress: Progress, seen: Tour, mess: int) -> Progress:
    tour = current(progress)
    if not tour.is_same_visit(seen) or mess in tour.cleaned or not 0 <= mess < tour.total:
        return progress
    return _saved(progress, replace(tour, cleaned=tour.cleaned | {mess})).earn(COINS_PER_MESS)


def advance(progress: Progress, seen: Tour) -> Progress:
    """Leave a clean place for the next one; after the supermarket, that is home."""
    tour = current(progress)
    if not (tour.is_same_visit(seen) and tour.is_clean):
        return progress
    return visit(progress, (tour.room + 1) % len(PLACES))


def visit(progress: Progress, room: int) -> Progress:
    """Go straight to a place. Going back starts a new lap, so no mess ever pays twice."""
    if not 0 <= room < len(PLACES):
        raise ValueError(f"the rooms count from 0 to {len(PLACES) - 1}, so there is no {room}")
    tour = current(progress)
    if room == tour.room:
        return progress
    return _saved(progress, Tour((tour.lap + (room < tour.room)) % _LAPS, room))


def _saved(progress: Progress, tour: Tour) -> Progress:
    return progress.with_section(_SECTION, tour.to_json())
