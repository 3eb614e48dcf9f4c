"""Small tasks with a plate, a marble or a spring. One or two stand in the bay above a lattice."""

from dataclasses import dataclass, replace
from typing import Final

from scripts.rules.wood_bolts.level import ANTICLOCKWISE, CLOCKWISE, Home, Plank, make_marble
from scripts.rules.wood_bolts.shape import Cell

BAY_ROWS: Final = 4

Step = tuple[Cell | None, Cell | None]
"""A move from one cell to another. None stands for any screw of the lattice, or any free hole."""


@dataclass(frozen=True, slots=True)
class Errand:
    """Its cells are counted from the bottom left of its part of the bay."""

    grade: int
    width: int
    pieces: tuple[Plank, ...]
    screws: tuple[Cell, ...]
    steps: tuple[Step, ...]
    """The shortest way to do it. Each cell that they name has a hole."""

    @property
    def empty_holes(self) -> int:
        return len({target for _, target in self.steps if target and target not in self.screws})

    @property
    def kind(self) -> str:
        if self.pieces[-1].is_marble:
            return "marble"
        return "spring" if self.pieces[0].spring else "plate"


def place(errand: Errand, left: int, bottom: int, colors: list[str], *, mirrored: bool) -> Errand:
    """The errand in the cells of the board."""
    way = -1 if mirrored else 1
    origin = left + errand.width - 1 if mirrored else left

    def cell(at: Cell) -> Cell:
        return origin + way * at[0], bottom + at[1]

    def piece(plank: Plank, color: str) -> Plank:
        home = plank.home
        at = plank.at
        return replace(
            plank,
            color=color,
            points=tuple(cell(point) for point in plank.points),
            holes=tuple(cell(hole) for hole in plank.holes),
            home=home
            and Home(origin + way * home.x, bottom + home.y, home.cos, way * home.sin + 0.0),
            spring=way * plank.spring,
            at=at and (origin + way * at[0], bottom + at[1]),
        )

    return replace(
        errand,
        pieces=tuple(piece(plank, colors[index]) for index, plank in enumerate(errand.pieces)),
        screws=tuple(cell(screw) for screw in errand.screws),
        steps=tuple(
            (source and cell(source), target and cell(target)) for source, target in errand.steps
        ),
    )


def _bar(start: Cell, end: Cell, home: Home | None = None, spring: int = 0) -> Plank:
    return Plank("red", 0, "bar", (start, end), (start, end), home, spring=spring)


def _lean(pivot: Cell, end: Cell, stop: Cell, pocket: Home, width: int) -> Errand:
    """A plate swings about its left screw onto a stop."""
    return Errand(0, width, (_bar(pivot, end, pocket),), (pivot, end), ((end, stop),))


def _drop(row: int) -> Errand:
    """A plate on its middle screw falls flat onto two stops."""
    plate = replace(_bar((0, 3), (2, 3), Home(1.0, row + 0.58)), holes=((1, 3),))
    return Errand(1, 3, (plate,), ((1, 3),), ((None, (0, row)), ((1, 3), (2, row))))


def _lower(row: int) -> Errand:
    """A plate falls flat only if it is first pinned by its middle. One stop is there already."""
    plate = replace(_bar((0, 3), (2, 3), Home(1.0, row + 0.58)), holes=((0, 3), (1, 3), (2, 3)))
    steps = (((0, 3), (1, 3)), ((2, 3), (2, row)), ((1, 3), None))
    return Errand(2, 3, (plate,), ((0, 3), (2, 3), (0, row)), steps)


def _ramp(length: int, stop: Cell, cup_x: float, grade: int) -> Errand:
    """A plank tilts onto a stop, and its marble rolls off the end."""
    end = (length, 2)
    pieces = (_bar((0, 2), end), make_marble("red", (1.0, 2.72), (cup_x, 0.25)))
    return Errand(grade, length + 2, pieces, ((0, 2), end), ((end, stop),))


def _walk(grade: int, width: int, bar: Plank, *steps: Step) -> Errand:
    return Errand(grade, width, (bar,), bar.holes, steps)


ERRANDS: Final = (
    _lean((0, 2), (2, 3), (1, 1), Home(1.04, 1.6, 0.6763, -0.7366), 3),
    _lean((0, 3), (3, 3), (2, 1), Home(1.26, 2.18, 0.8368, -0.5476), 4),
    _lean((0, 3), (3, 3), (1, 1), Home(0.99, 1.88, 0.6631, -0.7485), 4),
    _drop(0),
    _drop(1),
    replace(_drop(0), screws=((1, 3), (0, 0)), steps=(((1, 3), (2, 0)),)),
    _lower(0),
    _lower(1),
    _ramp(2, (1, 1), 2.75, 0),
    _ramp(2, (2, 1), 2.85, 1),
    _ramp(3, (2, 1), 3.9, 0),
    _ramp(3, (3, 1), 3.9, 1),
    _walk(0, 3, _bar((0, 1), (2, 1), Home(2.0, 2.0, 0.0, -1.0), CLOCKWISE), ((0, 1), None)),
    _walk(
        1,
        3,
        _bar((0, 1), (2, 1), Home(1.0, 3.0, -1.0, 0.0), ANTICLOCKWISE),
        ((2, 1), None),
        ((0, 1), (0, 3)),
    ),
    _walk(
        1,
        5,
        _bar((0, 1), (2, 1), Home(3.0, 1.0, -1.0, 0.0), CLOCKWISE),
        ((0, 1), None),
        (None, (2, 3)),
        ((2, 3), None),
    ),
    _walk(
        2,
        3,
        _bar((0, 1), (2, 1), Home(2.0, 2.0, 0.0, -1.0), ANTICLOCKWISE),
        ((2, 1), None),
        ((0, 1), (0, 3)),
        ((0, 3), (2, 3)),
    ),
)
