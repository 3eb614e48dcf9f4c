"""Draws a random ornament of planks, the same on its left and right."""

from collections.abc import Generator
from dataclasses import replace

from scripts.rules.prng import Prng
from scripts.rules.wood_bolts.generator_v1.sketch import Sketch, stack_planks
from scripts.rules.wood_bolts.level import Plank
from scripts.rules.wood_bolts.overlap import has_room_for_hole
from scripts.rules.wood_bolts.shape import Cell

_COLORS = ("red", "blue", "green", "white")
_COLUMNS = 7
_MIDDLE = _COLUMNS // 2
_MAX_LAYERS = 5
_TRIES = 120
_STRAIGHT = ((1, 0), (0, 1), (-1, 0), (0, -1))
_SLANTED = ((1, 1), (-1, 1), (-1, -1), (1, -1))


def draw_lattice(count: int, random: Prng, rows: int = 0) -> Generator[None, None, Sketch]:
    """Draw exactly `count` planks, each joined to an earlier one. `count` may set the rows."""
    rows = rows or min(7 + count // 3, 10)
    while True:
        colors = random.shuffled(_COLORS)
        planks: list[Plank] = []
        covered: list[set[Cell]] = []
        strokes = 0
        for _ in range(_TRIES):
            # The first stroke has nothing to join, so it starts somewhere left of the middle.
            joints = sorted(set().union(*covered)) or [(random.below(_MIDDLE), rows // 2)]
            added = _random_stroke(random.choice(joints), colors[strokes % len(colors)], random)
            if len(planks) + len(added) > count or not all(_is_on_board(p, rows) for p in added):
                continue
            yield
            cells = [_covered_cells(plank) for plank in added]
            if _is_tidy(cells, covered) and _is_shallow(planks + added):
                planks += added
                covered += cells
                strokes += 1
            if len(planks) == count:
                heights = [y for plank in planks for _, y in plank.points]
                halves_meet = any(x == _MIDDLE for cells in covered for x, _ in cells)
                if halves_meet and min(heights) <= 1 and max(heights) >= rows - 2:
                    return Sketch("Lattice", _COLUMNS, rows, tuple(planks))
                break


def _random_stroke(start: Cell, color: str, random: Prng) -> list[Plank]:
    """A plank and its mirror image, or one that is its own."""
    x, y = start
    # Styles 0 to 3 are slanted, 3 to 5 are bent into an L, and 6 spans both halves.
    style = random.below(10)
    dx, dy = random.choice(_SLANTED if style in (0, 1, 2, 3) else _STRAIGHT)
    length = random.between(2, 4)
    points: tuple[Cell, ...] = (start, (x + dx * length, y + dy * length))
    if style in (3, 4, 5):
        side = random.choice((-3, -2, 2, 3))
        points += ((points[1][0] - dy * side, points[1][1] + dx * side),)
    elif style == 6 and abs(x - _MIDDLE) > 1:
        points = (start, (_COLUMNS - 1 - x, y))
    plank = Plank(color, 0, "bar" if len(points) == 2 else "ell", points, ())
    mirrored = tuple((_COLUMNS - 1 - column, row) for column, row in points)
    return [plank] if set(mirrored) == set(points) else [plank, replace(plank, points=mirrored)]


def _is_on_board(plank: Plank, rows: int) -> bool:
    return all(0 <= x < _COLUMNS and 0 <= y < rows for x, y in plank.points)


def _covered_cells(plank: Plank) -> set[Cell]:
    xs, ys = zip(*plank.points, strict=True)
    box = ((x, y) for x in range(min(xs), max(xs) + 1) for y in range(min(ys), max(ys) + 1))
    return {cell for cell in box if has_room_for_hole(plank, cell)}


def _is_tidy(added: list[set[Cell]], covered: list[set[Cell]]) -> bool:
    """Planks may cross, but never run along each other or bury one another."""
    others = list(covered)
    for cells in added:
        if any(len(cells & other) > 1 for other in others):
            return False
        if 2 * len(cells - set().union(*others)) < len(cells):
            return False
        others.append(cells)
    return True


def _is_shallow(planks: list[Plank]) -> bool:
    return all(plank.layer < _MAX_LAYERS for plank in stack_planks(planks))
