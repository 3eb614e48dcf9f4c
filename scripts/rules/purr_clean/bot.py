"""Finishes a room by following its hints, with the same moves that a player has."""

from collections.abc import Callable, Iterable
from math import dist

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.body import TICK
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.dirt import LAYERS
from scripts.rules.purr_clean.dirt_kinds import Kind, Nature
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.hints import dirtiest_cell, stand_to_clean
from scripts.rules.purr_clean.job import Measure, is_on_stage
from scripts.rules.purr_clean.pilot import Pilot
from scripts.rules.purr_clean.pushing import Thing

_LONGEST_SECONDS = 900
_LONGEST_TRIP_TICKS = 900


class StuckError(Exception):
    """The room cannot be finished."""


class Bot:
    def __init__(self, cleaning: Cleaning, mess: Iterable[Point] = ()) -> None:
        self._cleaning = cleaning
        self._mess = list(mess)
        self._measure = cleaning.job.goal.measure if cleaning.job.goal else None
        self.seconds = 0.0

    def finish(self, share: float = 1.0) -> None:
        """Plays until the room is this clean, minding the job's goal."""
        cleaning = self._cleaning
        things = [thing for thing in cleaning.things if is_on_stage(thing.spot)]
        for mark in list(cleaning.twists.empty_marks):
            nearest = min(things, key=lambda thing: dist(thing.spot, mark))
            things.remove(nearest)
            self._push_onto(mark, nearest)
        while cleaning.cleanliness < share or (share == 1 and not cleaning.is_spotless):
            self._do_next_errand()
        while share == 1 and self._mess:
            self.drive_to(self._mess[0])

    def drive_to(self, goal: Point, until: Callable[[], bool] | None = None) -> None:
        """Without a condition, it stops on arrival."""
        pilot = Pilot(self._cleaning, goal)
        for _ in range(_LONGEST_TRIP_TICKS):
            self._step(pilot.steer())
            if pilot.has_arrived if until is None else until():
                return

    def _do_next_errand(self) -> None:
        cleaning = self._cleaning
        twists = cleaning.twists
        runner = twists.arrival.runner_spot if twists.arrival else None
        if runner is not None and self._measure is Measure.BOOPS and not cleaning.is_goal_met:
            later = self.seconds + 0.3
            self.drive_to(runner, until=lambda: self.seconds > later)
        elif twists.is_bag_full and cleaning.job.twist.bin is not None:
            self.drive_to(cleaning.job.twist.bin, until=lambda: not twists.is_bag_full)
        elif (cell := dirtiest_cell(cleaning)) is not None:
            self.drive_to(
                stand_to_clean(cleaning, cell),
                until=lambda: twists.is_bag_full or not cleaning.dirt.layers_at(cell),
            )
        else:
            self._step((0.0, 0.0))

    def _push_onto(self, mark: Point, thing: Thing) -> None:
        """Circles the thing until it lies towards the mark, and nudges it there."""
        body = self._cleaning.body
        while mark in self._cleaning.twists.empty_marks:
            gap = dist(body.spot, thing.spot)
            if gap > 2.4:
                self.drive_to(thing.spot, until=lambda: dist(body.spot, thing.spot) < 2.2)
                continue
            aim_x, aim_z = _direction(thing.spot, mark)
            x, z = _direction(body.spot, thing.spot)
            if aim_x * x + aim_z * z > 0.85 or (body.speed < 0.1 and self.seconds % 2 < 1):
                wish = (2.5 * x - 1.5 * aim_x, 2.5 * z - 1.5 * aim_z)
            else:
                side = 1 if aim_x * z - aim_z * x > 0 else -1
                closer = 3 * (gap - thing.radius - 0.95)
                wish = (x * closer - z * side, z * closer + x * side)
            self._step(_direction((0, 0), wish), creeps=True)

    def _step(self, wish: Point, creeps: bool = False) -> None:
        cleaning = self._cleaning
        x, z = cleaning.body.spot
        heading = _direction((0, 0), wish)
        ahead = grid.cell_at((x + heading[0], z + heading[1]))
        nature = Kind(cleaning.dirt.kinds[ahead]).nature
        if LAYERS[cleaning.dirt.stains[ahead]]:
            creeps |= nature is Nature.FINE
            creeps |= nature is Nature.WET and self._measure is Measure.SMEARS
        if self._measure is Measure.SMEARS and self._is_wet_ahead(heading):
            wish = (0.0, 0.0)
        cleaning.step(wish, creeps or cleaning.is_near_sleeper)
        plan = cleaning.terrain.plan
        self._mess = [one for one in self._mess if not plan.can_pick_up(cleaning.body.spot, one)]
        self.seconds += TICK
        if self.seconds > _LONGEST_SECONDS:
            share = f"{cleaning.cleanliness:.0%}"
            raise StuckError(f"{cleaning.job.id} stays {share} clean, at ({x:.1f}, {z:.1f})")

    def _is_wet_ahead(self, heading: Point) -> bool:
        cleaning = self._cleaning
        body = cleaning.body
        spot = (body.spot[0] + heading[0] * 0.5, body.spot[1] + heading[1] * 0.5)
        is_level = abs(cleaning.terrain.heights[grid.cell_at(spot)] - body.height) < 0.2
        return is_level and not cleaning.twists.is_bag_full and cleaning.brush.is_wet(spot)


def _direction(start: Point, end: Point) -> Point:
    distance = dist(start, end) or 1.0
    return (end[0] - start[0]) / distance, (end[1] - start[1]) / distance
