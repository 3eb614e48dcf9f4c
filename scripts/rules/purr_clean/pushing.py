"""Light things that the vacuum shoves aside. None can ever block it or stay stuck in a corner."""

from math import dist

from scripts.rules.purr_clean.body import TICK, Body, keep_inside
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.layout import Pushable
from scripts.rules.purr_clean.terrain import RADIUS, Terrain
from scripts.rules.purr_clean.vectors import direction, moved

_HEIGHT = 0.45
_GLIDE = 0.9
_SQUEEZE = 0.35


class Thing:
    def __init__(self, pushable: Pushable, terrain: Terrain) -> None:
        self._terrain = terrain
        self.radius = pushable.radius
        self.spot = pushable.spot
        self._velocity: Point = (0.0, 0.0)

    def give_way(self, body: Body, others: list["Thing"]) -> bool:
        """One tick. Returns whether the vacuum has set it moving."""
        was_resting = self._velocity == (0.0, 0.0)
        reach = RADIUS + self.radius
        is_touched = body.height < _HEIGHT and dist(self.spot, body.spot) < reach
        if was_resting and not is_touched:
            return False
        before = self.spot
        spot = (before[0] + self._velocity[0] * TICK, before[1] + self._velocity[1] * TICK)
        if is_touched:
            spot = _away_from(body.spot, spot, reach)
        for other in others:
            if other is not self:
                spot = _away_from(other.spot, spot, self.radius + other.radius)
        self.spot = self._clear_of_furniture(spot)
        travel = dist(self.spot, before)
        glide = _GLIDE / TICK if 0.002 < travel < 0.2 else 0.0
        self._velocity = ((self.spot[0] - before[0]) * glide, (self.spot[1] - before[1]) * glide)
        if is_touched and dist(self.spot, body.spot) < reach - _SQUEEZE:
            self.jump_clear(body.spot, others)
        return was_resting and travel > 0.01

    def jump_clear(self, vacuum: Point, others: list["Thing"], towards: Point = (0, 0)) -> None:
        """It bounces to a free spot near the vacuum, on the side of the one given."""
        free = (
            spot
            for spot in self._terrain.plan.spots()
            if 1.8 < dist(spot, vacuum) < 3.5
            and not self._terrain.blocks_near(spot)
            and all(other is self or dist(spot, other.spot) > 1.3 for other in others)
        )
        self.spot = min(
            free, key=lambda spot: 0.5 * dist(spot, vacuum) + dist(spot, towards), default=self.spot
        )
        self._velocity = (0.0, 0.0)

    def is_cornered(self, goal: Point) -> bool:
        """Whether the vacuum has no room to get behind it, and push it to the goal."""
        behind = moved(self.spot, direction(goal, self.spot), self.radius + 0.6)
        return not self._terrain.is_bare(behind)

    def _clear_of_furniture(self, spot: Point) -> Point:
        x, z = spot
        for block in self._terrain.blocks_near(spot):
            distance, out_x, out_z, _ = block.measure(x, z)
            if distance < self.radius:
                x += out_x * (self.radius - distance)
                z += out_z * (self.radius - distance)
        return keep_inside((x, z), self.radius)


def _away_from(centre: Point, spot: Point, reach: float) -> Point:
    distance = dist(centre, spot)
    if distance >= reach or distance == 0:
        return spot
    scale = reach / distance
    return centre[0] + (spot[0] - centre[0]) * scale, centre[1] + (spot[1] - centre[1]) * scale
