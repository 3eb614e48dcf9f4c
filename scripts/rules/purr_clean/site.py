"""The things in a room that a twist may look at and change."""

from math import dist
from typing import TYPE_CHECKING

from scripts.rules.handling import Handling
from scripts.rules.purr_clean.body import Body
from scripts.rules.purr_clean.brush import Brush
from scripts.rules.purr_clean.dirt import Dirt
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.layout import Layout
from scripts.rules.purr_clean.pushing import Thing
from scripts.rules.purr_clean.terrain import terrain_of

if TYPE_CHECKING:
    from scripts.rules.purr_clean.twists.base import Play


class Site:
    def __init__(self, layout: Layout, handling: Handling) -> None:
        self.handling = handling
        self.terrain = terrain_of(layout)
        self.open_floor = layout.open_floor()
        self.body = Body(self.terrain)
        self.things = [Thing(pushable, self.terrain) for pushable in layout.pushables]
        self.dirt = Dirt(self.terrain.reachable)
        self.brush = Brush(self.dirt, self.terrain)
        self.plays: list[Play] = []

    def clear_spot(self, near: Point) -> Point:
        """The nearest spot of bare floor, so that moving a sofa can never bury a twist."""
        return self.open_floor.route(near, near)[-1]

    def is_vacuum_at(self, spot: Point, reach: float) -> bool:
        return dist(self.body.spot, spot) < reach
