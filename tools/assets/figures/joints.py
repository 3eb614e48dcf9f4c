"""How the parts of a figure move with its arms and rings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from tools.assets.kit.mesh import Floats, rotation_matrix


class Shift(NamedTuple):
    """A joint's departure from rest: a lift, a roll in degrees, and a vertical stretch."""

    lift: float = 0.0
    roll: float = 0.0
    stretch: float = 1.0


class Stance(NamedTuple):
    tilts: Mapping[str, int]
    turn: int = 0


REST = Stance({})


@dataclass(frozen=True, eq=False)
class Joint:
    """It follows the tilt of its `arm`, or else turns by `degrees` with each notch."""

    pivot: Sequence[float]
    parent: "Joint | None" = None
    arm: str | None = None
    tipped: tuple[Shift, Shift] = field(default=(Shift(), Shift()))
    """Its shifts while the left side is down, and while the right side is."""
    side: int = 0
    """-1 or 1 for the hook from which the arm's left or right load hangs."""
    degrees: float = 0.0
    axis: Sequence[float] = (0, 0, 1)
    """One of the three axes."""
    sways: bool = False


def chain(joint: Joint | None) -> list[Joint]:
    """The joint and those that carry it, starting at the frame."""
    return [*chain(joint.parent), joint] if joint else []


def placement(joint: Joint | None, stance: Stance) -> Floats:
    """The 4 by 4 matrix that takes what rides on the joint from rest to this stance."""
    matrix = np.eye(4)
    for link in chain(joint):
        tilt = stance.tilts.get(link.arm or "", 0)
        shift = link.tipped[tilt > 0] if tilt else Shift()
        basis = rotation_matrix(0, 0, shift.roll) @ np.diag([1, shift.stretch, 1])
        if link.degrees and stance.turn:
            basis = rotation_matrix(*np.multiply(link.axis, link.degrees * stance.turn))
        step = np.eye(4)
        step[:3, :3] = basis
        step[:3, 3] = np.add(link.pivot, (0, shift.lift, 0)) - basis @ link.pivot
        matrix = matrix @ step
    return matrix


def placed(points: Floats, matrix: Floats) -> Floats:
    return np.asarray(points @ matrix[:3, :3].T + matrix[:3, 3])
