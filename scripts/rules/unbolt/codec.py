"""Levels, moves and states as JSON values. docs/unbolt.md describes the format.

A figure's bolt has its seat's name. A stack's is named like a spreadsheet cell: "C2" is in the
third column of the second plate.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from typing import Any, TypeVar

from scripts.rules.fields import Field, NewerLevelError
from scripts.rules.outcome import Refusal
from scripts.rules.unbolt._stack_codec import COLUMNS, MAX_PLATES, encode_plate, read_plates
from scripts.rules.unbolt.figure_codec import encode_figure, read_figure
from scripts.rules.unbolt.level import Level, Strap
from scripts.rules.unbolt.parts import Color, Project, Topper
from scripts.rules.unbolt.play import APPLY_BY_VERSION, State, Unscrew
from scripts.rules.unbolt.reach import is_solvable
from scripts.rules.unbolt.solver import moves_for_tools

EnumT = TypeVar("EnumT", bound=StrEnum)

_VERSION = 2
_MAX_BOLTS = MAX_PLATES * len(COLUMNS)
MAX_ORDER = 16
"""A longer order would not fit on a phone's screen."""
MAX_DISH = 3
_STACK_FIELDS = "plates", "topper", "twist", "straps", "sleeves"
_SHARED_FIELDS = "name", "key", "padlocks", "order", "dish", "project", "solution", "moves"
_FIELDS_OF_VERSION_1 = {"version", *_STACK_FIELDS, "key", "padlocks", "solution"}


def bolt_name(level: Level, bolt: int) -> str:
    if level.figure:
        return level.figure.seats[bolt].name
    return f"{COLUMNS[bolt % level.columns]}{level.plate_of(bolt) + 1}"


def encode_level(level: Level) -> dict[str, Any]:
    """It is written in the oldest version that can hold it."""

    def names(bolts: tuple[int, ...]) -> list[str]:
        return [bolt_name(level, bolt) for bolt in bolts]

    figure = level.figure
    data = {
        "name": level.name,
        "topper": not figure and level.topper.value,
        "twist": level.twist,
        "plates": [encode_plate(each) for each in level.plates],
        "figure": figure and encode_figure(figure),
        "bolts": figure and {bolt_name(level, b): color.value for b, color in level.colors.items()},
        "heavy": names(level.heavy),
        "straps": [
            {"bolts": names(strap.bolts), "covers": bolt_name(level, strap.covers)}
            for strap in level.straps
        ],
        "sleeves": names(level.sleeves),
        "key": level.key is not None and bolt_name(level, level.key),
        "padlocks": names(level.padlocks),
        "order": [color.value for color in level.order],
        "dish": level.dish,
        "project": level.order and level.project.value,
        "solution": not level.moves and [color.value for color in level.solution],
        "moves": names(level.moves),
    }
    filled = {name: value for name, value in data.items() if value}
    return {"version": 1 if filled.keys() <= _FIELDS_OF_VERSION_1 else _VERSION, **filled}


def decode_level(data: object, proven: bool = True) -> Level:
    """`proven=False` reads a draft, whose solution is still to be worked out."""
    level, fields = _read_parts(data)
    if (level.key is None) != (not level.padlocks):
        raise ValueError("key and padlocks: a level has both or neither")
    if not is_solvable(level):
        raise ValueError("straps, sleeves, covers and padlocks hold each other in a circle")
    return _with_proof(level, fields) if proven else level


def decode_unfinished(data: object) -> Level:
    """Read a draft that may still lack its key, or whose bolts may hold each other in a circle."""
    return _read_parts(data)[0]


def _read_parts(data: object) -> tuple[Level, dict[str, Field]]:
    whole = Field(data)
    if whole.member("version", _VERSION).integer(1, 1 << 30) > _VERSION:
        raise NewerLevelError("version: this level needs a newer release of the game")
    if "figure" in whole.as_dict():
        fields = whole.record(["figure", "bolts"], ["version", "heavy", *_SHARED_FIELDS])
        level = _read_figure_level(fields)
    else:
        fields = whole.record(["plates"], ["version", *_STACK_FIELDS[1:], *_SHARED_FIELDS])
        level = Level(
            read_plates(fields["plates"]),
            topper=_read_enum(Topper, fields.get("topper", Field(Topper.KNOB))),
            twist=fields.get("twist", Field(0)).integer(-15, 15),
        )
    level = replace(level, name=fields.get("name", Field("")).text(40))
    return _with_order(_with_obstacles(level, fields), fields), fields


def decode_move(level: Level, data: object) -> Unscrew:
    bolt = Field(data, "move").integer(0, _MAX_BOLTS)
    if bolt not in level.colors:
        raise Field(data, "move").error(f"the contraption has no bolt {bolt}")
    return Unscrew(bolt, level.colors[bolt])


def decode_state(level: Level, data: object) -> State:
    fields = Field(data, "state").items(0, len(level.colors))
    return _replay(level, ((decode_move(level, each.value).bolt, each) for each in fields))


def _replay(level: Level, bolts: Iterable[tuple[int, Field]]) -> State:
    state = State()
    apply = APPLY_BY_VERSION[level.rules_version]
    for bolt, field in bolts:
        result = apply(level, state, Unscrew(bolt, level.colors[bolt]))
        if isinstance(result, Refusal):
            raise field.error("this bolt cannot have come out at that point")
        state = result.state
    return state


def _read_enum(kind: type[EnumT], field: Field) -> EnumT:
    return kind(field.choice(list(kind)))


def _read_figure_level(fields: dict[str, Field]) -> Level:
    figure = read_figure(fields["figure"])
    seats = [seat.name for seat in figure.seats]
    painted = fields["bolts"].record([], seats)
    colors = {name: each for name, each in painted.items() if each.value is not None}
    seated = tuple(_read_enum(Color, colors[name]) if name in colors else None for name in seats)
    fastened = {seat.part for seat in figure.seats if seat.name in colors}
    if loose := [seat.part for seat in figure.seats if seat.part not in fastened]:
        raise fields["bolts"].error(f"{loose[0]} needs at least one bolt")
    level = Level((), figure=figure, seated=seated)
    listed = fields.get("heavy", Field([])).items(0, _MAX_BOLTS)
    hanging = {part for arm in figure.arms for part in (*arm.left, *arm.right)}
    for each in listed:
        if figure.seats[_read_bolt(level, each)].part not in hanging:
            raise each.error("a heavy bolt must hang on an arm")
    return replace(level, heavy=tuple(sorted({_read_bolt(level, each) for each in listed})))


def _with_order(level: Level, fields: dict[str, Field]) -> Level:
    if "order" not in fields:
        if "dish" in fields or "project" in fields:
            raise ValueError("dish and project: only a level with an order has them")
        return level
    order = tuple(_read_enum(Color, each) for each in fields["order"].items(1, MAX_ORDER))
    if sorted(order) != sorted(level.colors.values()):
        raise fields["order"].error("must list the colour of each bolt once")
    if level.sleeves:
        raise fields["order"].error("cannot be planned for with colours hidden under sleeves")
    dish = fields.get("dish", Field(None, "dish")).integer(1, MAX_DISH)
    project = _read_enum(Project, fields.get("project", Field(Project.FISH)))
    return replace(level, order=order, dish=dish, project=project)


def _with_proof(level: Level, fields: dict[str, Field]) -> Level:
    name = "moves" if level.has_mechanism else "solution"
    listed = fields.get(name, Field([], name))
    if level.has_mechanism:
        moves = tuple(_read_bolt(level, each) for each in listed.items(0, len(level.colors)))
        _replay(level, zip(moves, listed.items(), strict=True))
        level = replace(level, moves=moves, solution=level.tools_for(moves))
    else:
        tools = tuple(_read_enum(Color, each) for each in listed.items(0, _MAX_BOLTS))
        level = replace(level, solution=tools)
    if len(moves_for_tools(level, level.solution)) < len(level.colors):
        raise listed.error("leaves bolts in place; the level baker's `prove` works one out")
    return level


def _with_obstacles(level: Level, fields: dict[str, Field]) -> Level:
    def listed(name: str) -> list[Field]:
        return fields.get(name, Field([])).items(0, _MAX_BOLTS)

    straps = tuple(_read_strap(level, each) for each in listed("straps"))
    sleeves = tuple(_read_bolt(level, each) for each in listed("sleeves"))
    padlocks = tuple(_read_bolt(level, each) for each in listed("padlocks"))
    key = _read_bolt(level, fields["key"]) if "key" in fields else None
    if any(level.plate_of(bolt) == len(level.plates) - 1 for bolt in sleeves):
        raise fields["sleeves"].error("a sleeve needs a plate above it")
    for bolt, count in Counter([*(each.covers for each in straps), *sleeves, *padlocks]).items():
        if count > 1:
            raise ValueError(f"{bolt_name(level, bolt)} has more than one obstacle on it")
    return replace(level, straps=straps, sleeves=sleeves, key=key, padlocks=padlocks)


def _read_strap(level: Level, field: Field) -> Strap:
    fields = field.record(["bolts", "covers"])
    covers = _read_bolt(level, fields["covers"])
    bolts = tuple(sorted(_read_bolt(level, each) for each in fields["bolts"].items(1, 2)))
    if bolts not in level.strap_holds(covers):
        raise fields["bolts"].error("must be one neighbour of the covered bolt, or both beside it")
    return Strap(bolts, covers)


def _read_bolt(level: Level, field: Field) -> int:
    name = field.text(24).lower() if level.figure else field.text(8).upper()
    for bolt in level.colors:
        if bolt_name(level, bolt) == name:
            return bolt
    raise field.error(f"there is no bolt {name!r}")
