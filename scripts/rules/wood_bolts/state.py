"""Positions and moves. A set of holes is an int whose bit i stands for `Level.holes[i]`."""

from collections.abc import Iterable
from enum import Enum
from typing import Final, NamedTuple

RULES_VERSION: Final = 2
"""The newest row of `physics.versions.WORLDS`."""


class Pose(NamedTuple):
    """A resting plank: its centre of mass, its turn since the start, and the holes that pin it."""

    x: float
    y: float
    cos: float
    sin: float
    pins: int


LOST: Final = Pose(0.0, -100.0, 1.0, 0.0, 0)
"""The pose of a plate or a marble that has fallen off the board."""


class State(NamedTuple):
    """A position at rest."""

    screws: tuple[int, ...]
    """The hole of each screw. A screw keeps its index, and so its look, as it moves."""
    planks: tuple[Pose | None, ...]
    """The pose of each plank, or None if it is done with: fallen off, or arrived home."""

    @property
    def won(self) -> bool:
        return not any(self.planks)

    @property
    def lost(self) -> bool:
        """Whether something has fallen off that had to stay."""
        return LOST in self.planks


class Move(NamedTuple):
    """Take the screw out of one hole, and put it in another."""

    source: int
    target: int


class Reason(Enum):
    """Why a move is refused."""

    NO_SUCH_HOLE = "no such hole"
    NO_SCREW = "no screw"
    OCCUPIED = "occupied"
    BLOCKED = "blocked"
    WON = "won"


def hole_set(holes: Iterable[int]) -> int:
    bits = 0
    for hole in holes:
        bits |= 1 << hole
    return bits


def holes_in(bits: int) -> list[int]:
    """The holes of a set, lowest first."""
    holes = []
    while bits:
        lowest = bits & -bits
        holes.append(lowest.bit_length() - 1)
        bits ^= lowest
    return holes


def is_fixed(pins: int) -> bool:
    """Whether there are two pins or more."""
    return pins & (pins - 1) != 0
