"""How a resting plank lies over the board's holes."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from scripts.rules.wood_bolts.level import Plank
from scripts.rules.wood_bolts.shape import SCREW_RADIUS, Cell
from scripts.rules.wood_bolts.state import Pose

ALIGNMENT: Final = 0.1
"""A plank's hole this close to a hole of the board lines up with it."""
OVERHANG: Final = 0.02
"""Wood may reach this far over a hole's rim without blocking it."""
_TOUCH: Final = 0.08


class Cover(NamedTuple):
    """The holes that a plank blocks with solid wood, lines up with, and touches."""

    blocked: int
    aligned: int
    touching: int
    """A screw in one of these may be holding the plank up."""


def cover_of(plank: Plank, pose: Pose, holes: Sequence[Cell]) -> Cover:
    blocked = aligned = touching = 0
    shape = plank.shape
    px = pose.x
    py = pose.y
    cos = pose.cos
    sin = pose.sin
    for index, (column, row) in enumerate(holes):
        dx, dy = column - px, row - py
        x, y = dx * cos + dy * sin, dy * cos - dx * sin
        gap = shape.distance(x, y) - SCREW_RADIUS
        if gap > _TOUCH:
            continue
        for hole_x, hole_y in plank.local_holes:
            if (hole_x - x) * (hole_x - x) + (hole_y - y) * (hole_y - y) <= ALIGNMENT * ALIGNMENT:
                aligned |= 1 << index
                break
        else:
            touching |= 1 << index
            if gap < -OVERHANG:
                blocked |= 1 << index
    return Cover(blocked, aligned, touching)
