"""Finds contacts. Screws and the rounded corners of planks are circles, tested against boxes."""

from collections.abc import Sequence
from math import sqrt
from typing import Final

from scripts.rules.wood_bolts.physics._lanes import Lane, Watch
from scripts.rules.wood_bolts.physics.body import Body
from scripts.rules.wood_bolts.physics.contact import Contact
from scripts.rules.wood_bolts.shape import CORNER_RADIUS, SCREW_RADIUS, Box, Cell, make_shape
from scripts.rules.wood_bolts.state import Pose

SKIN: Final = 0.06
"""Things this close count as touching, even at rest."""

_ORIGIN: Final = (0.0, 0.0)
_BOARD: Final = Body(
    -1, make_shape("bar", ((0, 0), (0, 0))), Pose(0.0, 0.0, 1.0, 0.0, 3), _ORIGIN, _ORIGIN
)
_CORNERS: Final = ((1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0))


class Collider:
    """The obstacles of one layer."""

    def __init__(self, holes: Sequence[Cell], screws: int, bodies: list[Body]) -> None:
        self.contacts: list[Contact] = []
        self.holes_met = 0
        """The holes that a plank came near, with or without a screw. No other can matter."""
        self.planks_met = 0
        self._holes = list(holes)
        self._screws = screws
        self._lanes = [Lane(body) for body in bodies]
        self._lane_of = {lane.body.index: lane for lane in self._lanes}
        self._step = 0

    def collide(self, awake: list[Body]) -> None:
        """Find this step's contacts. Sleeping planks that are touched wake, and join the list."""
        self.contacts = []
        self._step += 1
        for body in awake:
            self._lane_of[body.index].follow(self._lanes)
        position = 0
        while position < len(awake):
            body = awake[position]
            position += 1
            lane = self._lane_of[body.index]
            if lane.holes is None:
                lane.holes = self._holes_in(lane)
            if lane.planks is None:
                lane.planks = self._planks_in(lane)
            horizon = body.travel + body.stride + SKIN
            for watch in lane.holes:
                if watch.due <= horizon:
                    watch.due = body.travel + self._collide_with_hole(body, watch)
            for watch in lane.planks:
                neighbour = self._lanes[watch.index]
                other = neighbour.body
                if watch.due > horizon + other.travel + other.stride:
                    continue
                if other.gone or neighbour.step == self._step:
                    continue
                gap = self._collide_with_plank(body, other)
                watch.due = body.travel + other.travel + gap
                if gap < body.stride + other.stride + SKIN:
                    self.planks_met |= 1 << other.index
                    if other.movable and not other.awake:
                        other.awake = True
                        other.calm = other.age = 0
                        other.accelerate()
                        awake.append(other)
            lane.step = self._step

    def _holes_in(self, lane: Lane) -> list[Watch]:
        body = lane.body
        reach = body.reach + SCREW_RADIUS + SKIN if body.hinged else 1e9
        hinge = body.start.pins.bit_length() - 1
        watches = []
        for index, (x, y) in enumerate(self._holes):
            if lane.left < x < lane.right and index != hinge:
                dx, dy = x - body.x, y - body.y
                if dx * dx + dy * dy < reach * reach:
                    watches.append(Watch(index, float(x), float(y)))
        return watches

    def _planks_in(self, lane: Lane) -> list[Watch]:
        return [
            Watch(slot, 0.0, 0.0)
            for slot, other in enumerate(self._lanes)
            if lane.overlaps(other) and self._can_meet(lane.body, other.body)
        ]

    def _can_meet(self, body: Body, other: Body) -> bool:
        return other is not body

    def _collide_with_hole(self, body: Body, hole: Watch) -> float:
        margin = body.stride + SKIN
        nearest = 1e9
        key = contact_key(body.index, hole.index, 32)
        for box in body.boxes():
            gap = distance_to_box(box, hole.x, hole.y) - SCREW_RADIUS - body.bulge
            if gap < nearest:
                nearest = gap
            if gap < margin:
                self.holes_met |= 1 << hole.index
                if self._screws >> hole.index & 1:
                    self._add_contact(key, body, box, _BOARD, hole.x, hole.y, SCREW_RADIUS, gap)
            key += 1
        return nearest

    def _collide_with_plank(self, a: Body, b: Body) -> float:
        margin = a.stride + b.stride + SKIN
        dx, dy = a.x - b.x, a.y - b.y
        apart = sqrt(dx * dx + dy * dy) - a.reach - b.reach
        if apart > margin:
            return apart
        return min(
            self._collide_with_corners(a, b, margin), self._collide_with_corners(b, a, margin)
        )

    def _collide_with_corners(self, a: Body, b: Body, margin: float) -> float:
        nearest = 1e9
        key = contact_key(a.index, b.index, 0)
        for cx, cy, ux, uy, length, width in b.boxes():
            for along, across in _CORNERS:
                x = cx + along * length * ux - across * width * uy
                y = cy + along * length * uy + across * width * ux
                for box in a.boxes():
                    gap = distance_to_box(box, x, y) - CORNER_RADIUS
                    if gap < nearest:
                        nearest = gap
                    if gap < margin:
                        self._add_contact(key, a, box, b, x, y, CORNER_RADIUS, gap)
                    key += 1
        return nearest

    def _add_contact(
        self, key: int, a: Body, box: Box, b: Body, x: float, y: float, radius: float, gap: float
    ) -> None:
        """Add the contact between a box of `a` and a circle of `b`."""
        cx, cy, ux, uy, length, width = box
        along = (x - cx) * ux + (y - cy) * uy
        across = (y - cy) * ux - (x - cx) * uy
        u, v = abs(along) - length, abs(across) - width
        # Past a corner, the normal points away from it. Elsewhere it is that of the nearer side.
        if u > 0.0 and v > 0.0:
            norm = sqrt(u * u + v * v)
            u, v = u / norm, v / norm
        else:
            u, v = (1.0, 0.0) if u > v else (0.0, 1.0)
        u = -u if along > 0.0 else u
        v = -v if across > 0.0 else v
        nx, ny = u * ux - v * uy, u * uy + v * ux
        self.contacts.append(Contact(key, a, b, x + nx * radius, y + ny * radius, nx, ny, gap))


def contact_key(first: int, second: int, feature: int) -> int:
    return (first * 4096 + second) * 64 + feature


def distance_to_box(box: Box, x: float, y: float) -> float:
    cx, cy, ux, uy, length, width = box
    dx, dy = x - cx, y - cy
    along = abs(dx * ux + dy * uy) - length
    across = abs(dy * ux - dx * uy) - width
    if along > 0.0 and across > 0.0:
        return sqrt(along * along + across * across) - CORNER_RADIUS
    return (along if along > across else across) - CORNER_RADIUS
