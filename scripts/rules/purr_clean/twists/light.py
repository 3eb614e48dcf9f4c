"""A dark room with lanterns to light, and a spotlight that lends the brush its strength."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist

from scripts.rules.purr_clean.body import TICK
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.site import Site
from scripts.rules.purr_clean.twists.base import Errand, Figure, Play, Twist
from scripts.rules.purr_clean.vectors import direction, moved

_LANTERN_REACH = 1.3
_BEAM_RADIUS = 2.0
_BEAM_SPEED = 1.7


@dataclass(frozen=True, slots=True)
class Dark(Twist):
    """The vacuum has a lamp, and lights each lantern that it comes up to."""

    lanterns: tuple[Point, ...] = ()

    def begin(self, site: Site) -> Play:
        return _Night(self, site)


class _Night(Play):
    darkness = 1.0

    def __init__(self, twist: Dark, site: Site) -> None:
        super().__init__(site)
        spots = [site.clear_spot(spot) for spot in twist.lanterns]
        self._lanterns = [self.show(Figure("markers/lantern", spot)) for spot in spots]
        self._flames = [self.show(Figure("flame", spot, is_shown=False)) for spot in spots]

    def advance(self, events: Sequence[Event]) -> list[Event]:
        for flame in self._flames:
            if not flame.is_shown and self.site.is_vacuum_at(flame.spot, _LANTERN_REACH):
                flame.is_shown = True
                return [Event(Happening.LIT, flame.spot)]
        return []

    def save(self) -> list[int]:
        return [int(flame.is_shown) for flame in self._flames]

    def resume(self, saved: Sequence[int]) -> None:
        for flame, is_lit in zip(self._flames, saved, strict=True):
            flame.is_shown = is_lit > 0


@dataclass(frozen=True, slots=True)
class Spotlight(Twist):
    """It goes round and round these points. Inside it the brush is wider, and lifts all at once."""

    round: tuple[Point, ...]

    def begin(self, site: Site) -> Play:
        return _Beam(self, site)


class _Beam(Play):
    darkness = 0.75

    def __init__(self, twist: Spotlight, site: Site) -> None:
        super().__init__(site)
        self._legs = list(pairwise((*twist.round, twist.round[0])))
        self._beam = self.show(Figure("beam", twist.round[0], _BEAM_RADIUS))
        self._leg = 0
        self._ticks_inside = 0

    def advance(self, events: Sequence[Event]) -> list[Event]:
        beam = self._beam
        start, end = self._legs[self._leg]
        beam.spot = moved(beam.spot, direction(start, end), _BEAM_SPEED * TICK)
        if dist(start, beam.spot) >= dist(start, end):
            beam.spot = end
            self._leg = (self._leg + 1) % len(self._legs)
        self.site.brush.is_boosted = is_inside = self.site.is_vacuum_at(beam.spot, _BEAM_RADIUS)
        self._ticks_inside += is_inside
        is_a_second = is_inside and self._ticks_inside % 60 == 0
        return [Event(Happening.BASKED, beam.spot)] if is_a_second else []

    def errand_for_goal(self) -> Errand:
        enough = self._ticks_inside + 60
        return Errand(lambda: self._beam.spot, lambda: self._ticks_inside >= enough)
