"""Draws a level that has its pieces and screws, and a hole in every cell to choose from."""

from dataclasses import dataclass, replace
from typing import Final

from scripts.rules.jobs import Sliced
from scripts.rules.prng import Prng
from scripts.rules.wood_bolts.generator_v1.lattice import draw_lattice
from scripts.rules.wood_bolts.generator_v1.sketch import Drill, Drilling
from scripts.rules.wood_bolts.generator_v2.errands import BAY_ROWS, ERRANDS, Errand, place
from scripts.rules.wood_bolts.hardware_checks import home_covers, magnet_covers
from scripts.rules.wood_bolts.homes import distance_from
from scripts.rules.wood_bolts.level import CLOCKWISE, COLORS, Home, Level, Plank
from scripts.rules.wood_bolts.shape import Cell

_COLUMNS: Final = 7


@dataclass(frozen=True, slots=True)
class Recipe:
    planks: int
    rows: int
    """The height of the lattice."""
    spare: int
    """The holes that are open at the start, counting those of the errands."""
    spread: int = 4
    """How many rows below the top a spare hole may lie. A low one is in the way of more."""
    careless_games: int = 0
    """So many games of careless play should all be lost."""
    crossings: int = 0
    third_screws: int = 0
    """More screws along the planks."""
    errands: int = 0
    grades: tuple[int, int] = (0, 0)
    """The lowest and the highest grade of an errand."""
    irons: int = 0
    """With one seed in four, so many pieces of iron take the place of an errand."""
    springs: int = 0


@dataclass(frozen=True, slots=True)
class Layout:
    level: Level
    errands: tuple[Errand, ...]
    drilled: tuple[Cell, ...]
    """The holes that it has for certain."""
    reserved: tuple[int, ...]
    """The columns of the bay in which the errands stand."""
    recipe: Recipe


def draw_layout(recipe: Recipe, random: Prng) -> Sliced[Layout]:
    """Raises SketchError if the lattice has no room for its screws."""
    count = recipe.errands
    irons = recipe.irons
    if irons and random.below(4) == 0:
        count -= 1
    else:
        irons = 0
    sketch = yield from draw_lattice(recipe.planks, random, recipe.rows)
    drill = Drill(sketch)
    yield
    # Each hole that is drilled through the planks gets a screw below.
    drilling = Drilling(0, decoys=recipe.third_screws, crossings=recipe.crossings)
    lattice = drill.level(drilling, random)
    errands, reserved = _fill_bay(count, recipe, random)
    planks = _add_fittings(list(lattice.planks), irons, recipe.springs, random)
    pieces = [piece for errand in errands for piece in errand.pieces]
    # The errands lie in a layer of their own, so that only screws and marbles are in their way.
    top = 1 + max(plank.layer for plank in planks)
    planks += [replace(piece, layer=top) for piece in pieces if not piece.is_marble]
    planks += [piece for piece in pieces if piece.is_marble]
    screws = [*lattice.holes, *(screw for errand in errands for screw in errand.screws)]
    used = [cell for errand in errands for step in errand.steps for cell in step if cell]
    drilled = tuple(sorted({*screws, *used}))
    rows = recipe.rows + (BAY_ROWS if errands else 2 if irons else 0)
    cells = tuple((x, y) for y in reversed(range(rows)) for x in range(_COLUMNS))
    filled = tuple(index for index, cell in enumerate(cells) if cell in screws)
    level = Level(
        "Gadget" if errands or irons else "Lattice",
        _COLUMNS,
        rows,
        cells,
        filled,
        tuple(planks),
    )
    if irons:
        level = _add_magnet(level, drilled, reserved, random)
    return Layout(level, errands, drilled, reserved, recipe)


def _fill_bay(
    count: int, recipe: Recipe, random: Prng
) -> tuple[tuple[Errand, ...], tuple[int, ...]]:
    """Errands of different kinds, side by side, and the columns that they take."""
    low, high = recipe.grades
    chosen: list[Errand] = []
    room = _COLUMNS
    holes = max(recipe.spare, count + 1)
    for kind in random.shuffled(("plate", "marble", "spring")):
        widest = room - 3 * (count - len(chosen) - 1)
        most_holes = holes - (count - len(chosen) - 1)
        fitting = [e for e in ERRANDS if e.kind == kind and e.width <= widest]
        fitting = [e for e in fitting if low <= e.grade <= high and e.empty_holes <= most_holes]
        if fitting and len(chosen) < count:
            chosen.append(random.choice(fitting))
            room -= chosen[-1].width
            holes -= chosen[-1].empty_holes
    colors = random.shuffled(COLORS[:3])
    placed: list[Errand] = []
    columns: list[int] = []
    for index, errand in enumerate(chosen):
        left = random.below(room + 1) if len(chosen) == 1 else index * (_COLUMNS - errand.width)
        paint = ["white", colors[index]] if errand.kind == "marble" else [colors[index]]
        placed.append(place(errand, left, recipe.rows, paint, mirrored=random.below(2) == 1))
        columns += range(left, left + errand.width)
    return tuple(placed), tuple(columns)


def _add_fittings(planks: list[Plank], irons: int, springs: int, random: Prng) -> list[Plank]:
    """The highest bars turn to iron, since those have the clearest way to the magnet."""
    order = random.shuffled(range(len(planks)))
    order.sort(key=lambda index: (planks[index].kind != "bar", -int(planks[index].shape.centre[1])))
    for index in order[:irons]:
        planks[index] = replace(planks[index], iron=True)
    for index in [index for index in order[irons:] if _can_be_sprung(index, planks)][:springs]:
        way = CLOCKWISE if random.below(2) else -CLOCKWISE
        planks[index] = replace(planks[index], spring=way)
    return planks


def _can_be_sprung(index: int, planks: list[Plank]) -> bool:
    """Its dial must be in plain view, between its two screws."""
    plank = planks[index]
    for other in planks:
        above = Home(other.shape.centre[0], other.shape.centre[1])
        if (
            other.layer > plank.layer
            and distance_from(other.shape, above, plank.shape.centre) < 0.4
        ):
            return False
    (ax, ay), (bx, by) = plank.points[:2]
    is_straight = plank.kind == "bar" and (ax == bx or ay == by)
    return is_straight and sorted(plank.holes) == sorted(plank.points)


def _add_magnet(
    level: Level, drilled: tuple[Cell, ...], reserved: tuple[int, ...], random: Prng
) -> Level:
    """It stands beside the errands. If they leave it no room, the iron turns back to wood."""
    for x in random.shuffled(range(_COLUMNS)):
        for y in (level.rows - 1, level.rows - 2):
            crowded = any(magnet_covers((x, y), cell) for cell in drilled) or any(
                home_covers(plank, (x + dx, y)) for plank in level.planks for dx in (-1, 0, 1)
            )
            if x not in reserved and not crowded:
                return replace(level, magnet=(x, y))
    return replace(level, planks=tuple(replace(plank, iron=False) for plank in level.planks))
