"""Reads the campaign's pictures."""

import re
from dataclasses import replace
from pathlib import Path

from scripts.rules.wood_bolts.generator_v1.sketch import Sketch, SketchError
from scripts.rules.wood_bolts.level import COLORS, MAX_COLUMNS, MAX_ROWS, Plank
from scripts.rules.wood_bolts.shape import Cell

DRAWINGS = Path(__file__).with_name("drawings.txt")

_COLOR_OF = {color[0]: color for color in COLORS}
_CELL = f"[0-{MAX_COLUMNS - 1}][0-9a]"
_STROKE = re.compile(rf"([rbgw])(#?)((?: {_CELL}){{1,3}})(?: @({_CELL}(?: {_CELL})*))?( \|)?")


def read_drawings(path: Path = DRAWINGS) -> list[Sketch]:
    lines = (line.strip() for line in path.read_text(encoding="utf-8-sig").splitlines())
    return [parse_drawing(line) for line in lines if line and not line.startswith("#")]


def parse_drawing(line: str) -> Sketch:
    name, _, text = line.partition(":")
    strokes = [parse_stroke(name, " ".join(stroke.lower().split())) for stroke in text.split(",")]
    cells = [cell for plank, _ in strokes for cell in plank.points]
    columns = max(7, *(x + 1 for x, _ in cells))
    planks = []
    for plank, mirrored in strokes:
        planks.append(plank)
        if mirrored:
            points = _mirror(plank.points, columns)
            holes = _mirror(plank.holes, columns)
            planks.append(replace(plank, points=points, holes=holes))
    # The board leaves as many bare rows above the picture as below it.
    rows = min(max(y for _, y in cells) + min(y for _, y in cells) + 1, MAX_ROWS)
    return Sketch(name.strip(), columns, rows, tuple(planks))


def parse_stroke(name: str, text: str) -> tuple[Plank, bool]:
    match = _STROKE.fullmatch(text)
    if not match:
        raise SketchError(f"{name}: cannot read the stroke {text!r}")
    letter, filled, points_text, screws_text, mirrored = match.groups()
    points = parse_cells(points_text)
    screws = parse_cells(screws_text or "")
    if len(points) == 1:
        points *= 2
    elif filled and len(points) == 2:
        points = (points[0], (points[1][0], points[0][1]), points[1])
    if len(points) == 3:
        (ax, ay), (bx, by), (cx, cy) = points
        if (ax - bx) * (cx - bx) + (ay - by) * (cy - by):
            raise SketchError(f"{name}: the stroke {text!r} has no right angle")
    kind = "bar" if len(points) == 2 else "panel" if filled else "ell"
    return Plank(_COLOR_OF[letter], 0, kind, points, screws), bool(mirrored)


def parse_cells(text: str) -> tuple[Cell, ...]:
    return tuple((int(word[0]), int(word[1], 16)) for word in text.split())


def _mirror(cells: tuple[Cell, ...], columns: int) -> tuple[Cell, ...]:
    return tuple((columns - 1 - x, y) for x, y in cells)
