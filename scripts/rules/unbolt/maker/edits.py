"""The changes that a player can make to a draft, and the pieces that a remark can point at.

A draft is a `Level` without a solution. A remark's piece is a bolt's number, a plate or a step.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeAlias

from scripts.rules.unbolt.figure import Figure
from scripts.rules.unbolt.parts import Color, Paint, Project, Shape, Topper


class Hardware(StrEnum):
    """What is fitted to a single bolt. A strap joins several, and so has an edit of its own."""

    SLEEVE = auto()
    PADLOCK = auto()
    KEY = auto()
    WEIGHT = auto()


@dataclass(frozen=True, slots=True)
class PlateAt:
    index: int


@dataclass(frozen=True, slots=True)
class StepAt:
    """A place in the cat's order."""

    index: int


@dataclass(frozen=True, slots=True)
class SetBolt:
    """Put a bolt into a seat, or paint the one that is there. With no colour, take it out."""

    bolt: int
    color: Color | None


@dataclass(frozen=True, slots=True)
class Fit:
    bolt: int
    hardware: Hardware


@dataclass(frozen=True, slots=True)
class Strip:
    """Take this hardware off a bolt, or with none all that it has, a strap over it included."""

    bolt: int
    hardware: Hardware | None = None


@dataclass(frozen=True, slots=True)
class AddStrap:
    """Cover a bolt with a strap from its neighbour. Straps from both sides become one."""

    bolt: int
    holder: int


@dataclass(frozen=True, slots=True)
class AddPlate:
    """Put a plate on top."""


@dataclass(frozen=True, slots=True)
class RemovePlate:
    index: int


@dataclass(frozen=True, slots=True)
class SetPlate:
    index: int
    radius: float | None = None
    shape: Shape | None = None
    paint: Paint | None = None


@dataclass(frozen=True, slots=True)
class SetColumns:
    """Give every plate this many seats."""

    count: int


@dataclass(frozen=True, slots=True)
class SetTopper:
    topper: Topper


@dataclass(frozen=True, slots=True)
class SetDish:
    """A dish of no slots means that the cat has no order."""

    slots: int


@dataclass(frozen=True, slots=True)
class SetOrder:
    order: tuple[Color, ...]


@dataclass(frozen=True, slots=True)
class SetProject:
    project: Project


@dataclass(frozen=True, slots=True)
class StartOver:
    """Begin again with a figure, or with none with a stack."""

    figure: Figure | None


BoltEdit: TypeAlias = SetBolt | Fit | Strip | AddStrap
StackEdit: TypeAlias = AddPlate | RemovePlate | SetPlate | SetColumns | SetTopper
OrderEdit: TypeAlias = SetDish | SetOrder | SetProject
Edit: TypeAlias = BoltEdit | StackEdit | OrderEdit | StartOver
