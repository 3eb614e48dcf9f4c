"""Turns a drawing into a level: stacks the planks, and drills and screws the board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from scripts.rules.prng import Prng
from scripts.rules.wood_bolts.level import Level, Plank
from scripts.rules.wood_bolts.overlap import clears_screw, distance, has_room_for_hole, overlap
from scripts.rules.wood_bolts.shape import Cell

_ROOM_FOR_A_SCREW_HEAD = 0.45


class SketchError(ValueError):
    """The drawing cannot be screwed down."""


@dataclass(frozen=True, slots=True)
class Drilling:
    """How many holes to add to those that hold the planks."""

    spare: int
    """Empty holes in the open."""
    hidden: int = 0
    """Empty holes under solid wood, which open when it goes."""
    decoys: int = 0
    """Empty holes through a plank, where a screw pins it again."""
    crossings: int = 0
    """More screws where planks cross."""
    pegs: int = 0
    """Screws that pin nothing, and stand in the way."""


@dataclass(frozen=True, slots=True)
class Sketch:
    """The planks run from back to front. One that lists no holes is screwed at its ends."""

    name: str
    columns: int
    rows: int
    planks: tuple[Plank, ...]


def stack_planks(planks: Sequence[Plank]) -> tuple[Plank, ...]:
    """Lay each plank just above the earlier ones that it overlaps."""
    stacked: list[Plank] = []
    for plank in planks:
        below = [other.layer for other in stacked if overlap(plank, other)]
        stacked.append(replace(plank, layer=max(below, default=-1) + 1))
    return tuple(stacked)


class Drill:
    """Makes levels of one sketch."""

    def __init__(self, sketch: Sketch) -> None:
        self._sketch = sketch
        self._planks = planks = stack_planks(sketch.planks)
        self._pinned_at: dict[Cell, list[int]] = {}
        """The cells where a screw may stand, and the planks that it would pin."""
        self._bare: list[Cell] = []
        for cell in ((x, y) for y in range(sketch.rows) for x in range(sketch.columns)):
            near = [
                i
                for i, plank in enumerate(planks)
                if distance(plank, cell) < _ROOM_FOR_A_SCREW_HEAD
            ]
            pinned = [i for i in near if not clears_screw(planks[i], cell)]
            if not near:
                self._bare.append(cell)
            elif pinned and all(has_room_for_hole(planks[i], cell) for i in pinned):
                self._pinned_at[cell] = pinned
        self._ends = {cell for index in range(len(planks)) for cell in self._screw_cells(index)}

    def level(self, drilling: Drilling, random: Prng) -> Level:
        """A level without a solution, and perhaps with none to find."""
        screws = set(self._ends)
        crossings = [
            c for c, pinned in self._pinned_at.items() if len(pinned) > 1 and c not in screws
        ]
        screws.update(self._pick(crossings, drilling.crossings, random))
        covered = [cell for cell in self._pinned_at if cell not in screws]
        decoys = self._pick(covered, drilling.decoys, random)
        hidden = self._pick([c for c in covered if c not in decoys], drilling.hidden, random)
        spare = self._pick(self._bare, drilling.spare, random)
        screws.update(self._pick([c for c in self._bare if c not in spare], drilling.pegs, random))
        holes = sorted({*screws, *decoys, *hidden, *spare}, key=lambda cell: (-cell[1], cell[0]))
        bored = [c for c in holes if c in self._pinned_at and c not in hidden]
        planks = tuple(
            replace(plank, holes=tuple(cell for cell in bored if index in self._pinned_at[cell]))
            for index, plank in enumerate(self._planks)
        )
        filled = tuple(index for index, cell in enumerate(holes) if cell in screws)
        sketch = self._sketch
        return Level(sketch.name, sketch.columns, sketch.rows, tuple(holes), filled, planks)

    def _screw_cells(self, index: int) -> tuple[Cell, ...]:
        plank = self._planks[index]
        usable = [cell for cell, pinned in self._pinned_at.items() if index in pinned]
        wanted = plank.holes or (plank.points[0], plank.points[-1])
        if all(cell in usable for cell in wanted):
            return wanted
        if plank.holes or len(usable) < 2:
            raise SketchError(
                f"{self._sketch.name}: the plank at {plank.points} has no room for its screws, "
                "because they would cut the edge of another plank"
            )
        return max(combinations(usable, 2), key=_squared_distance)

    def _pick(self, cells: list[Cell], count: int, random: Prng) -> list[Cell]:
        """Pick mirrored pairs where possible, because they look intended."""
        picked: list[Cell] = []
        for x, y in random.shuffled(cells):
            for cell in ((x, y), (self._sketch.columns - 1 - x, y)):
                if len(picked) < count and cell in cells and cell not in picked:
                    picked.append(cell)
        return picked


def _squared_distance(pair: tuple[Cell, ...]) -> int:
    (ax, ay), (bx, by) = pair
    return (ax - bx) * (ax - bx) + (ay - by) * (ay - by)
