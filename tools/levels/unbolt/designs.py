"""Reads designs.txt: each level's bare stack of plates, and what is to be fitted to it."""

from dataclasses import dataclass, replace
from pathlib import Path

from scripts.rules.unbolt.generator_v1.fitting import Recipe
from scripts.rules.unbolt.level import Level, Plate
from scripts.rules.unbolt.parts import Color, Paint, Shape, Topper

_RECIPE_LETTERS = {"c": "colors", "s": "straps", "h": "sleeves", "p": "padlocks"}


@dataclass(frozen=True, slots=True)
class Design:
    frame: Level
    recipe: Recipe


def read_rows(path: Path) -> dict[int, list[str]]:
    """The cells of each level's line."""
    lines = path.read_text("utf-8").splitlines()
    rows = (line.split("|") for line in lines if line.strip() and not line.startswith("#"))
    return {int(number): [cell.strip() for cell in cells] for number, *cells in rows}


def read_designs() -> dict[int, Design]:
    rows = read_rows(Path(__file__).with_suffix(".txt"))
    return {number: _parse_design(*cells) for number, cells in rows.items()}


def parse_stack(topper: str, columns: str, twist: str, stack: str) -> Level:
    plates = [Plate(1.0, (Color.RED,) * int(columns))]
    # Each plate is described by how it differs from the one below it.
    for words in stack.split(","):
        plates.append(_with_changes(plates[-1], words.split()))
    return Level(tuple(plates[1:]), topper=Topper(topper), twist=int(twist))


def _parse_design(
    name: str, topper: str, columns: str, twist: str, recipe: str, stack: str
) -> Design:
    counts = {_RECIPE_LETTERS[word[0]]: int(word[1:]) for word in recipe.split() if word != "!"}
    frame = replace(parse_stack(topper, columns, twist, stack), name=name)
    return Design(frame, Recipe(**counts, tricky="!" in recipe))


def _with_changes(plate: Plate, words: list[str]) -> Plate:
    for word in words:
        if word in list(Shape):
            plate = replace(plate, shape=Shape(word))
        elif word in list(Paint):
            plate = replace(plate, paint=Paint(word))
        else:
            plate = replace(plate, radius=float(word))
    return plate
