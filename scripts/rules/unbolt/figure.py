"""The structure of a figure, which is a contraption made of named parts, such as a birdhouse.

It has no colours and no geometry. A level paints its seats, and the scene finds its model by name.
"""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Part:
    """It leaves once its own bolts are out and the parts in `after` have left.

    A part with neither seats nor `after` belongs to the frame, which stays.
    """

    name: str
    after: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Seat:
    """A place for a bolt, which cannot be reached until the parts in `under` have left."""

    name: str
    part: str
    under: tuple[str, ...] = ()
    ring: str | None = None
    notch: int = 0


@dataclass(frozen=True, slots=True)
class Arm:
    """It tips towards the side with more bolts, and lifts the other side out of reach."""

    name: str
    left: tuple[str, ...]
    right: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Ring:
    """It turns by a notch for each bolt that comes out. A hood covers all but the open stations."""

    name: str
    notches: int
    open: tuple[int, ...]

    def shows(self, notch: int, turn: int) -> bool:
        return (notch + turn) % self.notches in self.open


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    parts: tuple[Part, ...]
    seats: tuple[Seat, ...]
    arms: tuple[Arm, ...] = ()
    rings: tuple[Ring, ...] = ()


@dataclass(frozen=True, slots=True)
class Pose:
    """How a figure stands in one state."""

    gone: tuple[str, ...]
    """The parts that have left, in the order in which they did."""
    tilts: Mapping[str, int]
    """For each arm, -1 if its left side is down, 1 if its right side is, and 0 if it is level."""
    turn: int = 0
    """The notches by which the rings have turned."""
    won: bool = False
