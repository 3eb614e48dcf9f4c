"""What a level is made of."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from scripts.rules.wood_bolts.shape import Cell, Point, Shape, make_shape, marble_shape
from scripts.rules.wood_bolts.state import Move

COLORS = ("red", "blue", "green", "white")
MAX_COLUMNS = 8
MAX_ROWS = 11
MAX_PLANKS = 32
MAX_LAYERS = 8
MAX_MARBLES = 4
CLOCKWISE = -1
ANTICLOCKWISE = 1


class Home(NamedTuple):
    """A plate's pocket or a marble's cup: where its centre belongs, and its turn there."""

    x: float
    y: float
    cos: float = 1.0
    sin: float = 0.0


@dataclass(frozen=True)
class Plank:
    """A plank, plate, iron or marble as it lies at the start. Layer 0 is next to the board."""

    color: str
    layer: int
    kind: str
    points: tuple[Cell, ...]
    holes: tuple[Cell, ...]
    home: Home | None = None
    """A piece with a home is a plate or a marble. It must end there, and may not fall off."""
    iron: bool = False
    """The level's magnet pulls it, and gravity does not."""
    spring: int = 0
    """CLOCKWISE or ANTICLOCKWISE, if it makes a quarter turn when it is left on one screw."""
    at: Point | None = None
    """The centre of a marble, which has no points and no holes."""

    @property
    def is_marble(self) -> bool:
        return self.at is not None

    @property
    def is_plate(self) -> bool:
        return self.home is not None and self.at is None

    @property
    def is_hardware(self) -> bool:
        return self.home is not None or self.iron or self.spring != 0

    @cached_property
    def shape(self) -> Shape:
        return make_shape(self.kind, self.points) if self.at is None else marble_shape(self.at)

    @cached_property
    def local_holes(self) -> tuple[Point, ...]:
        """Its holes, measured from its centre of mass."""
        x, y = self.shape.centre
        return tuple((column - x, row - y) for column, row in self.holes)


def make_marble(color: str, at: Point, cup: Point) -> Plank:
    return Plank(color, 0, "marble", (), (), home=Home(cup[0], cup[1]), at=at)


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
    """Any marbles come last."""
    solution: tuple[Move, ...] = ()
    difficulty: Difficulty | None = None
    rules_version: int | None = field(default=None, compare=False)
    """The rules that it is played under. None means the newest under which `solution` wins."""
    magnet: Cell | None = None

    @property
    def has_hardware(self) -> bool:
        return any(plank.is_hardware for plank in self.planks)

    @property
    def par(self) -> int:
        return len(self.solution)
