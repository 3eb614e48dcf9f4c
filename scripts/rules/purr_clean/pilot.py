"""Drives for the player: to a clicked spot, or through an errand that the hint suggests."""

from math import dist

from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.cleaning import CREEPING_SPEED, Cleaning
from scripts.rules.purr_clean.dirt_kinds import Nature
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.pushing import Thing
from scripts.rules.purr_clean.twists.base import Errand
from scripts.rules.purr_clean.vectors import direction, moved

_CORNER_REACH = 0.4
_GOAL_REACH = 0.1
_HOPPING_REACH = 1.5
_TICKS_TO_REPLAN = 30
_LONGEST_TRIP_TICKS = 840


class Pilot:
    """It goes round what is solid, hops over what is low, and slows down where that pays."""

    def __init__(self, cleaning: Cleaning, errand: Errand | Point) -> None:
        self._cleaning = cleaning
        self._errand = (
            errand if isinstance(errand, Errand) else Errand(lambda: errand, self._is_there)
        )
        self._ticks = 0
        self._stuck_ticks = 0
        self._stuck_at = cleaning.body.spot
        self.creeps = False
        """Whether the last wish should be driven slowly."""
        self._plan(self._wanted_spot())

    @property
    def goal(self) -> Point:
        """The nearest spot to the wanted one at which the vacuum fits."""
        return self._corners[-1]

    @property
    def is_over(self) -> bool:
        return self._errand.is_done() or self._ticks > _LONGEST_TRIP_TICKS

    def steer(self) -> Point:
        """The wish for the next tick. It also asks for a hop when one is needed."""
        cleaning = self._cleaning
        spot = cleaning.body.spot
        self._ticks += 1
        self._stuck_ticks += 1
        if dist(spot, self._stuck_at) > 0.15:
            self._stuck_at = spot
            self._stuck_ticks = 0
        thing = self._errand.pushes
        if thing is not None and dist(spot, thing.spot) < 2.4:
            self.creeps = True
            return self._nudge(thing)
        if self._ticks % 10 == 0 and dist(wanted := self._wanted_spot(), self._planned_for) > 0.4:
            self._plan(wanted)
        elif self._stuck_ticks > _TICKS_TO_REPLAN and not self._is_there():
            self._corners = [*cleaning.terrain.plan.route(spot, self.goal), self.goal]
            self._stuck_ticks = 0
        if len(self._corners) > 1 and dist(spot, self._corners[0]) < _CORNER_REACH:
            del self._corners[0]
        return self._head_for(self._corners[0])

    def _wanted_spot(self) -> Point:
        return self._errand.pushes.spot if self._errand.pushes else self._errand.goal()

    def _plan(self, wanted: Point) -> None:
        self._planned_for = wanted
        cleaning = self._cleaning
        if self._errand.keeps_level:
            self._corners = cleaning.open_floor.route(cleaning.body.spot, wanted)
        else:
            self._corners = cleaning.terrain.route(cleaning.body.spot, wanted)

    def _is_there(self) -> bool:
        return dist(self._cleaning.body.spot, self.goal) < _GOAL_REACH

    def _head_for(self, corner: Point) -> Point:
        cleaning = self._cleaning
        body = cleaning.body
        way = direction(body.spot, corner)
        is_below = self._errand.hops and dist(body.spot, self.goal) < _HOPPING_REACH
        if not body.is_airborne and (is_below or body.faces_a_ledge(way)):
            body.ask_for_hop()
        drift = cleaning.drift
        is_fine = cleaning.dirt.nature_at(grid.cell_at(moved(body.spot, way))) is Nature.FINE
        is_delicate = any(play.calls_for_care for play in cleaning.plays)
        self.creeps = drift == (0.0, 0.0) and (is_fine or is_delicate)
        speed = CREEPING_SPEED if self.creeps else cleaning.handling.speed
        braking_distance = speed * speed / cleaning.grip
        push = 1.0
        if len(self._corners) == 1:
            push = min(dist(body.spot, corner) / braking_distance + 0.05, 1)
        if is_delicate:
            push = min(push, CREEPING_SPEED / speed)  # Against a belt, creeping would get nowhere.
        wish = moved(moved((0, 0), way, push), drift, -1 / speed)
        return direction((0, 0), wish) if dist(wish, (0, 0)) > 1 else wish

    def _nudge(self, thing: Thing) -> Point:
        """Circles the thing until it lies towards the goal, and nudges it there."""
        body = self._cleaning.body
        aim_x, aim_z = direction(thing.spot, self._errand.goal())
        x, z = direction(body.spot, thing.spot)
        if self._stuck_ticks > _TICKS_TO_REPLAN or thing.is_cornered(self._errand.goal()):
            if body.faces_a_ledge((x, z)):
                body.ask_for_hop()
            return x, z  # There is no way round it, and a shove makes it jump clear.
        if aim_x * x + aim_z * z > 0.85:
            return direction((0, 0), (2.5 * x - 1.5 * aim_x, 2.5 * z - 1.5 * aim_z))
        side = 1 if aim_x * z - aim_z * x > 0 else -1
        closer = 3 * (dist(body.spot, thing.spot) - thing.radius - 0.95)
        return direction((0, 0), (x * closer - z * side, z * closer + x * side))
