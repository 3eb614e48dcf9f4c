"""A dog who wakes when the vacuum rushes by, and shakes himself."""

from collections.abc import Sequence
from dataclasses import dataclass

from scripts.rules.purr_clean.brush import SLOW_SPEED
from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.site import Site
from scripts.rules.purr_clean.stains import patch
from scripts.rules.purr_clean.twists.base import Figure, Play, Twist
from scripts.rules.purr_clean.twists.chore import Spread

EARSHOT = 3.2

_TICKS_AWAKE = 240
_MOST_SHAKES = 3


@dataclass(frozen=True, slots=True)
class Sleeper(Twist):
    spot: Point

    def begin(self, site: Site) -> Play:
        return _Dozing(self, site)


class _Dozing(Play):
    def __init__(self, twist: Sleeper, site: Site) -> None:
        super().__init__(site)
        self._spot = self.show(Figure("ring", twist.spot, EARSHOT)).spot
        self.stains.append(patch(Kind.FEATHERS, *twist.spot, EARSHOT - 0.8))
        self._fur: Spread | None = None
        self._shakes = 0
        self._awake_for = 0

    def advance(self, events: Sequence[Event]) -> list[Event]:
        site = self.site
        self.calls_for_care = site.is_vacuum_at(self._spot, EARSHOT + 0.7)
        self._awake_for -= 1
        if self._fur is not None and not self._fur.is_over:
            self._fur.advance()
        if site.body.speed <= SLOW_SPEED or not site.is_vacuum_at(self._spot, EARSHOT):
            return []
        was_asleep = self._awake_for <= 0
        self._awake_for = _TICKS_AWAKE
        # He soon has no more fur to shed, so that a player in a hurry can still finish.
        if was_asleep and self._shakes < _MOST_SHAKES and site.dirt.left:
            self._shakes += 1
            self._fur = Spread(self.stains[0], site.dirt, 30)
        return [Event(Happening.WOKE, self._spot)] if was_asleep else []
