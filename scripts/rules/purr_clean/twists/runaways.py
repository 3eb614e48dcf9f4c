"""Creatures that flee from the vacuum and leave tracks, until it corners them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

from scripts.rules.prng import Prng
from scripts.rules.purr_clean.body import TICK
from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.site import Site
from scripts.rules.purr_clean.twists.base import Errand, Figure, Play, Twist
from scripts.rules.purr_clean.twists.chore import Chore, Script
from scripts.rules.purr_clean.vectors import direction, moved

_WAYS = tuple(
    direction((0, 0), (x, z))
    for x in range(-2, 3)
    for z in range(-2, 3)
    if max(abs(x), abs(z)) == 2
)
_CATCH_REACH = 1.25
_ALARM_REACH = 3.6
_STROLLING_SPEED = 1.2
_FLEEING_SPEED = 3.8
_BOLTING_SPEED = 6.5
_BOLTING_TICKS = 100
_TICKS_TO_TIRE = 1200
_TICKS_PER_CHOICE = 24
_TRACKS_PER_LAYER = 560


@dataclass(frozen=True, slots=True)
class Runaways(Twist):
    """One comes out of each den in turn, leaving the next of the `tracks`."""

    script: Script
    look: str
    dens: tuple[Point, ...]
    tracks: tuple[Kind, ...]
    catches: int = 3
    """Until the last catch, it only squeaks and bolts."""

    def begin(self, site: Site) -> Play:
        return _Chase(self, site)


class _Chase(Chore):
    def __init__(self, twist: Runaways, site: Site) -> None:
        self._tracks = [twist.tracks[turn % len(twist.tracks)] for turn in range(len(twist.dens))]
        super().__init__(site, twist.script, [_TRACKS_PER_LAYER * k.layers for k in self._tracks])
        self._twist = twist
        self._runner = self.show(Figure(twist.look, twist.dens[0], 1.4, is_shown=False))
        self.strews += twist.tracks

    def start_turn(self) -> Point:
        self._runner.spot = self.site.clear_spot(self._twist.dens[self.turn])
        self._runner.is_shown = True
        self._prng = Prng(self.turn)
        self._way: Point = (0.0, 0.0)
        self._catches = 0
        self._bolts_until = _BOLTING_TICKS
        return self._runner.spot

    def play_turn(self, events: Sequence[Event]) -> list[Event]:
        runner = self._runner
        gap = dist(runner.spot, self.site.body.spot)
        if self.tick < self._bolts_until:
            self._run(_BOLTING_SPEED)
        elif gap > _ALARM_REACH:
            self._run(_STROLLING_SPEED)
        elif gap > _CATCH_REACH:
            # It tires, so that even the slowest hands catch it in the end.
            self._run(_FLEEING_SPEED * (1 - 0.6 * min(self.tick / _TICKS_TO_TIRE, 1)))
        else:
            self._catches += 1
            self._bolts_until = self.tick + _BOLTING_TICKS
            booped = Event(Happening.BOOPED, runner.spot)
            if self._catches < self._twist.catches:
                return [booped]
            runner.is_shown = False
            return [booped, self.end_turn(runner.spot)]
        return []

    def turn_errand(self) -> Errand:
        return Errand(lambda: self._runner.spot, lambda: not self.is_on)

    def _run(self, speed: float) -> None:
        spot = self._runner.spot
        is_bare = self.site.terrain.is_bare
        if self.tick % _TICKS_PER_CHOICE == 1 or not is_bare(moved(spot, self._way, 0.3)):
            self._way = max(_WAYS, key=self._appeal)
        if is_bare(step := moved(spot, self._way, speed * TICK)):
            self._runner.spot = step
        self.leave_track(self._tracks[self.turn], spot)

    def _appeal(self, way: Point) -> float:
        """It likes open floor, away from the vacuum, and to keep going as it was."""
        spot = self._runner.spot
        room = 0.0
        while room < 2.4 and self.site.terrain.is_bare(moved(spot, way, room + 0.4)):
            room += 0.4
        gap = min(dist(moved(spot, way, 1.2), self.site.body.spot), _ALARM_REACH + 1)
        onward = way[0] * self._way[0] + way[1] * self._way[1]
        return (room or -9) + gap + 0.6 * onward + self._prng.uniform(0, 0.8)
