"""Where hardware may stand at the start. Files, the baker and the generator all ask here."""

from typing import Final

from scripts.rules.fields import Field
from scripts.rules.wood_bolts.cover import ALIGNMENT
from scripts.rules.wood_bolts.homes import CUP_REACH, distance_from, fits_pocket, is_near, placed
from scripts.rules.wood_bolts.level import Home, Level, Plank
from scripts.rules.wood_bolts.physics.hardware_world import HardwareWorld
from scripts.rules.wood_bolts.screws import start_state
from scripts.rules.wood_bolts.shape import MARBLE_RADIUS, SCREW_RADIUS, Cell, Point
from scripts.rules.wood_bolts.state import Pose, hole_set

_CUP_ROOM: Final = 0.7
"""No hole may lie this close to the centre of a cup."""
_MAGNET_ROOM: Final = 1.1
_RIM: Final = 0.66
"""The board reaches at least this far past its outermost holes."""
_SQUEEZE: Final = 0.05
"""Things that rest on each other may overlap by this much."""


def check_hardware(level: Level) -> None:
    """Raises FieldError, which names the piece as a level file does, and the cause."""
    first_marble = len([plank for plank in level.planks if not plank.is_marble])
    for index, plank in enumerate(level.planks):
        if plank.is_marble:
            name = f"marbles[{index - first_marble}]"
            cause = _marble_fault(level, index)
        else:
            name = f"planks[{index}]"
            cause = _plank_fault(level, plank)
        if cause or (cause := _color_fault(level, index)):
            raise Field(None, name).error(cause)
    if cause := _magnet_fault(level):
        raise Field(None, "magnet").error(cause)


def home_covers(plank: Plank, cell: Cell) -> bool:
    """Whether a piece, once it is home, would lie over a hole in this cell."""
    home = plank.home
    point = _as_point(cell)
    if home is None:
        return False
    if plank.is_marble:
        return is_near(point, (home.x, home.y), _CUP_ROOM)
    if any(is_near(point, placed(hole, home), ALIGNMENT) for hole in plank.local_holes):
        return False
    return distance_from(plank.shape, home, point) < SCREW_RADIUS - _SQUEEZE


def magnet_covers(magnet: Cell | None, cell: Cell) -> bool:
    return magnet is not None and is_near(_as_point(cell), _as_point(magnet), _MAGNET_ROOM)


def _plank_fault(level: Level, plank: Plank) -> str:
    if plank.iron and (plank.home is not None or plank.spring):
        return "iron can have neither a pocket nor a spring"
    if plank.iron and level.magnet is None:
        return "iron needs a magnet"
    if plank.spring:
        (ax, ay), (bx, by) = plank.points[:2]
        if plank.kind != "bar" or (ax == bx) == (ay == by):
            return "only a level or upright bar can have a spring"
        if len([hole for hole in level.screws if level.holes[hole] in plank.holes]) < 2:
            return "a sprung bar needs two screws"
    pocket = plank.home
    if pocket is None:
        return ""
    x, y = plank.shape.centre
    if fits_pocket(plank.shape, Pose(x, y, 1.0, 0.0, 0), pocket):
        return "starts in its pocket"
    for corner in plank.shape.outline:
        x, y = placed(corner, pocket)
        if not (-_RIM <= x <= level.columns - 1 + _RIM and -_RIM <= y <= level.rows - 1 + _RIM):
            return "its pocket reaches past the edge of the board"
    return _covered_hole_fault(level, plank, "pocket")


def _marble_fault(level: Level, index: int) -> str:
    marble = level.planks[index]
    at = marble.shape.centre
    if marble.home is None or is_near(at, (marble.home.x, marble.home.y), CUP_REACH):
        return "starts in its cup"
    for other, plank in enumerate(level.planks):
        x, y = plank.shape.centre
        if other != index and distance_from(plank.shape, Home(x, y), at) < MARBLE_RADIUS - _SQUEEZE:
            return "overlaps a plank or another marble"
    for screw in level.screws:
        if is_near(at, _as_point(level.holes[screw]), MARBLE_RADIUS + SCREW_RADIUS - _SQUEEZE):
            return f"overlaps the screw at {list(level.holes[screw])}"
    everything = range(len(level.planks))
    poses = start_state(level).planks
    world = HardwareWorld(level, poses, hole_set(level.screws), everything, [index])
    while world.awake:
        world.step()
    if world.changes():
        return "does not start at rest"
    return _covered_hole_fault(level, marble, "cup")


def _covered_hole_fault(level: Level, plank: Plank, home: str) -> str:
    for cell in level.holes:
        if home_covers(plank, cell):
            return f"its {home} lies over the hole at {list(cell)}"
    return ""


def _color_fault(level: Level, index: int) -> str:
    """Colour and pattern alone tell the player which home is whose."""
    plank = level.planks[index]
    for other in level.planks[:index] if plank.home is not None else ():
        same_kind = other.home is not None and other.is_marble == plank.is_marble
        if same_kind and other.color == plank.color:
            return f"another {'marble' if plank.is_marble else 'plate'} is {plank.color} too"
    return ""


def _magnet_fault(level: Level) -> str:
    if level.magnet is not None and not any(plank.iron for plank in level.planks):
        return "has no iron to pull"
    for cell in level.holes:
        if magnet_covers(level.magnet, cell):
            return f"lies over the hole at {list(cell)}"
    return ""


def _as_point(cell: Cell) -> Point:
    return float(cell[0]), float(cell[1])
