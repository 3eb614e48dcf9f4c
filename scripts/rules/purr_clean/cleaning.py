"""One room being cleaned, a tick at a time. The game and the tests' bot play through this."""

from collections.abc import Collection

from scripts.rules.handling import Handling
from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.discoveries import Discoveries
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.job import Job
from scripts.rules.purr_clean.layout import Layout
from scripts.rules.purr_clean.site import Site
from scripts.rules.purr_clean.stains import patch
from scripts.rules.purr_clean.tally import Tally
from scripts.rules.purr_clean.vectors import moved

CREEPING_SPEED = 2.3

_LAST_SHARE = 0.008
_START_RADIUS = 1.3
_PUFF_RADIUS = 1.5
_SURPRISE_RADIUS = 2.8


class Cleaning(Site):
    def __init__(
        self, job: Job, layout: Layout, handling: Handling, found: Collection[str] = ()
    ) -> None:
        """`found` holds the keepsakes that the player already has."""
        super().__init__(layout, handling)
        self.job = job
        beneath = (patch(Kind.CRUMBS, *one.spot, one.radius + 0.1) for one in layout.pushables)
        self.stains = (*job.stains, *beneath)
        for stain in self.stains:
            self.dirt.lay(stain.amounts.items(), stain.kind)
        self.dirt.blow_clean(layout.start, _START_RADIUS)
        self.dirt.shine = bytearray(grid.CELLS)
        self.plays = [twist.begin(self) for twist in job.twists]
        self.discoveries = Discoveries(layout, found)
        self.tally = Tally(layout.start)
        self._total = max(self.dirt.left + self.dirt_to_come, 1)
        self._last_specks = self.dirt.left * _LAST_SHARE
        self._has_started = False

    @property
    def dirt_to_come(self) -> int:
        return sum([play.to_come for play in self.plays])

    @property
    def cleanliness(self) -> float:
        """From 0 to 1. Dirt that is still to come counts, so that a chore never sets it back."""
        return max(1 - (self.dirt.left + self.dirt_to_come) / self._total, 0.0)

    @property
    def is_spotless(self) -> bool:
        return self.dirt.left == 0 and self.dirt_to_come == 0

    @property
    def is_goal_met(self) -> bool:
        goal = self.job.goal
        return goal is not None and goal.is_met_by(self.tally.counts[goal.measure])

    @property
    def grip(self) -> float:
        return self.handling.turning * min([play.grip for play in self.plays], default=1.0)

    @property
    def drift(self) -> Point:
        """The velocity at which the floor carries the vacuum."""
        drift = (0.0, 0.0)
        for play in self.plays:
            drift = moved(drift, play.drift)
        return drift

    @property
    def darkness(self) -> float:
        """From 0 to 1. The lights come back on when a dark room is spotless."""
        darkness = max([play.darkness for play in self.plays], default=0.0)
        return 0.0 if darkness and self.is_spotless else darkness

    def step(self, wish: Point, creeps: bool = False) -> list[Event]:
        """`wish` is a direction in the world's x and z, up to 1 long."""
        was_spotless = self.is_spotless
        self.dirt.fade_shine()
        self.brush.lifted = 0
        # Nothing changes until the player sets off, so a resumed room is just as it was left.
        self._has_started = self._has_started or wish != (0, 0)
        events = self._drive(wish, creeps)
        if not self._has_started:
            return events
        if not any(play.stops_brush for play in self.plays):
            events += self.brush.sweep(self.body, self.handling)
        for play in self.plays:
            events += play.advance(events)
        events += self.discoveries.search(self.body, self.things, self.handling.senses_keepsakes)
        for event in events:
            if event.what is Happening.SURPRISED:
                self.dirt.blow_clean(event.spot, _SURPRISE_RADIUS)
            elif event.what is Happening.LANDED and self.handling.lands_with_a_puff:
                self.dirt.blow_clean(event.spot, _PUFF_RADIUS)
        if not was_spotless:
            self.tally.record(self.body.spot, events)
            if self.dirt.left <= self._last_specks and self.dirt_to_come == 0:
                self.dirt.wipe_all()
                self.brush.dry_wheels()
                events.append(Event(Happening.SPOTLESS, self.body.spot))
        return events

    def _drive(self, wish: Point, creeps: bool) -> list[Event]:
        body = self.body
        speed = CREEPING_SPEED if creeps else self.handling.speed
        sail = 0.0 if creeps else wish[0] * wish[0] + wish[1] * wish[1]
        carried = self.drift
        for play in self.plays:
            speed *= play.pace
            carried = moved(carried, play.wind, sail)
        happenings = body.move(moved(carried, wish, speed), self.grip, self.handling.hop)
        events = [Event(what, body.spot) for what in happenings]
        for thing in self.things:
            if thing.give_way(body, self.things):
                events.append(Event(Happening.PUSHED, thing.spot))
        return events
