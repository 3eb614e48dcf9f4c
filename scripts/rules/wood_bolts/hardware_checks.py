"""Where hardware may stand at the start. Files, generators and the maker all ask here."""

from collections.abc import Iterator
from enum import Enum
from typing import Final, NamedTuple

from scripts.rules.fields import Field, FieldError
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


class Flaw(Enum):
    """What can be wrong with a piece, in the words of a file's error."""

    FITTED_IRON = "iron can have neither a pocket nor a spring"
    NO_MAGNET = "iron needs a magnet"
    SPRING_SHAPE = "only a level or upright bar can have a spring"
    SPRING_SCREWS = "a sprung bar needs two screws"
    IN_POCKET = "starts in its pocket"
    POCKET_OUTSIDE = "its pocket reaches past the edge of the board"
    POCKET_ON_HOLE = "its pocket lies over the hole at {cell}"
    IN_CUP = "starts in its cup"
    MARBLE_IN_PIECE = "overlaps a plank or another marble"
    MARBLE_IN_SCREW = "overlaps the screw at {cell}"
    CUP_ON_HOLE = "its cup lies over the hole at {cell}"
    ROLLING = "does not start at rest"
    TWIN_MARBLE = "another marble is {color} too"
    TWIN_PLATE = "another plate is {color} too"
    NO_IRON = "has no iron to pull"
    MAGNET_ON_HOLE = "lies over the hole at {cell}"


class Fault(NamedTuple):
    flaw: Flaw
    piece: int | None
    """An index into `Level.planks`, or None for the magnet."""
    cell: Cell | None = None


def check_hardware(level: Level) -> None:
    """Raises FieldError, which names the piece as a level file does, and the cause."""
    for fault in placement_faults(level):
        raise fault_error(level, fault)
    for index, plank in enumerate(level.planks):
        if plank.is_marble:
            world = marble_world(level, index)
            while world.awake:
                world.step()
            if world.changes():
                raise fault_error(level, Fault(Flaw.ROLLING, index))


def placement_faults(level: Level) -> Iterator[Fault]:
    """The faults that show without any physics."""
    for index, plank in enumerate(level.planks):
        yield from _marble_faults(level, index) if plank.is_marble else _plank_faults(level, index)
        yield from _color_faults(level, index)
    if level.magnet is not None and not any(plank.iron for plank in level.planks):
        yield Fault(Flaw.NO_IRON, None)
    for cell in level.holes:
        if magnet_covers(level.magnet, cell):
            yield Fault(Flaw.MAGNET_ON_HOLE, None, cell)


def fault_error(level: Level, fault: Fault) -> FieldError:
    name = "magnet"
    color = ""
    if fault.piece is not None:
        marble = fault.piece - len([plank for plank in level.planks if not plank.is_marble])
        name = f"marbles[{marble}]" if marble >= 0 else f"planks[{fault.piece}]"
        color = level.planks[fault.piece].color
    return Field(None, name).error(
        fault.flaw.value.format(cell=list(fault.cell or ()), color=color)
    )


def marble_world(level: Level, index: int) -> HardwareWorld:
    """The starting position, with this marble let go."""
    poses = start_state(level).planks
    return HardwareWorld(level, poses, hole_set(level.screws), range(len(poses)), [index])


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


def _plank_faults(level: Level, index: int) -> Iterator[Fault]:
    plank = level.planks[index]
    if plank.iron and (plank.home is not None or plank.spring):
        yield Fault(Flaw.FITTED_IRON, index)
    if plank.iron and level.magnet is None:
        yield Fault(Flaw.NO_MAGNET, index)
    if plank.spring:
        (ax, ay), (bx, by) = plank.points[:2]
        if plank.kind != "bar" or (ax == bx) == (ay == by):
            yield Fault(Flaw.SPRING_SHAPE, index)
        if len([hole for hole in level.screws if level.holes[hole] in plank.holes]) < 2:
            yield Fault(Flaw.SPRING_SCREWS, index)
    pocket = plank.home
    if pocket is None:
        return
    x, y = plank.shape.centre
    if fits_pocket(plank.shape, Pose(x, y, 1.0, 0.0, 0), pocket):
        yield Fault(Flaw.IN_POCKET, index)
    for corner in plank.shape.outline:
        x, y = placed(corner, pocket)
        if not (-_RIM <= x <= level.columns - 1 + _RIM and -_RIM <= y <= level.rows - 1 + _RIM):
            yield Fault(Flaw.POCKET_OUTSIDE, index)
    for cell in level.holes:
        if home_covers(plank, cell):
            yield Fault(Flaw.POCKET_ON_HOLE, index, cell)


def _marble_faults(level: Level, index: int) -> Iterator[Fault]:
    marble = level.planks[index]
    at = marble.shape.centre
    if marble.home is None or is_near(at, (marble.home.x, marble.home.y), CUP_REACH):
        yield Fault(Flaw.IN_CUP, index)
    for other, plank in enumerate(level.planks):
        x, y = plank.shape.centre
        if other != index and distance_from(plank.shape, Home(x, y), at) < MARBLE_RADIUS - _SQUEEZE:
            yield Fault(Flaw.MARBLE_IN_PIECE, index)
    for screw in level.screws:
        if is_near(at, _as_point(level.holes[screw]), MARBLE_RADIUS + SCREW_RADIUS - _SQUEEZE):
            yield Fault(Flaw.MARBLE_IN_SCREW, index, level.holes[screw])
    for cell in level.holes:
        if home_covers(marble, cell):
            yield Fault(Flaw.CUP_ON_HOLE, index, cell)


def _color_faults(level: Level, index: int) -> Iterator[Fault]:
    """Colour and pattern alone tell the player which home is whose."""
    plank = level.planks[index]
    for other in level.planks[:index] if plank.home is not None else ():
        same_kind = other.home is not None and other.is_marble == plank.is_marble
        if same_kind and other.color == plank.color:
            yield Fault(Flaw.TWIN_MARBLE if plank.is_marble else Flaw.TWIN_PLATE, index)


def _as_point(cell: Cell) -> Point:
    return float(cell[0]), float(cell[1])
