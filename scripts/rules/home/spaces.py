"""The spaces of the house, and the measures that all of them share."""

from dataclasses import dataclass
from functools import lru_cache

from scripts.rules.text import translatable as _

Point = tuple[float, float, float]
Cell = tuple[int, int]  # A column and a row. Row 0 lies at the back wall.

COLUMNS = 9
ROWS = 5
WALL = -ROWS / 2  # The z of the back wall's face.
HEIGHT = 6.0
WALL_PLACES = ((0.0, 5.35), (2.35, 2.6), (3.65, 2.6))

_BAY = 9.4
_STOREY = 6.4
_SETBACK = 5.2  # The upper storey stands behind the lower one, so that it hides nothing.


@dataclass(frozen=True, slots=True, eq=False)
class Space:
    """Its id is saved in profiles and names its models, so it never changes."""

    id: str
    title: str
    bay: int  # It is -1 on the left, and 1 on the right.
    storey: int
    chapters: int  # It is restored when this many are finished.
    color: str  # Its walls have this colour until they are painted.
    first_row: int = 0  # The rows behind this one are built in.

    @property
    def origin(self) -> Point:
        """The middle of its floor, in the house."""
        return self.bay * _BAY, self.storey * _STOREY, -self.storey * _SETBACK

    @property
    def cells(self) -> frozenset[Cell]:
        return rectangle(0, self.first_row, COLUMNS, ROWS - self.first_row)

    def in_house(self, x: float, y: float, z: float) -> Point:
        origin = self.origin
        return origin[0] + x, origin[1] + y, origin[2] + z

    def cell_position(self, column: float, row: float) -> Point:
        """The middle of a cell, in the house."""
        return self.in_house(column - (COLUMNS - 1) / 2, 0.0, row - (ROWS - 1) / 2)


WORKSHOP = Space("workshop", _("Workshop"), 0, 0, 0, "c6edd9", first_row=1)
SPACES = (
    WORKSHOP,
    Space("porch", _("Porch"), -1, 0, 1, "fbe3b4"),
    Space("greenhouse", _("Greenhouse"), 1, 0, 3, "d5f3f0"),
    Space("loft", _("Loft"), 0, 1, 6, "f8d3d0"),
    Space("library", _("Library"), -1, 1, 9, "bfcbea"),
    Space("terrace", _("Terrace"), 1, 1, 12, "ffd8b8"),
)
"""They are in the order in which they are restored."""


@lru_cache(maxsize=1024)
def rectangle(column: int, row: int, columns: int, rows: int) -> frozenset[Cell]:
    return frozenset((column + x, row + z) for x in range(columns) for z in range(rows))


def beside(space: Space, bays: int, storeys: int) -> Space:
    """The space that far to the right and up, or the same one where the house ends."""
    wanted = space.bay + bays, space.storey + storeys
    return next((other for other in SPACES if (other.bay, other.storey) == wanted), space)


def following(space: Space, step: int, among: tuple[Space, ...] = SPACES) -> Space:
    """The next space on a round that takes each storey from left to right."""
    order = sorted(among, key=lambda each: (each.storey, each.bay))
    return order[(order.index(space) + step) % len(order)]
