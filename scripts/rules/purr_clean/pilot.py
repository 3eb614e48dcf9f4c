"""Drives to a spot: round what is solid, and with a hop over what is low."""

from math import dist

from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.floor_plan import Point

_CORNER_REACH = 0.4
_GOAL_REACH = 0.1
_TICKS_TO_REPLAN = 30


class Pilot:
    def __init__(self, cleaning: Cleaning, goal: Point) -> None:
        self._cleaning = cleaning
        self._corners = cleaning.terrain.route(cleaning.body.spot, goal)
        self.goal = self._corners[-1]
        """The nearest spot to the wanted one at which the vacuum fits."""
        self._stuck_ticks = 0

    @property
    def has_arrived(self) -> bool:
        return dist(self._cleaning.body.spot, self.goal) < _GOAL_REACH

    def steer(self) -> Point:
        """The wish for the next tick. It also asks for a hop when one is needed."""
        cleaning = self._cleaning
        body = cleaning.body
        self._stuck_ticks = self._stuck_ticks + 1 if body.speed < 0.2 else 0
        if self._stuck_ticks > _TICKS_TO_REPLAN:
            self._corners = cleaning.terrain.plan.route(body.spot, self.goal)
            self._corners.append(self.goal)
            self._stuck_ticks = 0
        if len(self._corners) > 1 and dist(body.spot, self._corners[0]) < _CORNER_REACH:
            del self._corners[0]
        x, z = self._corners[0]
        distance = dist(body.spot, (x, z))
        if distance == 0:
            return 0.0, 0.0
        direction = ((x - body.spot[0]) / distance, (z - body.spot[1]) / distance)
        if not body.is_airborne and body.faces_a_ledge(direction):
            body.ask_for_hop()
        braking_distance = cleaning.handling.speed**2 / cleaning.grip
        push = min(distance / braking_distance + 0.05, 1) if len(self._corners) == 1 else 1
        return direction[0] * push, direction[1] * push
