"""Where a level's plates and bolts belong."""

import cmath
import math
from collections.abc import Sequence

from godot import Basis, Transform3D, Vector3

from scripts.rules.unbolt.level import Level
from scripts.unbolt import measures


def yaw_basis(angle: float) -> Basis:
    return Basis(Vector3.UP, angle)


def facing_out(angle: float, reach: float, y: float = 0.0) -> Transform3D:
    """A transform at the distance `reach` from the spindle, with +Z pointing away from it."""
    return Transform3D(
        yaw_basis(angle), Vector3(math.sin(angle) * reach, y, math.cos(angle) * reach)
    )


def plate_angle(level: Level, plate: int) -> float:
    return math.radians(level.twist * plate)


def bolt_angle(level: Level, bolt: int) -> float:
    """The bolt's angle around the spindle, which includes its plate's twist."""
    column = math.radians(measures.column_degrees(bolt % level.columns, level.columns))
    return column + plate_angle(level, level.plate_of(bolt))


def angle_showing(level: Level, held: int, holders: Sequence[int]) -> float:
    """The side from which to see a bolt with its holders. If they are far apart, the bolt wins."""
    toward_holders = sum(cmath.rect(1 / len(holders), bolt_angle(level, each)) for each in holders)
    return cmath.phase(cmath.rect(1.5, bolt_angle(level, held)) + toward_holders)


def bolt_reach(level: Level, bolt: int) -> float:
    return level.plates[level.plate_of(bolt)].radius + measures.BOLT_REACH


def bolt_seat(level: Level, bolt: int) -> Transform3D:
    """The bolt's transform while it is screwed in, relative to its plate."""
    angle = bolt_angle(level, bolt) - plate_angle(level, level.plate_of(bolt))
    return facing_out(angle, bolt_reach(level, bolt))
