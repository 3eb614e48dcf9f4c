"""Dirt that arrives when the floor is nearly clean, all at once or behind a visitor."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from scripts.rules.purr_clean.body import TICK
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import FloorPlan, Point
from scripts.rules.purr_clean.site import Site
from scripts.rules.purr_clean.stains import Stain
from scripts.rules.purr_clean.twists.base import Errand, Figure, Play, Twist
from scripts.rules.purr_clean.twists.chore import Chore, Script, Spread

_WALKING_SPEED = 2.4
_BURST_TICKS = 100
_HEAD_START_TICKS = 30
_BOOP_REACH = 1.4
_TICKS_BETWEEN_BOOPS = 150


@dataclass(frozen=True, slots=True)
class Wave:
    news: str
    stains: tuple[Stain, ...]
    visitor: str = ""
    """A look that leaves the first stain behind it, finding its way round the furniture."""


@dataclass(frozen=True, slots=True)
class Waves(Twist):
    waves: tuple[Wave, ...]

    @property
    def stains(self) -> tuple[Stain, ...]:
        return tuple(stain for wave in self.waves for stain in wave.stains[bool(wave.visitor) :])

    def begin(self, site: Site) -> Play:
        return _Arrivals(self, site)


class _Arrivals(Chore):
    def __init__(self, twist: Waves, site: Site) -> None:
        self._waves = [_round_furniture(wave, site.open_floor) for wave in twist.waves]
        script = Script("", tuple(wave.news for wave in self._waves))
        super().__init__(site, script, [sum(map(site.dirt.weigh, w.stains)) for w in self._waves])
        self._visitors = {
            look: self.show(Figure(look, (0, 0), 1.4, is_shown=False))
            for look in dict.fromkeys(wave.visitor for wave in self._waves if wave.visitor)
        }
        self._visitor: Figure | None = None
        self._path: list[Point] = []
        self.stains += [wave.stains[0] for wave in self._waves if wave.visitor]

    def share_left_at(self, progress: float) -> float:
        return 0.08

    def start_turn(self) -> Point:
        wave = self._waves[self.turn]
        self._visitor = self._visitors.get(wave.visitor)
        self._path = wave.stains[0].steps(_WALKING_SPEED * TICK) if self._visitor else []
        self._next_boop_tick = 0
        return wave.stains[0].points[0]

    def play_turn(self, events: Sequence[Event]) -> list[Event]:
        stains = self._waves[self.turn].stains
        visitor = self._visitor
        ticks = max(len(self._path), _BURST_TICKS)
        if self.tick == _HEAD_START_TICKS:
            self.spreads += [Spread(stain, self.site.dirt, ticks) for stain in stains]
        if visitor is not None:
            visitor.is_shown = self.tick < len(self._path)
        if self.tick >= ticks:
            self.is_on = False
        if visitor is None or not visitor.is_shown:
            return []
        visitor.spot = self._path[self.tick]
        if self.tick < self._next_boop_tick or not self.site.is_vacuum_at(
            visitor.spot, _BOOP_REACH
        ):
            return []
        self._next_boop_tick = self.tick + _TICKS_BETWEEN_BOOPS
        return [Event(Happening.BOOPED, visitor.spot)]

    def turn_errand(self) -> None:
        return None

    def errand_for_goal(self) -> Errand | None:
        visitor = self._visitor
        if visitor is None or not visitor.is_shown or self.tick < self._next_boop_tick:
            return None
        return Errand(
            lambda: visitor.spot, lambda: not visitor.is_shown or self.tick < self._next_boop_tick
        )


def _round_furniture(wave: Wave, plan: FloorPlan) -> Wave:
    if not wave.visitor:
        return wave
    stops = [plan.route(point, point)[-1] for point in wave.stains[0].points]
    points = stops[:1]
    for start, goal in pairwise(stops):
        points += plan.route(start, goal)
    return replace(wave, stains=(replace(wave.stains[0], points=tuple(points)), *wave.stains[1:]))
