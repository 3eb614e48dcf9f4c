"""When a piece is home: a plate in its pocket, a marble in its cup, or iron on the magnet."""

from typing import Final

from scripts.rules.wood_bolts.cover import cover_of
from scripts.rules.wood_bolts.level import Home, Level, Plank
from scripts.rules.wood_bolts.shape import Point, Shape
from scripts.rules.wood_bolts.state import Pose

POCKET_SLACK: Final = 0.3
"""A plate that rests with every corner this close to a corner of its pocket clicks in."""
CUP_REACH: Final = 0.55
"""A marble whose centre passes this close to that of its cup drops in."""
MAGNET_REACH: Final = 0.4
"""Loose iron whose edge comes this close to the magnet's centre sticks to it."""


def fits_pocket(shape: Shape, pose: Pose, pocket: Home) -> bool:
    """A plate fits any way round that gives the pocket's outline."""
    if not is_near((pose.x, pose.y), (pocket.x, pocket.y), POCKET_SLACK):
        return False
    corners = [placed(point, pocket) for point in shape.outline]
    here = Home(pose.x, pose.y, pose.cos, pose.sin)
    for point in shape.outline:
        corner = placed(point, here)
        if not any(is_near(corner, other, POCKET_SLACK) for other in corners):
            return False
    return True


def holes_to_empty(level: Level, plank: Plank) -> int:
    """The holes where a screw through this piece must move before the piece can be done with."""
    home = plank.home
    if home is None:
        return -1
    return ~cover_of(plank, Pose(home.x, home.y, home.cos, home.sin, 0), level.holes).aligned


def placed(point: Point, at: Home) -> Point:
    """Where a point of a piece lies on the board."""
    x, y = point
    return at.x + x * at.cos - y * at.sin, at.y + x * at.sin + y * at.cos


def distance_from(shape: Shape, at: Home, point: Point) -> float:
    """The distance from a piece's edge to a point of the board, which is negative inside."""
    dx = point[0] - at.x
    dy = point[1] - at.y
    return shape.distance(dx * at.cos + dy * at.sin, dy * at.cos - dx * at.sin)


def is_near(first: Point, second: Point, reach: float) -> bool:
    dx = first[0] - second[0]
    dy = first[1] - second[1]
    return dx * dx + dy * dy <= reach * reach
