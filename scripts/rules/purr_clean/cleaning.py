"""One room being cleaned, a tick at a time. The game and the bot both play through this."""

from collections.abc import Collection
from math import dist

from scripts.rules.handling import Handling
from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.body import Body
from scripts.rules.purr_clean.brush import Brush
from scripts.rules.purr_clean.dirt import Dirt
from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.discoveries import Discoveries
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.job import Job
from scripts.rules.purr_clean.layout import Layout
from scripts.rules.purr_clean.pushing import Thing
from scripts.rules.purr_clean.stains import SOFT_EDGE, coverage, patch
from scripts.rules.purr_clean.tally import Tally
from scripts.rules.purr_clean.terrain import Terrain
from scripts.rules.purr_clean.twists import EARSHOT, Twists

CREEPING_SPEED = 2.3

_LAST_SHARE = 0.008
_SLIPPERY_GRIP = 0.25
_START_RADIUS = 1.3
_PUFF_RADIUS = 1.5
_SURPRISE_RADIUS = 2.8


class Cleaning:
    def __init__(
        self, job: Job, layout: Layout, handling: Handling, found: Collection[str] = ()
    ) -> None:
        """`found` holds the keepsakes that the player already has."""
        self.job = job
        self.handling = handling
        self.terrain = Terrain(layout)
        self.open_floor = layout.open_floor()
        self.body = Body(self.terrain)
        self.things = [Thing(pushable, self.terrain) for pushable in layout.pushables]
        self.dirt = Dirt(self.terrain.reachable)
        beneath = (patch(Kind.CRUMBS, *one.spot, one.radius + 0.1) for one in layout.pushables)
        self.stains = (*job.stains, *beneath)
        for stain in self.stains:
            for cell, amount in stain.amounts.items():
                self.dirt.add(cell, amount, stain.kind)
        self._blow_clean(layout.start, _START_RADIUS)
        self.dirt.shine = bytearray(grid.CELLS)
        self.brush = Brush(self.dirt, self.terrain)
        self.twists = Twists(job.twist, self.dirt, self.open_floor)
        self.discoveries = Discoveries(layout, found)
        self.tally = Tally(layout.start)
        self._total = max(self.dirt.left + self.twists.dirt_to_come, 1)
        self._has_started = False

    @property
    def cleanliness(self) -> float:
        """From 0 to 1. Dirt that is still to come counts, so that a wave never sets it back."""
        return max(1 - (self.dirt.left + self.twists.dirt_to_come) / self._total, 0.0)

    @property
    def is_spotless(self) -> bool:
        return self.dirt.left == 0 and self.twists.arrival is None

    @property
    def grip(self) -> float:
        return self.handling.turning * (_SLIPPERY_GRIP if self.job.twist.is_slippery else 1)

    @property
    def is_near_sleeper(self) -> bool:
        """Whether it is time to brake, so as not to wake him."""
        sleeper = self.job.twist.sleeper
        return sleeper is not None and dist(sleeper, self.body.spot) < EARSHOT + 0.6

    @property
    def is_goal_met(self) -> bool:
        goal = self.job.goal
        return goal is not None and goal.is_met_by(self.tally.counts[goal.measure])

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
        if not self.twists.is_bag_full:
            events += self.brush.sweep(self.body, self.handling)
        events += self.twists.advance(self.body, self.things, self.brush.lifted)
        events += self.discoveries.search(self.body, self.things, self.handling.senses_keepsakes)
        for event in events:
            if event.what is Happening.SURPRISED:
                self._blow_clean(event.spot, _SURPRISE_RADIUS)
            elif event.what is Happening.LANDED and self.handling.lands_with_a_puff:
                self._blow_clean(event.spot, _PUFF_RADIUS)
        if not was_spotless:
            self.tally.record(self.body.spot, events)
            if self.twists.arrival is None and self.dirt.left <= self._total * _LAST_SHARE:
                self.dirt.wipe(range(grid.CELLS))
                self.brush = Brush(self.dirt, self.terrain)  # Its wheels may still be wet.
                events.append(Event(Happening.SPOTLESS, self.body.spot))
        return events

    def _drive(self, wish: Point, creeps: bool) -> list[Event]:
        body = self.body
        speed = CREEPING_SPEED if creeps else self.handling.speed
        # Gusts only catch a vacuum that goes fast.
        sail = 0.0 if creeps else wish[0] * wish[0] + wish[1] * wish[1]
        wind = self.twists.wind
        wanted = (wish[0] * speed + wind[0] * sail, wish[1] * speed + wind[1] * sail)
        events = [
            Event(what, body.spot) for what in body.move(wanted, self.grip, self.handling.hop)
        ]
        for thing in self.things:
            if thing.give_way(body, self.things):
                events.append(Event(Happening.PUSHED, thing.spot))
        return events

    def _blow_clean(self, centre: Point, radius: float) -> None:
        for cell, distance in grid.disc(centre, radius + SOFT_EDGE / 2):
            kept = 1 - coverage(radius - distance)
            for plane in (self.dirt.dust, self.dirt.stains):
                self.dirt.lower(plane, cell, round(plane[cell] * kept))
