"""What a contraption is made of.

A bolt is the number `plate * columns + column`, and a set of bolts is a bit mask. Straps, sleeves
and padlocks all come down to one fact per bolt: which other bolts must be out before it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from scripts.rules.unbolt.parts import Color, Paint, Shape, Topper

RULES_VERSION = 1


@dataclass(frozen=True, slots=True)
class Plate:
    radius: float
    bolts: tuple[Color | None, ...]
    """The colour of the bolt in each column, or None where there is no bolt."""
    shape: Shape = Shape.HEXAGON
    paint: Paint = Paint.OAK


@dataclass(frozen=True, slots=True)
class Strap:
    """Covers a bolt until its own bolts, which are that bolt's neighbours, are all out."""

    bolts: tuple[int, ...]
    covers: int


@dataclass(frozen=True)
class Level:
    plates: tuple[Plate, ...]
    """They are listed from the bottom up."""
    straps: tuple[Strap, ...] = ()
    sleeves: tuple[int, ...] = ()
    """Bolts that stay hidden until the plate above theirs drops."""
    key: int | None = None
    padlocks: tuple[int, ...] = ()
    """Bolts that stay locked until the key bolt is out."""
    topper: Topper = Topper.KNOB
    twist: int = 0
    """Degrees by which each plate is turned against the one below."""
    solution: tuple[Color, ...] = ()
    """A shortest sequence of tools that takes everything apart."""
    rules_version: int = field(default=RULES_VERSION, compare=False)
    """The rules under which it is played. A resumed attempt keeps those that it began with."""

    @property
    def par(self) -> int:
        return len(self.solution) - 1

    @property
    def columns(self) -> int:
        return len(self.plates[0].bolts)

    @property
    def has_obstacles(self) -> bool:
        return any(self.needs.values())

    @cached_property
    def colors(self) -> dict[int, Color]:
        """Every bolt, with its colour."""
        places = (color for plate in self.plates for color in plate.bolts)
        return {bolt: color for bolt, color in enumerate(places) if color}

    @cached_property
    def tools(self) -> tuple[Color, ...]:
        return tuple(color for color in Color if color in self.colors.values())

    @cached_property
    def all_bolts(self) -> int:
        return mask_of(self.colors)

    @cached_property
    def needs(self) -> dict[int, int]:
        """For each bolt, the bolts that must be out first."""
        needs = dict.fromkeys(self.colors, 0)
        for strap in self.straps:
            needs[strap.covers] |= mask_of(strap.bolts)
        for bolt in self.sleeves:
            needs[bolt] |= self.bolts_of(self.plate_of(bolt) + 1)
        if self.key is not None:
            for bolt in self.padlocks:
                needs[bolt] |= 1 << self.key
        return needs

    def plate_of(self, bolt: int) -> int:
        return bolt // self.columns

    def bolts_of(self, plate: int) -> int:
        return self.all_bolts & ((1 << self.columns) - 1) << plate * self.columns

    def beside(self, bolt: int, step: int) -> int:
        """The place so many columns further round the same plate."""
        return bolt - bolt % self.columns + (bolt + step) % self.columns

    def strap_holds(self, bolt: int) -> list[tuple[int, ...]]:
        """The sets of bolts that could hold a strap over this one."""
        left = self.beside(bolt, -1)
        right = self.beside(bolt, 1)
        holds = (bolt + self.columns,), (bolt - self.columns,), (left,), (right,)
        both = (min(left, right), max(left, right))
        return [hold for hold in (*holds, both) if all(each in self.colors for each in hold)]


def mask_of(bolts: Iterable[int]) -> int:
    mask = 0
    for bolt in bolts:
        mask |= 1 << bolt
    return mask
