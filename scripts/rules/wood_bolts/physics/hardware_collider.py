"""Finds contacts where there are marbles, which are tall enough to meet every layer."""

from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.physics.body import Body
from scripts.rules.wood_bolts.physics.collider import (
    SKIN,
    Collider,
    contact_key,
    distance_to_box,
)
from scripts.rules.wood_bolts.physics.hardware import Marble
from scripts.rules.wood_bolts.shape import MARBLE_RADIUS


class HardwareCollider(Collider):
    def __init__(self, level: Level, screws: int, bodies: list[Body]) -> None:
        super().__init__(level.holes, screws, bodies)
        self._planks = level.planks

    def _can_meet(self, body: Body, other: Body) -> bool:
        if isinstance(body, Marble) or isinstance(other, Marble):
            return other is not body
        layer = self._planks[body.index].layer
        return other is not body and self._planks[other.index].layer == layer

    def _collide_with_plank(self, a: Body, b: Body) -> float:
        if isinstance(b, Marble):
            return self._collide_with_marble(a, b)
        if isinstance(a, Marble):
            return self._collide_with_marble(b, a)
        return super()._collide_with_plank(a, b)

    def _collide_with_marble(self, body: Body, marble: Marble) -> float:
        margin = body.stride + marble.stride + SKIN
        nearest = 1e9
        key = contact_key(body.index, marble.index, 0)
        for box in body.boxes():
            gap = distance_to_box(box, marble.x, marble.y) - MARBLE_RADIUS - body.bulge
            if gap < nearest:
                nearest = gap
            if gap < margin:
                self._add_contact(key, body, box, marble, marble.x, marble.y, MARBLE_RADIUS, gap)
            key += 1
        return nearest
