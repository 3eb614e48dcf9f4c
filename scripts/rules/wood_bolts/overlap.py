"""What lies on what in a level's starting position."""

from scripts.rules.wood_bolts.level import Plank
from scripts.rules.wood_bolts.shape import CORNER_RADIUS, SCREW_RADIUS, Box, Cell

_WOOD_AROUND_A_HOLE = 0.1


def distance(plank: Plank, cell: Cell) -> float:
    x, y = plank.shape.centre
    return plank.shape.distance(cell[0] - x, cell[1] - y)


def has_room_for_hole(plank: Plank, cell: Cell) -> bool:
    return distance(plank, cell) <= -SCREW_RADIUS - _WOOD_AROUND_A_HOLE


def clears_screw(plank: Plank, cell: Cell) -> bool:
    return distance(plank, cell) >= SCREW_RADIUS


def is_held(plank: Plank, screws: list[Cell]) -> bool:
    """Whether it starts at rest: on two screws, or on one at its very centre."""
    pins = [hole for hole in plank.holes if hole in screws]
    return len(pins) >= 2 or [(float(x), float(y)) for x, y in pins] == [plank.shape.centre]


def overlap(first: Plank, second: Plank) -> bool:
    """Whether two planks cannot share a layer. Their corners count as sharp."""
    dx = second.shape.centre[0] - first.shape.centre[0]
    dy = second.shape.centre[1] - first.shape.centre[1]
    return any(_boxes_overlap(a, b, dx, dy) for a in first.shape.boxes for b in second.shape.boxes)


def _boxes_overlap(a: Box, b: Box, dx: float, dy: float) -> bool:
    dx, dy = dx + b[0] - a[0], dy + b[1] - a[1]
    for x, y in ((a[2], a[3]), (-a[3], a[2]), (b[2], b[3]), (-b[3], b[2])):
        if abs(dx * x + dy * y) >= _extent(a, x, y) + _extent(b, x, y):
            return False
    return True


def _extent(box: Box, x: float, y: float) -> float:
    _, _, ux, uy, length, width = box
    along = abs(ux * x + uy * y)
    across = abs(ux * y - uy * x)
    return along * (length + CORNER_RADIUS) + across * (width + CORNER_RADIUS)
