"""Twists in the floor and the air: ice, wax, gusts, belts and a turntable."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.dirt import LAYERS
from scripts.rules.purr_clean.events import Event
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.site import Site
from scripts.rules.purr_clean.twists.base import Figure, Play, Twist
from scripts.rules.purr_clean.vectors import direction, moved

BELT_SPEED = 2.0
BELT_WIDTH = 2.0
TURNTABLE_SPEED = 0.6
"""Radians a second. The shader of their arrows has the same three numbers."""

_SLIPPERY_GRIP = 0.27
_GUST_TICKS = 360


@dataclass(frozen=True, slots=True)
class Slippery(Twist):
    only_where_clean: bool = False

    def begin(self, site: Site) -> Play:
        play = _Wax(site) if self.only_where_clean else Play(site)
        play.grip = _SLIPPERY_GRIP
        return play


class _Wax(Play):
    def advance(self, events: Sequence[Event]) -> list[Event]:
        body = self.site.body
        # The floor under the wheels is always clean, so what counts is the floor just ahead.
        ahead = grid.cell_at(moved(body.spot, direction((0, 0), body.velocity), 1.4))
        self.grip = 1.0 if LAYERS[self.site.dirt.dust[ahead]] else _SLIPPERY_GRIP
        return []


@dataclass(frozen=True, slots=True)
class Wind(Twist):
    velocity: Point
    """What the strongest gust adds to the vacuum's own."""

    def begin(self, site: Site) -> Play:
        return _Gusts(self, site)


class _Gusts(Play):
    def __init__(self, twist: Wind, site: Site) -> None:
        super().__init__(site)
        self._velocity = twist.velocity
        self._streaks = self.show(Figure("gusts", (0, 0), end=direction((0, 0), twist.velocity)))
        self._tick = 0

    def advance(self, events: Sequence[Event]) -> list[Event]:
        """Gusts swell and die down, with a calm between them."""
        self._tick += 1
        strength = max(1 - abs(self._tick % _GUST_TICKS / _GUST_TICKS - 0.5) * 2.6, 0)
        self.wind = moved((0, 0), self._velocity, strength)
        self._streaks.is_shown = strength > 0.1
        return []


@dataclass(frozen=True, slots=True)
class Belts(Twist):
    """Each carries the vacuum from its first point to its second."""

    belts: tuple[tuple[Point, Point], ...]

    def begin(self, site: Site) -> Play:
        return _Conveying(self, site)


class _Conveying(Play):
    def __init__(self, twist: Belts, site: Site) -> None:
        super().__init__(site)
        self._belts = [
            (start, direction(start, end), dist(start, end)) for start, end in twist.belts
        ]
        for start, end in twist.belts:
            self.show(Figure("belt", start, BELT_WIDTH, end=end))

    def advance(self, events: Sequence[Event]) -> list[Event]:
        body = self.site.body
        self.drift = (0.0, 0.0)
        for start, way, length in self._belts if body.ground == 0 else ():
            x, z = moved(body.spot, start, -1)
            along = x * way[0] + z * way[1]
            if 0 <= along <= length and abs(x * way[1] - z * way[0]) <= BELT_WIDTH / 2:
                self.drift = moved((0, 0), way, BELT_SPEED)
        return []


@dataclass(frozen=True, slots=True)
class Turntable(Twist):
    centre: Point
    radius: float

    def begin(self, site: Site) -> Play:
        return _Spinning(self, site)


class _Spinning(Play):
    def __init__(self, twist: Turntable, site: Site) -> None:
        super().__init__(site)
        self._disc = self.show(Figure("turntable", twist.centre, twist.radius))

    def advance(self, events: Sequence[Event]) -> list[Event]:
        x, z = moved(self.site.body.spot, self._disc.spot, -1)
        is_on = self.site.is_vacuum_at(self._disc.spot, self._disc.size)
        self.drift = (-z * TURNTABLE_SPEED, x * TURNTABLE_SPEED) if is_on else (0.0, 0.0)
        return []
