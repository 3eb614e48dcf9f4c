"""Brimming cups that ride on the cat's head, and slop over at a sharp turn or a bump."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.site import Site
from scripts.rules.purr_clean.stains import Stain, patch
from scripts.rules.purr_clean.twists.base import Errand, Figure, Play, Twist
from scripts.rules.purr_clean.twists.chore import Chore, Script, Spread

_REACH = 1.3
_ON_THE_HEAD = 2.0
_TICKS_OF_SLOSH = 22
_SHARPEST_SWERVE = 1.2
"""As a share of the top speed. Starting and stopping stay under it, and so does any slow turn."""
_TICKS_BETWEEN_SLOPS = 60
_JOLTS = (Happening.BUMPED, Happening.LANDED)
_GUESTS = ("runners/duck", "runners/hedgehog", "runners/kitten", "runners/crab")


@dataclass(frozen=True, slots=True)
class Orders(Twist):
    """Each guest waits in the middle of a patch, and leaves that dirt once served."""

    script: Script
    counter: Point
    guests: tuple[Stain, ...]
    drink: Kind = Kind.COCOA

    @property
    def stains(self) -> tuple[Stain, ...]:
        return self.guests

    def begin(self, site: Site) -> Play:
        return _Service(self, site)


class _Service(Chore):
    def __init__(self, twist: Orders, site: Site) -> None:
        super().__init__(site, twist.script, [site.dirt.weigh(stain) for stain in twist.guests])
        self._twist = twist
        self._counter = site.clear_spot(twist.counter)
        self._cup = self.show(Figure("markers/cup", self._counter, is_shown=False))
        self._ring = self.show(Figure("ring", self._counter, _REACH, is_shown=False))
        self._guests = [self.show(Figure(look, (0, 0), 1.3, is_shown=False)) for look in _GUESTS]
        self._velocities: deque[Point] = deque(maxlen=_TICKS_OF_SLOSH)
        self._is_carried = False
        self._steady_tick = 0
        self.gauge = 0.0

    def start_turn(self) -> Point:
        self._guest = self._guests[self.turn % len(self._guests)]
        self._guest.spot = self.site.clear_spot(self._twist.guests[self.turn].points[0])
        self._cup.spot = self._ring.spot = self._counter
        self._cup.height = 0.0
        self._cup.is_shown = self._ring.is_shown = self._guest.is_shown = True
        return self._counter

    def play_turn(self, events: Sequence[Event]) -> list[Event]:
        body = self.site.body
        has_arrived = self.site.is_vacuum_at(self._ring.spot, _REACH)
        if not self._is_carried:
            if not has_arrived:
                return []
            self._is_carried = self.calls_for_care = True
            self._ring.spot = self._guest.spot
            self._velocities.clear()
            self._steady_tick = self.tick + _TICKS_BETWEEN_SLOPS
            return [Event(Happening.PICKED_UP, body.spot)]
        self._cup.spot = body.spot
        self._cup.height = min(self._cup.height + 0.2, body.height + _ON_THE_HEAD)
        if not has_arrived:
            return self._slosh(is_jolted=any(event.what in _JOLTS for event in events))
        self._is_carried = self.calls_for_care = False
        self._cup.is_shown = self._ring.is_shown = self._guest.is_shown = False
        self.gauge = 0.0
        self.spreads.append(Spread(self._twist.guests[self.turn], self.site.dirt, 60))
        return [Event(Happening.DELIVERED, body.spot), self.end_turn(self._guest.spot)]

    def turn_errand(self) -> Errand:
        was_carried = self._is_carried
        return Errand(
            lambda: self._ring.spot,
            lambda: self._is_carried != was_carried,
            keeps_level=was_carried,
        )

    def _slosh(self, is_jolted: bool) -> list[Event]:
        body = self.site.body
        self._velocities.append(body.velocity)
        swerve = dist(body.velocity, self._velocities[0]) / self.site.handling.speed
        self.gauge = min(swerve / _SHARPEST_SWERVE, 1.0)
        if self.tick < self._steady_tick or not (is_jolted or swerve > _SHARPEST_SWERVE):
            return []
        self._steady_tick = self.tick + _TICKS_BETWEEN_SLOPS
        self.spreads.append(Spread(patch(self._twist.drink, *body.spot, 1.1), self.site.dirt, 20))
        return [Event(Happening.SLOPPED, body.spot)]
