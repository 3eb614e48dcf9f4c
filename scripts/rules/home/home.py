"""What the player owns for the house, where it stands, and where it may go."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from scripts.rules.home.pieces import Kind, Piece
from scripts.rules.home.spaces import (
    COLUMNS,
    ROWS,
    WALL,
    WALL_PLACES,
    WORKSHOP,
    Cell,
    Point,
    Space,
    rectangle,
)


class Obstacle(Enum):
    """Why a piece cannot go somewhere."""

    RUN_DOWN = auto()
    OUTSIDE = auto()
    TAKEN = auto()


@dataclass(frozen=True, slots=True)
class Placement:
    """A piece in a space. On a wall, `column` counts the wall's places. A paint has no place."""

    piece: Piece
    space: Space
    column: int = 0
    row: int = 0
    turns: int = 0  # Quarter turns, anticlockwise from above.

    @property
    def is_on_floor(self) -> bool:
        return self.piece.kind not in (Kind.WALL, Kind.PAINT)

    @property
    def size(self) -> tuple[int, int]:
        """Its columns and rows, as it is turned."""
        piece = self.piece
        return (piece.depth, piece.width) if self.turns % 2 else (piece.width, piece.depth)

    @property
    def cells(self) -> frozenset[Cell]:
        columns, rows = self.size if self.is_on_floor else (0, 0)
        return rectangle(self.column, self.row, columns, rows)

    @property
    def position(self) -> Point:
        """Its model's origin, in the house."""
        if not self.is_on_floor:
            return self.space.in_house(*WALL_PLACES[self.column], WALL)
        columns, rows = self.size
        return self.space.cell_position(self.column + (columns - 1) / 2, self.row + (rows - 1) / 2)

    def moved_to(self, column: int, row: int) -> "Placement":
        """As near to there as its space allows."""
        if self.is_on_floor:
            columns, rows = self.size
            last_column = COLUMNS - columns
            row = max(self.space.first_row, min(row, ROWS - rows))
        else:
            last_column = len(WALL_PLACES) - 1 if self.piece.kind is Kind.WALL else 0
            row = 0
        return Placement(self.piece, self.space, max(0, min(column, last_column)), row, self.turns)

    def turned(self, quarters: int) -> "Placement":
        if not self.is_on_floor:
            return self
        return replace(self, turns=(self.turns + quarters) % 4).moved_to(self.column, self.row)

    def replaces(self, other: "Placement") -> bool:
        """A piece is in one place at a time, and a space has one paint at a time."""
        if self.piece.kind is Kind.PAINT:
            return other.piece.kind is Kind.PAINT and other.space == self.space
        return other.piece.id == self.piece.id

    def collides(self, other: "Placement") -> bool:
        """Things stand on rugs, but not on each other, and no rug lies on another."""
        if other.space != self.space or self.replaces(other):
            return False
        kinds = self.piece.kind, other.piece.kind
        if kinds == (Kind.WALL, Kind.WALL):
            return self.column == other.column
        return kinds.count(Kind.RUG) != 1 and not self.cells.isdisjoint(other.cells)


@dataclass(frozen=True, slots=True)
class Home:
    restored: tuple[Space, ...] = (WORKSHOP,)
    owned: frozenset[str] = frozenset()
    placed: tuple[Placement, ...] = ()
    paints: tuple[Placement, ...] = ()

    def wall_color(self, space: Space) -> str:
        return next((one.piece.color for one in self.paints if one.space == space), space.color)

    def free_cells(self, space: Space) -> frozenset[Cell]:
        """Where a cat can walk."""
        things = (one for one in self.placed if one.space == space)
        return space.cells.difference(*(x.cells for x in things if x.piece.kind is not Kind.RUG))

    def find(self, piece: Piece, space: Space) -> Placement | None:
        """Where the piece is. A paint is looked for in that space alone."""
        paints = (one for one in self.paints if one.space == space)
        return next((one for one in (*self.placed, *paints) if one.piece.id == piece.id), None)

    def obstacle(self, placement: Placement) -> Obstacle | None:
        if placement.space not in self.restored:
            return Obstacle.RUN_DOWN
        is_inside = placement.moved_to(placement.column, placement.row) == placement
        if not is_inside or not placement.cells <= placement.space.cells:
            return Obstacle.OUTSIDE
        near = [one for one in self.placed if one.space is placement.space]
        return Obstacle.TAKEN if any(map(placement.collides, near)) else None

    def suggest(self, piece: Piece, space: Space) -> Placement:
        """A free place near the middle. In a full space, it is a taken one."""
        start = Placement(piece, space)
        middle = start.moved_to((COLUMNS - piece.width) // 2, (ROWS - piece.depth + 1) // 2)
        cells = [(column, row) for row in range(ROWS) for column in range(COLUMNS)]
        cells.sort(key=lambda cell: abs(cell[0] - middle.column) + 2 * abs(cell[1] - middle.row))
        turns = (0, 1) if start.is_on_floor else (0,)
        options = (Placement(piece, space, *cell, turn) for turn in turns for cell in cells)
        return next((one for one in options if not self.obstacle(one)), middle)

    def with_placed(self, placement: Placement) -> "Home":
        """The caller has made sure that nothing is in the way."""
        home = self.without(placement)
        if placement.piece.kind is Kind.PAINT:
            return replace(home, paints=(*home.paints, placement))
        return replace(home, placed=(*home.placed, placement))

    def without(self, placement: Placement) -> "Home":
        return replace(
            self,
            placed=tuple(one for one in self.placed if not placement.replaces(one)),
            paints=tuple(one for one in self.paints if not placement.replaces(one)),
        )
