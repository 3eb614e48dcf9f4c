"""Rings onto which something light must be pushed, such as a bucket under a leak."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist, inf

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.site import Site
from scripts.rules.purr_clean.stains import Stain
from scripts.rules.purr_clean.twists.base import Errand, Figure, Play, Twist
from scripts.rules.purr_clean.twists.chore import Chore, Script, Spread

_REACH = 1.1
_LEAKING_TICKS = 420
_TICKS_OF_PATIENCE = 240
_TRACKS_PER_LAYER = 160


@dataclass(frozen=True, slots=True)
class Rings(Twist):
    """Each ring lies in the middle of a patch, which a thing leaves as it settles there.

    The patch of a leak grows from the start of its turn instead.
    """

    script: Script
    patches: tuple[Stain, ...]
    tracks: Kind | None = None
    """What the things shed as they slide."""
    leaks: bool = False

    @property
    def stains(self) -> tuple[Stain, ...]:
        return self.patches

    def begin(self, site: Site) -> Play:
        return _Shunting(self, site)


class _Shunting(Chore):
    def __init__(self, twist: Rings, site: Site) -> None:
        if not site.things:
            raise ValueError("a job with rings needs something light to push onto them")
        tracks = _TRACKS_PER_LAYER * twist.tracks.layers if twist.tracks else 0
        super().__init__(site, twist.script, [site.dirt.weigh(p) + tracks for p in twist.patches])
        self._twist = twist
        self._ring = self.show(Figure("ring", (0, 0), _REACH, is_shown=False))
        self._drips = self.show(Figure("drips", (0, 0), is_shown=False))
        self.strews += [twist.tracks] if twist.tracks else []

    def start_turn(self) -> Point:
        self._ring.spot = self._drips.spot = self._twist.patches[self.turn].points[0]
        self._ring.is_shown = True
        self._drips.is_shown = self._twist.leaks
        self._last_spots = [thing.spot for thing in self.site.things]
        self._closest = inf
        self._fruitless_ticks = 0
        if self._twist.leaks:
            self._spread(_LEAKING_TICKS)
        return self._ring.spot

    def play_turn(self, events: Sequence[Event]) -> list[Event]:
        things = self.site.things
        ring = self._ring.spot
        for thing, before in zip(things, self._last_spots, strict=True):
            if thing.spot == before:
                continue
            if self._twist.tracks:
                self.leave_track(self._twist.tracks, before)
            if thing.is_cornered(ring) and self.site.is_vacuum_at(thing.spot, thing.radius + 0.8):
                thing.jump_clear(self.site.body.spot, things, towards=ring)
        self._lend_a_paw()
        self._last_spots = [thing.spot for thing in things]
        if all(dist(spot, ring) > _REACH for spot in self._last_spots):
            return []
        self._ring.is_shown = self._drips.is_shown = False
        self.spreads.clear()
        if not self._twist.leaks:
            self._spread(50)
        return [Event(Happening.DELIVERED, self._ring.spot), self.end_turn(self._ring.spot)]

    def turn_errand(self) -> Errand:
        ring = self._ring.spot
        thing = min(self.site.things, key=lambda thing: dist(thing.spot, ring))
        return Errand(lambda: ring, lambda: not self.is_on, pushes=thing)

    def _lend_a_paw(self) -> None:
        """When pushing has got nowhere for a while, the cat bats the thing towards the ring."""
        ring = self._ring.spot
        thing = min(self.site.things, key=lambda thing: dist(thing.spot, ring))
        if (gap := dist(thing.spot, ring)) < self._closest - 0.5:
            self._closest = gap
            self._fruitless_ticks = 0
        self._fruitless_ticks += (
            self.site.is_vacuum_at(thing.spot, 2.6) and self.site.body.speed > 0
        )
        if self._fruitless_ticks > _TICKS_OF_PATIENCE:
            self._fruitless_ticks = 0
            thing.jump_clear(self.site.body.spot, self.site.things, towards=ring)

    def _spread(self, ticks: int) -> None:
        self.spreads.append(Spread(self._twist.patches[self.turn], self.site.dirt, ticks))
