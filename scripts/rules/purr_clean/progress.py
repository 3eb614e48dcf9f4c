"""Which place the player is in, what is cleaned there, and what cleaning pays."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from scripts.rules.outcome import Refusal
from scripts.rules.purr_clean.places import PLACES, Place

COINS_PER_MESS = 5


class Reason(Enum):
    NO_SUCH_MESS = auto()
    ALREADY_CLEANED = auto()
    STILL_MESSY = auto()
    NO_SUCH_PLACE = auto()


@dataclass(frozen=True, slots=True)
class Progress:
    """Laps, places and pieces of mess all count from 0."""

    lap: int = 0
    place: int = 0
    cleaned: frozenset[int] = frozenset()

    @property
    def location(self) -> Place:
        return PLACES[self.place]

    @property
    def total(self) -> int:
        return len(self.location.mess)

    @property
    def is_clean(self) -> bool:
        return len(self.cleaned) == self.total

    def to_json(self) -> dict[str, object]:
        return {"lap": self.lap, "place": self.place, "cleaned": sorted(self.cleaned)}

    @classmethod
    def from_json(cls, data: object) -> "Progress":
        if not isinstance(data, dict):
            raise ValueError("Purr Clean's section must be an object")
        lap = _index(data.get("lap", 0), 2**53, "lap")
        place = _index(data.get("place", 0), len(PLACES), "place")
        cleaned = data.get("cleaned", [])
        if not isinstance(cleaned, list):
            raise ValueError('"cleaned" must be a list')
        total = len(PLACES[place].mess)
        return cls(lap, place, frozenset(_index(mess, total, "cleaned") for mess in cleaned))


@dataclass(frozen=True, slots=True)
class Cleanup:
    """The progress after a pickup, and the coins that it earned."""

    progress: Progress
    reward: int


def clean(progress: Progress, mess: int) -> Cleanup | Refusal[Reason]:
    if not 0 <= mess < progress.total:
        return Refusal(Reason.NO_SUCH_MESS)
    if mess in progress.cleaned:
        return Refusal(Reason.ALREADY_CLEANED)
    return Cleanup(replace(progress, cleaned=progress.cleaned | {mess}), COINS_PER_MESS)


def advance(progress: Progress) -> Progress | Refusal[Reason]:
    """Leave a clean place for the next one; after the supermarket, that is home."""
    if not progress.is_clean:
        return Refusal(Reason.STILL_MESSY)
    return visit(progress, (progress.place + 1) % len(PLACES))


def visit(progress: Progress, place: int) -> Progress | Refusal[Reason]:
    """Go straight to a place. Going back starts a new lap, so no mess ever pays twice."""
    if not 0 <= place < len(PLACES):
        return Refusal(Reason.NO_SUCH_PLACE)
    if place == progress.place:
        return progress
    return Progress(progress.lap + (place < progress.place), place)


def _index(value: object, limit: int, field: str) -> int:
    if type(value) is not int or not 0 <= value < limit:
        raise ValueError(f'"{field}" takes whole numbers from 0 to {limit - 1}')
    return value
