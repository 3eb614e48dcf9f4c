"""Things that burst: floating ones at a hop, and springy ones when they have been rammed."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.site import Site
from scripts.rules.purr_clean.stains import Stain
from scripts.rules.purr_clean.twists.base import Errand, Figure, Play, Twist
from scripts.rules.purr_clean.twists.chore import Chore, Script, Spread
from scripts.rules.purr_clean.vectors import direction

_REACH = 1.35
_CEILING = 5.0
_FLOATING_HEIGHT = 2.2
_SINKING_PER_TICK = 0.04
_HEIGHT_TO_POP = 0.65
_BOUNCING_SPEED = 10.0
_RAMS = 3


@dataclass(frozen=True, slots=True)
class _Targets(Twist):
    """Each turn brings one to each of its patches, which is what falls out of it."""

    script: Script
    look: str
    turns: tuple[tuple[Stain, ...], ...]
    size: float = 1.0

    @property
    def stains(self) -> tuple[Stain, ...]:
        return tuple(stain for turn in self.turns for stain in turn)


class Balloons(_Targets):
    """They sink from the ceiling, until a hop reaches them."""

    def begin(self, site: Site) -> Play:
        return _Popping(self, site)


class Bumpers(_Targets):
    """They stand on the floor, and each throws the vacuum back twice before it bursts."""

    def begin(self, site: Site) -> Play:
        return _Ramming(self, site)


class _Bursting(Chore):
    hops = False

    def __init__(self, twist: _Targets, site: Site) -> None:
        super().__init__(site, twist.script, [sum(map(site.dirt.weigh, t)) for t in twist.turns])
        self._twist = twist
        for _ in range(max(map(len, twist.turns))):
            self.show(Figure(twist.look, (0, 0), is_shown=False))
        self.fillings: dict[Figure, Stain] = {}

    def start_turn(self) -> Point:
        self.fillings = dict(zip(self.figures, self._twist.turns[self.turn], strict=False))
        for target, stain in self.fillings.items():
            target.spot = self.site.clear_spot(stain.points[0])
            target.size = self._twist.size
            target.height = _CEILING if self.hops else 0.0
            target.is_shown = True
        return self.figures[0].spot

    def turn_errand(self) -> Errand:
        target = min(self.fillings, key=lambda one: dist(one.spot, self.site.body.spot))
        return Errand(
            lambda: target.spot, lambda: not target.is_shown, self.hops, is_overhead=self.hops
        )

    def burst(self, target: Figure) -> list[Event]:
        target.is_shown = False
        self.spreads.append(Spread(self.fillings.pop(target), self.site.dirt, 30))
        burst = Event(Happening.BURST, target.spot)
        return [burst] if self.fillings else [burst, self.end_turn(target.spot)]


class _Popping(_Bursting):
    hops = True

    def play_turn(self, events: Sequence[Event]) -> list[Event]:
        body = self.site.body
        is_high = body.is_airborne and body.height > _HEIGHT_TO_POP
        for balloon in self.fillings:
            balloon.height = max(balloon.height - _SINKING_PER_TICK, _FLOATING_HEIGHT)
            is_near = self.site.is_vacuum_at(balloon.spot, _REACH)
            if is_high and is_near and balloon.height == _FLOATING_HEIGHT:
                return self.burst(balloon)
        return []


class _Ramming(_Bursting):
    def start_turn(self) -> Point:
        self._rams = dict.fromkeys(self.figures, 0)
        self._next_ram_tick = 0
        return super().start_turn()

    def play_turn(self, events: Sequence[Event]) -> list[Event]:
        body = self.site.body
        for bumper in self.fillings:
            if self.tick >= self._next_ram_tick and self.site.is_vacuum_at(bumper.spot, _REACH):
                self._next_ram_tick = self.tick + 12
                self._rams[bumper] += 1
                if self._rams[bumper] == _RAMS:
                    return self.burst(bumper)
                bumper.size *= 1.2
                x, z = direction(bumper.spot, body.spot)
                body.velocity = (x * _BOUNCING_SPEED, z * _BOUNCING_SPEED)
                return [Event(Happening.BOUNCED, bumper.spot)]
        return []
