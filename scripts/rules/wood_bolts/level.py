"""What a level is made of."""

from dataclasses import dataclass, field
from functools import cached_property

from scripts.rules.wood_bolts.shape import Cell, Point, Shape, make_shape
from scripts.rules.wood_bolts.state import Move

COLORS = ("red", "blue", "green", "white")
MAX_COLUMNS = 8
MAX_ROWS = 11
MAX_PLANKS = 32
MAX_LAYERS = 8


@dataclass(frozen=True)
class Plank:
    """A plank as it lies at the start. Layer 0 is next to the board."""

    color: str
    layer: int
    kind: str
    points: tuple[Cell, ...]
    holes: tuple[Cell, ...]

    @cached_property
    def shape(self) -> Shape:
        return make_shape(self.kind, self.points)

    @cached_property
    def local_holes(self) -> tuple[Point, ...]:
        """Its holes, measured from its centre of mass."""
        x, y = self.shape.centre
        return tuple((column - x, row - y) for column, row in self.holes)


@dataclass(frozen=True, slots=True)
class Difficulty:
    """The shares of seeded games that two simple players won when the level was baked."""

    random_wins: float
    greedy_wins: float


@dataclass(frozen=True, slots=True)
class Level:
    """Holes lie on whole coordinates, from (0, 0) at the bottom left of the board."""

    name: str
    columns: int
    rows: int
    holes: tuple[Cell, ...]
    screws: tuple[int, ...]
    """The holes that start with a screw, as indices into `holes`."""
    planks: tuple[Plank, ...]
    solution: tuple[Move, ...] = ()
    difficulty: Difficulty | None = None
    rules_version: int | None = field(default=None, compare=False)
    """The rules that it is played under. None means the newest under which `solution` wins."""

    @property
    def par(self) -> int:
        return len(self.solution)
