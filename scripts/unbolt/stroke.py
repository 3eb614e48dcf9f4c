"""Tells a drag that turns the contraption from a sweep across its glowing bolts.

A drag that sets off sideways turns, unless it leads from one glowing bolt towards another. No bolt
comes out until the finger has joined two, so that a turn which begins on a bolt removes nothing.
"""

import math
from collections.abc import Mapping
from enum import Enum, auto

from godot import Geometry2D, Vector2

_AIM = math.radians(13)
"""A finger is on its way to a bolt while it heads within this angle of it, or would touch it."""
_SIDEWAYS = 0.6
"""A drag is sideways if it goes this many px across for each one up or down."""


class Intent(Enum):
    UNKNOWN = auto()
    TURN = auto()
    SWEEP = auto()


class Stroke:
    def __init__(self, start: Vector2, caps: Mapping[int, Vector2], reach: float) -> None:
        """`caps` are where the glowing bolts are seen. A finger within `reach` touches one."""
        self.intent = Intent.UNKNOWN if len(caps) > 1 else Intent.TURN
        self.start = self.end = start
        self._reach = reach
        self.touched = self._crossed(start, caps)[:1]
        self._anchor = start

    def extend(self, end: Vector2, caps: Mapping[int, Vector2]) -> list[int]:
        """Follow the finger. Returns the bolts that are to come out now, in order."""
        crossed = [bolt for bolt in self._crossed(end, caps) if bolt not in self.touched]
        self.end = end
        if self.intent is Intent.UNKNOWN and self._is_turning(caps, bool(crossed)):
            self.intent = Intent.TURN
        if self.intent is Intent.TURN or not crossed:
            return []
        self.touched += crossed
        self._anchor = end
        if self.intent is Intent.UNKNOWN and len(self.touched) > 1:
            self.intent = Intent.SWEEP
            return list(self.touched)
        return crossed if self.intent is Intent.SWEEP else []

    def _is_turning(self, caps: Mapping[int, Vector2], crosses_a_bolt: bool) -> bool:
        way = self.end - self._anchor
        if self.touched:
            others = (cap - self._anchor for bolt, cap in caps.items() if bolt not in self.touched)
            is_aimed = any(
                abs(way.angle_to(other)) < max(_AIM, math.atan2(self._reach, other.length()))
                for other in others
            )
            if crosses_a_bolt or is_aimed or way.length() < self._reach:
                return False
        return abs(way.x) > _SIDEWAYS * abs(way.y)

    def _crossed(self, end: Vector2, caps: Mapping[int, Vector2]) -> list[int]:
        """A quick finger jumps many px between two events, so the whole way counts."""

        def is_near(cap: Vector2) -> bool:
            nearest = Geometry2D.get_closest_point_to_segment(cap, self.end, end)
            return nearest.distance_to(cap) <= self._reach

        near = (bolt for bolt, cap in caps.items() if is_near(cap))
        return sorted(near, key=lambda bolt: caps[bolt].distance_to(self.end))
