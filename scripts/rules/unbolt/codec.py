"""Levels, moves and states as JSON values. docs/unbolt.md describes the format.

A bolt is named like a spreadsheet cell: "C2" is in the third column of the second plate.
"""

from collections import Counter
from dataclasses import replace
from enum import StrEnum
from typing import Any, TypeVar

from scripts.rules.fields import Field
from scripts.rules.outcome import Refusal
from scripts.rules.unbolt.level import Level, Plate, Strap
from scripts.rules.unbolt.parts import Color, Paint, Shape, Topper
from scripts.rules.unbolt.play import APPLY_BY_VERSION, State, Unscrew
from scripts.rules.unbolt.reach import is_solvable
from scripts.rules.unbolt.solver import moves_for_tools

EnumT = TypeVar("EnumT", bound=StrEnum)

_VERSION = 1
_COLUMNS = "ABCDEF"
_MAX_PLATES = 6
_MAX_BOLTS = _MAX_PLATES * len(_COLUMNS)
_MAX_OVERHANG = 0.45
"""A plate that juts out further would hide the bolts under it from the camera."""


def bolt_name(level: Level, bolt: int) -> str:
    return f"{_COLUMNS[bolt % level.columns]}{level.plate_of(bolt) + 1}"


def encode_level(level: Level) -> dict[str, Any]:
    def names(bolts: tuple[int, ...]) -> list[str]:
        return [bolt_name(level, bolt) for bolt in bolts]

    def plate(each: Plate) -> dict[str, Any]:
        looks = {"shape": each.shape.value, "paint": each.paint.value, "radius": each.radius}
        return {**looks, "bolts": [color and color.value for color in each.bolts]}

    data = {
        "version": _VERSION,
        "topper": level.topper.value,
        "twist": level.twist,
        "plates": [plate(each) for each in level.plates],
        "straps": [
            {"bolts": names(strap.bolts), "covers": bolt_name(level, strap.covers)}
            for strap in level.straps
        ],
        "sleeves": names(level.sleeves),
        "key": level.key is not None and bolt_name(level, level.key),
        "padlocks": names(level.padlocks),
        "solution": [color.value for color in level.solution],
    }
    return {name: value for name, value in data.items() if value}


def decode_level(data: object, proven: bool = True) -> Level:
    """`proven=False` reads a draft, whose solution is still to be worked out."""
    optional = "version", "topper", "twist", "straps", "sleeves", "key", "padlocks", "solution"
    fields = Field(data).record(["plates"], optional)
    if fields.get("version", Field(_VERSION)).integer(1, 1 << 30) > _VERSION:
        raise fields["version"].error("this level needs a newer release of the game")
    level = Level(
        _read_plates(fields["plates"]),
        topper=_read_enum(Topper, fields.get("topper", Field(Topper.KNOB))),
        twist=fields.get("twist", Field(0)).integer(-15, 15),
    )
    level = _with_obstacles(level, fields)
    if not proven:
        return level
    listed = fields.get("solution", Field([], "solution"))
    solution = tuple(_read_enum(Color, each) for each in listed.items(0, _MAX_BOLTS))
    if len(moves_for_tools(level, solution)) < len(level.colors):
        raise listed.error("leaves bolts in place; the level baker's `prove` works one out")
    return replace(level, solution=solution)


def decode_move(level: Level, data: object) -> Unscrew:
    bolt = Field(data, "move").integer(0, _MAX_BOLTS)
    if bolt not in level.colors:
        raise Field(data, "move").error(f"the contraption has no bolt {bolt}")
    return Unscrew(bolt, level.colors[bolt])


def decode_state(level: Level, data: object) -> State:
    state = State()
    for field in Field(data, "state").items(0, len(level.colors)):
        result = APPLY_BY_VERSION[level.rules_version](
            level, state, decode_move(level, field.value)
        )
        if isinstance(result, Refusal):
            raise field.error("this bolt cannot have come out at that point")
        state = result.state
    return state


def _read_enum(kind: type[EnumT], field: Field) -> EnumT:
    return kind(field.choice(list(kind)))


def _read_plates(listed: Field) -> tuple[Plate, ...]:
    plates: list[Plate] = []
    for field in listed.items(1, _MAX_PLATES):
        fields = field.record(["radius", "bolts"], ["shape", "paint"])
        counts = (len(plates[0].bolts),) * 2 if plates else (3, len(_COLUMNS))
        places = fields["bolts"].items(*counts)
        plate = Plate(
            fields["radius"].number(0.7, 1.3),
            tuple(None if each.value is None else _read_enum(Color, each) for each in places),
            _read_enum(Shape, fields.get("shape", Field(Shape.HEXAGON))),
            _read_enum(Paint, fields.get("paint", Field(Paint.OAK))),
        )
        if not any(plate.bolts):
            raise fields["bolts"].error("a plate needs at least one bolt")
        if plates and round(plate.radius - plates[-1].radius, 6) > _MAX_OVERHANG:
            raise fields["radius"].error(f"exceeds the plate below by more than {_MAX_OVERHANG}")
        plates.append(plate)
    return tuple(plates)


def _with_obstacles(level: Level, fields: dict[str, Field]) -> Level:
    def listed(name: str) -> list[Field]:
        return fields.get(name, Field([])).items(0, _MAX_BOLTS)

    straps = tuple(_read_strap(level, each) for each in listed("straps"))
    sleeves = tuple(_read_bolt(level, each) for each in listed("sleeves"))
    padlocks = tuple(_read_bolt(level, each) for each in listed("padlocks"))
    key = _read_bolt(level, fields["key"]) if "key" in fields else None
    if (key is None) != (not padlocks):
        raise ValueError("key and padlocks: a level has both or neither")
    if any(level.plate_of(bolt) == len(level.plates) - 1 for bolt in sleeves):
        raise fields["sleeves"].error("a sleeve needs a plate above it")
    for bolt, count in Counter([*(each.covers for each in straps), *sleeves, *padlocks]).items():
        if count > 1:
            raise ValueError(f"{bolt_name(level, bolt)} has more than one obstacle on it")
    level = replace(level, straps=straps, sleeves=sleeves, key=key, padlocks=padlocks)
    if not is_solvable(level):
        raise ValueError("straps, sleeves and padlocks hold each other in a circle")
    return level


def _read_strap(level: Level, field: Field) -> Strap:
    fields = field.record(["bolts", "covers"])
    covers = _read_bolt(level, fields["covers"])
    bolts = tuple(sorted(_read_bolt(level, each) for each in fields["bolts"].items(1, 2)))
    if bolts not in level.strap_holds(covers):
        raise fields["bolts"].error("must be one neighbour of the covered bolt, or both beside it")
    return Strap(bolts, covers)


def _read_bolt(level: Level, field: Field) -> int:
    name = field.text(8).upper()
    for bolt in level.colors:
        if bolt_name(level, bolt) == name:
            return bolt
    raise field.error(f"there is no bolt {name!r}")
