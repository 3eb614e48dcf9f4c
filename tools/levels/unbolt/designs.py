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


def read_designs() -> dict[int, Design]:
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    rows = (line.split("|") for line in lines if line.strip() and not line.startswith("#"))
    return {int(number): _parse_design(*cells) for number, *cells in rows}


def _parse_design(topper: str, columns: str, twist: str, recipe: str, stack: str) -> Design:
    plates = [Plate(1.0, (Color.RED,) * int(columns))]
    # Each plate is described by how it differs from the one below it.
    for words in stack.split(","):
        plates.append(_with_changes(plates[-1], words.split()))
    counts = {_RECIPE_LETTERS[word[0]]: int(word[1:]) for word in recipe.split() if word != "!"}
    frame = Level(tuple(plates[1:]), topper=Topper(topper.strip()), twist=int(twist))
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
