"""Little ones who fall in behind the vacuum, and must be led home at their own pace."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.body import TICK
from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.site import Site
from scripts.rules.purr_clean.twists.base import Errand, Figure, Play, Twist
from scripts.rules.purr_clean.twists.chore import Chore, Script
from scripts.rules.purr_clean.vectors import direction, moved

HOME_REACH = 2.3

_MEETING_REACH = 1.4
_WADDLING_SPEED = 3.1
_ELBOW_ROOM = 1.05
_STRIDE = 0.25
_STRIDES_APART = 4
_FARTHEST_BEHIND = 3.6
_TICKS_PER_ARRIVAL = 12
_TRACKS_PER_LAYER = 440


@dataclass(frozen=True, slots=True)
class Followers(Twist):
    """In each turn a brood waits at its spots. Its members take the `looks` in order."""

    script: Script
    looks: tuple[str, ...]
    home: Point
    broods: tuple[tuple[Point, ...], ...]
    tracks: Kind

    def begin(self, site: Site) -> Play:
        return _Parade(self, site)


class _Parade(Chore):
    def __init__(self, twist: Followers, site: Site) -> None:
        allowance = _TRACKS_PER_LAYER * twist.tracks.layers
        super().__init__(site, twist.script, [allowance] * len(twist.broods))
        self._twist = twist
        self._members = [
            self.show(
                Figure(twist.looks[index % len(twist.looks)], twist.home, 1.15, is_shown=False)
            )
            for index in range(max(map(len, twist.broods)))
        ]
        self._ring = self.show(Figure("ring", twist.home, HOME_REACH, is_shown=False))
        self._waiting: list[Figure] = []
        self._line: list[Figure] = []
        self._is_home = False
        # The vacuum's latest spots, the newest first.
        self._trail: deque[Point] = deque(maxlen=_STRIDES_APART * (len(self._members) + 1) + 1)
        self.strews.append(twist.tracks)

    def start_turn(self) -> Point:
        for member, spot in zip(self._members, self._twist.broods[self.turn], strict=False):
            member.spot = self.site.clear_spot(spot)
            member.is_shown = True
            self._waiting.append(member)
        self._trail.clear()
        self._ring.is_shown = True
        return self._waiting[0].spot

    def play_turn(self, events: Sequence[Event]) -> list[Event]:
        spot = self.site.body.spot
        if not self._trail or dist(self._trail[0], spot) > _STRIDE:
            self._trail.appendleft(spot)
        is_in_ring = self.site.is_vacuum_at(self._ring.spot, HOME_REACH)
        self._is_home = bool(self._line) and (self._is_home or is_in_ring)
        happened = self._meet() + self._walk()
        if self._is_home and self.tick % _TICKS_PER_ARRIVAL == 0:
            member = self._line.pop(0)
            member.is_shown = False
            happened.append(Event(Happening.DELIVERED, member.spot))
            if not (self._line or self._waiting):
                self._ring.is_shown = False
                happened.append(self.end_turn(self._ring.spot))
        self.calls_for_care = bool(self._line) and dist(self._line[0].spot, spot) > 2.2
        return happened

    def turn_errand(self) -> Errand:
        if not self._waiting:
            return Errand(lambda: self._ring.spot, lambda: bool(self._waiting) or not self.is_on)
        member = min(self._waiting, key=lambda one: dist(one.spot, self.site.body.spot))
        return Errand(lambda: member.spot, lambda: all(one is not member for one in self._waiting))

    def _meet(self) -> list[Event]:
        met = [one for one in self._waiting if self.site.is_vacuum_at(one.spot, _MEETING_REACH)]
        self._waiting = [one for one in self._waiting if one not in met]
        self._line += met
        return [Event(Happening.BOOPED, member.spot) for member in met]

    def _walk(self) -> list[Event]:
        if not self._line:
            return []
        first = self._line[0]
        vacuum = self.site.body.spot
        if not (self._is_home or self.site.is_vacuum_at(first.spot, _FARTHEST_BEHIND)):
            self._waiting += self._line
            self._line = []
            return [Event(Happening.LEFT_BEHIND, first.spot)]
        for place, member in enumerate(self._line):
            goal = self._trail[min(_STRIDES_APART * (place + 1) + 1, len(self._trail) - 1)]
            step = min(dist(member.spot, goal) * 0.15, _WADDLING_SPEED * TICK)
            member.spot = moved(member.spot, direction(member.spot, goal), step)
            if (overlap := _ELBOW_ROOM - dist(member.spot, vacuum)) > 0:
                member.spot = moved(member.spot, direction(vacuum, member.spot), overlap)
            member.height = self.site.terrain.heights[grid.cell_at(member.spot)]
        self.leave_track(self._twist.tracks, self._line[-1].spot)
        return []
