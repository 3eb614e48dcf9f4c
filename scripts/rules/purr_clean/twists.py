"""Plays out a job's twist: waves of dirt, gusts, a small bag, a sleeper, and marks to push onto."""

from math import dist

from scripts.rules.purr_clean.body import Body
from scripts.rules.purr_clean.brush import SLOW_SPEED
from scripts.rules.purr_clean.dirt import Dirt
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import FloorPlan, Point
from scripts.rules.purr_clean.job import Twist
from scripts.rules.purr_clean.pushing import Thing
from scripts.rules.purr_clean.waves import Arrival

BAG_SIZE = 1100
EARSHOT = 3.2
BIN_REACH = 2.0

_BOOP_REACH = 1.4
_MARK_REACH = 0.9
_TICKS_BETWEEN_WAVES = 600
_TICKS_BETWEEN_BOOPS = 150
_TICKS_AWAKE = 240
_GUST_TICKS = 360
_SHARE_LEFT_AT_A_WAVE = 0.08


class Twists:
    def __init__(self, twist: Twist, dirt: Dirt, open_floor: FloorPlan) -> None:
        self._twist = twist
        self._dirt = dirt
        self._first_dirt = dirt.left
        self.arrivals = [Arrival(wave, dirt, open_floor) for wave in twist.waves]
        self.bag = 0
        self.empty_marks = list(twist.marks)
        self._tick = 0
        self._next_wave_tick = 0
        self._next_boop_tick = 0
        self._asleep_tick = 0

    @property
    def dirt_to_come(self) -> int:
        return sum(arrival.to_come for arrival in self.arrivals)

    @property
    def arrival(self) -> Arrival | None:
        """The wave that is arriving now, or is the next to."""
        return next((arrival for arrival in self.arrivals if not arrival.is_over), None)

    @property
    def is_bag_full(self) -> bool:
        return self.bag >= BAG_SIZE

    @property
    def wind(self) -> Point:
        """Gusts swell and die down, with a calm between them."""
        strength = max(1 - abs(self._tick % _GUST_TICKS / _GUST_TICKS - 0.5) * 2.6, 0)
        return self._twist.wind[0] * strength, self._twist.wind[1] * strength

    def advance(self, body: Body, things: list[Thing], lifted: int) -> list[Event]:
        self._tick += 1
        events = self._bring_waves(body)
        if self._twist.bin is not None:
            events += self._fill_bag(body, self._twist.bin, lifted)
        sleeper = self._twist.sleeper
        if sleeper is not None and dist(body.spot, sleeper) < EARSHOT and body.speed > SLOW_SPEED:
            if self._tick >= self._asleep_tick:
                events.append(Event(Happening.WOKE, sleeper))
            self._asleep_tick = self._tick + _TICKS_AWAKE
        for mark in list(self.empty_marks):
            for thing in things:
                if mark in self.empty_marks and dist(thing.spot, mark) < _MARK_REACH:
                    self.empty_marks.remove(mark)
                    events.append(Event(Happening.PARKED, mark))
        return events

    def _bring_waves(self, body: Body) -> list[Event]:
        if (arrival := self.arrival) is None:
            return []
        events = []
        if arrival.tick == 0:
            is_too_soon = self._tick < self._next_wave_tick and self._dirt.left > 0
            if self._dirt.left > self._first_dirt * _SHARE_LEFT_AT_A_WAVE or is_too_soon:
                return []
            origin = arrival.stains[0].points[0]
            events.append(Event(Happening.WAVE_STARTED, origin, arrival.wave.news))
        arrival.advance()
        self._next_wave_tick = self._tick + _TICKS_BETWEEN_WAVES
        runner = arrival.runner_spot
        is_near = runner is not None and dist(runner, body.spot) < _BOOP_REACH
        if is_near and self._tick >= self._next_boop_tick:
            self._next_boop_tick = self._tick + _TICKS_BETWEEN_BOOPS
            events.append(Event(Happening.BOOPED, body.spot))
        return events

    def _fill_bag(self, body: Body, bin_spot: Point, lifted: int) -> list[Event]:
        if dist(body.spot, bin_spot) < BIN_REACH:
            was_worth_it = self.bag > BAG_SIZE / 10
            self.bag = 0
            return [Event(Happening.BAG_EMPTIED, bin_spot)] if was_worth_it else []
        self.bag = min(self.bag + lifted, BAG_SIZE)
        return [Event(Happening.BAG_FILLED, body.spot)] if lifted and self.is_bag_full else []
