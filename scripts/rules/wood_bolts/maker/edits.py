"""The changes that can be made to a draft. A piece is an index into `Level.planks`."""

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from scripts.rules.wood_bolts.level import Home
from scripts.rules.wood_bolts.shape import Cell, Point


class Bore(Enum):
    """What a place on the grid holds."""

    PLUG = "plug"
    HIDDEN = "hidden"  # An empty hole in the board alone.
    OPEN = "open"  # An empty hole through all the wood over it.
    SCREW = "screw"


@dataclass(frozen=True, slots=True)
class Draw:
    """Lay a plank on top of what is there, with a screw at each end."""

    kind: str
    points: tuple[Cell, ...]
    color: str


@dataclass(frozen=True, slots=True)
class Drill:
    cell: Cell
    bore: Bore


@dataclass(frozen=True, slots=True)
class Remove:
    """Take a piece away, with the screws that held nothing else."""

    piece: int


@dataclass(frozen=True, slots=True)
class Paint:
    piece: int
    color: str


@dataclass(frozen=True, slots=True)
class Lift:
    """Move a plank to the next layer that has room for it, upwards for 1 and downwards for -1."""

    piece: int
    step: int


@dataclass(frozen=True, slots=True)
class SetPocket:
    piece: int
    pocket: Home | None


@dataclass(frozen=True, slots=True)
class SetIron:
    """The first iron brings the magnet, and the last takes it away."""

    piece: int
    iron: bool


@dataclass(frozen=True, slots=True)
class SetSpring:
    piece: int
    spring: int


@dataclass(frozen=True, slots=True)
class MoveMagnet:
    """Without a cell, the magnet goes, and its iron turns back into wood."""

    cell: Cell | None


@dataclass(frozen=True, slots=True)
class AddMarble:
    """Let a marble go at a point. It starts where it comes to rest."""

    at: Point
    cup: Point


@dataclass(frozen=True, slots=True)
class Resize:
    """Add a row for 1, or take one away for -1."""

    step: int
    at_top: bool


PieceEdit: TypeAlias = Remove | Paint | Lift | SetPocket | SetIron | SetSpring
PlainEdit: TypeAlias = Draw | Drill | PieceEdit | MoveMagnet | AddMarble | Resize


@dataclass(frozen=True, slots=True)
class Mirrored:
    """An edit, and its mirror image if it has one."""

    edit: PlainEdit


Edit: TypeAlias = PlainEdit | Mirrored
