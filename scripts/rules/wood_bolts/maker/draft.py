"""Looks into a draft, and makes its small changes without any check."""

from dataclasses import replace

from scripts.rules.maker.verdict import Remark
from scripts.rules.phrase import Phrase
from scripts.rules.wood_bolts.homes import distance_from
from scripts.rules.wood_bolts.level import Home, Level, Plank
from scripts.rules.wood_bolts.shape import Cell, Point

_FINGER = 0.14  # A tap this far from a piece's edge still means it.


class RefusedError(Exception):
    """An edit cannot be built. Each piece that it names is an index, or a cell."""

    def __init__(self, text: str, *pieces: int | Cell) -> None:
        super().__init__(text)
        self.remark = Remark(Phrase(text), pieces)


def blank() -> Level:
    """It has two spare holes, so the first plank already makes a level."""
    return Level("", 7, 8, ((2, 7), (4, 7)), (), ())


def screw_cells(draft: Level) -> list[Cell]:
    return [draft.holes[screw] for screw in draft.screws]


def has_cell(draft: Level, cell: Cell) -> bool:
    return 0 <= cell[0] < draft.columns and 0 <= cell[1] < draft.rows


def plank_count(draft: Level) -> int:
    """The pieces that are not marbles. They come first."""
    return len([plank for plank in draft.planks if not plank.is_marble])


def piece_at(draft: Level, point: Point) -> int | None:
    """The topmost piece under a point, or else one that is very near."""
    for reach in (0.0, _FINGER):
        under = [i for i, piece in enumerate(draft.planks) if _gap(piece, point) <= reach]
        if under:
            return max(under, key=lambda i: (draft.planks[i].is_marble, draft.planks[i].layer))
    return None


def owner_at(draft: Level, point: Point) -> int | None:
    """The piece whose pocket or cup lies under a point."""
    for index, piece in enumerate(draft.planks):
        if piece.home is not None and distance_from(piece.shape, piece.home, point) <= _FINGER:
            return index
    return None


def with_holes(draft: Level, holes: list[Cell], screws: list[Cell]) -> Level:
    """Holes are kept in the order of a level file, so that equal boards compare equal."""
    ordered = tuple(sorted({*holes, *screws}, key=lambda cell: (-cell[1], cell[0])))
    filled = tuple(index for index, cell in enumerate(ordered) if cell in screws)
    return replace(draft, holes=ordered, screws=filled)


def with_piece(draft: Level, index: int, piece: Plank) -> Level:
    return replace(draft, planks=(*draft.planks[:index], piece, *draft.planks[index + 1 :]))


def _gap(piece: Plank, point: Point) -> float:
    x, y = piece.shape.centre
    return distance_from(piece.shape, Home(x, y), point)
