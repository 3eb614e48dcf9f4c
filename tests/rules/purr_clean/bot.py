"""Finishes a room by following its hints, with the same moves that a player has."""

from collections.abc import Callable, Iterable

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.body import TICK
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.hints import chore_errand, sweeping_errand
from scripts.rules.purr_clean.job import Measure
from scripts.rules.purr_clean.pilot import Pilot
from scripts.rules.purr_clean.twists.base import Errand
from scripts.rules.purr_clean.vectors import direction, moved

_LONGEST_SECONDS = 900
_TICKS_TO_REACT = 18
"""Like a quick player, it needs 0.3 s to take in each hint."""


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
        while cleaning.cleanliness < share:
            if errand := self._errand_for_goal():
                self.drive_to(errand)
            elif errand := chore_errand(cleaning) or sweeping_errand(cleaning):
                for _ in range(_TICKS_TO_REACT):
                    self._step((0.0, 0.0))
                self.drive_to(errand, until=self._errand_for_goal)
            else:
                self._step((0.1, 0.0))
        while share == 1 and self._mess:
            self.drive_to(self._mess[0])

    def drive_to(self, goal: Errand | Point, until: Callable[[], object] = bool) -> None:
        pilot = Pilot(self._cleaning, goal)
        self._step(pilot.steer(), pilot.creeps)
        while not (pilot.is_over or until()):
            self._step(pilot.steer(), pilot.creeps)

    def _errand_for_goal(self) -> Errand | None:
        measure = self._measure
        is_short = measure is not None and measure.wants_more and not self._cleaning.is_goal_met
        if not (is_short or measure is Measure.FULL_BAGS):
            return None
        return next(filter(None, (play.errand_for_goal() for play in self._cleaning.plays)), None)

    def _step(self, wish: Point, creeps: bool = False) -> None:
        cleaning = self._cleaning
        body = cleaning.body
        if self._measure is Measure.SMEARS:
            heading = direction((0, 0), wish)
            creeps |= cleaning.brush.is_wet(moved(body.spot, heading))
            if self._can_lift_spill(moved(body.spot, heading, 0.5)):
                wish = (0.0, 0.0)
        cleaning.step(wish, creeps)
        plan = cleaning.terrain.plan
        self._mess = [one for one in self._mess if not plan.can_pick_up(body.spot, one)]
        self.seconds += TICK
        if self.seconds > _LONGEST_SECONDS:
            x, z = body.spot
            share = f"{cleaning.cleanliness:.0%}"
            raise StuckError(f"{cleaning.job.id} stays {share} clean, at ({x:.1f}, {z:.1f})")

    def _can_lift_spill(self, spot: Point) -> bool:
        cleaning = self._cleaning
        is_level = abs(cleaning.terrain.heights[grid.cell_at(spot)] - cleaning.body.height) < 0.2
        is_running = not any(play.stops_brush for play in cleaning.plays)
        return is_level and is_running and cleaning.brush.is_wet(spot)
