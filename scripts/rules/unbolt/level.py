"""What a contraption is made of.

It is a stack of plates or a figure. In a stack a bolt is the number `plate * columns + column`, and
in a figure the number of its seat. A set of bolts is a bit mask. Straps, sleeves, padlocks and
covers all come down to one fact per bolt: which other bolts must be out before it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from graphlib import TopologicalSorter
from itertools import groupby
from math import lcm

from scripts.rules.unbolt.figure import Figure
from scripts.rules.unbolt.mechanism import Mechanism
from scripts.rules.unbolt.parts import Color, Paint, Project, Shape, Topper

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
    """They are listed from the bottom up. A figure has none."""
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
    name: str = field(default="", compare=False)
    figure: Figure | None = None
    seated: tuple[Color | None, ...] = ()
    """The colour of the bolt in each of the figure's seats, or None where there is no bolt."""
    heavy: tuple[int, ...] = ()
    """Bolts that weigh as much as two on their arm."""
    order: tuple[Color, ...] = ()
    """The colours of all the bolts, as the cat needs them. Without it, any order is allowed."""
    dish: int = 0
    """How many spares can wait for their place in the order."""
    project: Project = Project.FISH
    moves: tuple[int, ...] = ()
    """With a mechanism, tools alone prove nothing, so this lists the solution's bolts."""

    @property
    def par(self) -> int:
        return len(self.solution) - 1

    @property
    def columns(self) -> int:
        return len(self.plates[0].bolts)

    @property
    def has_obstacles(self) -> bool:
        return self.has_mechanism or any(self.needs.values())

    @property
    def has_mechanism(self) -> bool:
        """Whether taking one bolt out can block another."""
        return bool(self.order or (self.figure and (self.figure.arms or self.figure.rings)))

    @cached_property
    def colors(self) -> dict[int, Color]:
        """Every bolt, with its colour."""
        places = self.seated or [color for plate in self.plates for color in plate.bolts]
        return {bolt: color for bolt, color in enumerate(places) if color}

    @cached_property
    def tools(self) -> tuple[Color, ...]:
        return tuple(color for color in Color if color in self.colors.values())

    @cached_property
    def bolts_by_tool(self) -> dict[Color, int]:
        colors = self.colors
        return {tool: mask_of(b for b in colors if colors[b] == tool) for tool in self.tools}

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
        for bolt, covers in self.covers.items():
            needs[bolt] |= covers
        return needs

    @cached_property
    def covers(self) -> dict[int, int]:
        """For each bolt that lies under parts of the figure, the bolts that keep those on."""
        covers: dict[int, int] = {}
        for bolt, seat in enumerate(self.figure.seats if self.figure else ()):
            for part in seat.under if bolt in self.colors else ():
                covers[bolt] = covers.get(bolt, 0) | self.fastenings[part]
        return covers

    @cached_property
    def fastenings(self) -> dict[str, int]:
        """For each part of the figure, all the bolts that must be out for it to leave."""
        after = {part.name: part.after for part in self.figure.parts} if self.figure else {}
        fastenings: dict[str, int] = {}
        for part in TopologicalSorter(after).static_order():
            fastenings[part] = self._bolts_on((part,))
            for earlier in after[part]:
                fastenings[part] |= fastenings[earlier]
        return fastenings

    @cached_property
    def mechanism(self) -> Mechanism:
        arms = self.figure.arms if self.figure else ()
        order = self.order
        return Mechanism(
            self.all_bolts,
            tuple((1 << bolt, needs) for bolt, needs in self.needs.items() if needs),
            tuple((self._bolts_on(arm.left), self._bolts_on(arm.right)) for arm in arms),
            mask_of(self.heavy),
            self._hooded_by_turn(),
            tuple(
                (self.bolts_by_tool[color], order[: step + 1].count(color))
                for step, color in enumerate(order)
            ),
            self.dish,
        )

    def tools_for(self, moves: Iterable[int]) -> tuple[Color, ...]:
        """The tools that are picked up, one after another, to take out these bolts."""
        return tuple(color for color, _ in groupby(self.colors[bolt] for bolt in moves))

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

    def _bolts_on(self, parts: tuple[str, ...]) -> int:
        assert self.figure is not None
        return mask_of(bolt for bolt in self.colors if self.figure.seats[bolt].part in parts)

    def _hooded_by_turn(self) -> tuple[int, ...]:
        if self.figure is None:
            return (0,)
        rings = {ring.name: ring for ring in self.figure.rings}
        return tuple(
            mask_of(
                bolt
                for bolt, seat in enumerate(self.figure.seats)
                if seat.ring and not rings[seat.ring].shows(seat.notch, turn)
            )
            for turn in range(lcm(*(ring.notches for ring in rings.values())))
        )


def mask_of(bolts: Iterable[int]) -> int:
    mask = 0
    for bolt in bolts:
        mask |= 1 << bolt
    return mask
