"""What format 2 adds to a level file: pockets, iron, springs, marbles and the magnet."""

from dataclasses import replace
from typing import Any, Final

from scripts.rules.fields import Field
from scripts.rules.wood_bolts.level import (
    ANTICLOCKWISE,
    CLOCKWISE,
    COLORS,
    MAX_MARBLES,
    Home,
    Level,
    Plank,
    make_marble,
)
from scripts.rules.wood_bolts.shape import Point

FITTINGS: Final = ("pocket", "iron", "spring")
"""The optional fields of a plank."""

_SPRINGS: Final = {"clockwise": CLOCKWISE, "anticlockwise": ANTICLOCKWISE}
_PAST_THE_GRID: Final = 0.25


def encode_fittings(plank: Plank) -> dict[str, Any]:
    data: dict[str, Any] = {}
    if plank.home is not None:
        x, y, cos, sin = plank.home
        data["pocket"] = {"at": [x, y], "turn": [cos, sin]}
    if plank.iron:
        data["iron"] = True
    for name, way in _SPRINGS.items():
        if plank.spring == way:
            data["spring"] = name
    return data


def encode_marbles_and_magnet(level: Level) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for plank in level.planks:
        if plank.at is not None and plank.home is not None:
            cup = [plank.home.x, plank.home.y]
            marble = {"color": plank.color, "at": list(plank.at), "cup": cup}
            data.setdefault("marbles", []).append(marble)
    if level.magnet is not None:
        data["magnet"] = list(level.magnet)
    return data


def read_fittings(plank: Plank, fields: dict[str, Field], columns: int, rows: int) -> Plank:
    if "pocket" in fields:
        pocket = fields["pocket"].record(("at", "turn"))
        x, y = _read_point(pocket["at"], columns, rows)
        cos, sin = (part.number(-1, 1) for part in pocket["turn"].items(2, 2))
        if abs(cos * cos + sin * sin - 1.0) > 1e-2:
            raise pocket["turn"].error("its cosine and sine belong to no angle")
        plank = replace(plank, home=Home(x, y, cos, sin))
    if "iron" in fields:
        plank = replace(plank, iron=fields["iron"].boolean())
    if "spring" in fields:
        plank = replace(plank, spring=_SPRINGS[fields["spring"].choice(_SPRINGS)])
    return plank


def read_marbles(field: Field, columns: int, rows: int) -> list[Plank]:
    marbles = []
    for item in field.items(0, MAX_MARBLES):
        fields = item.record(("color", "at", "cup"))
        at = _read_point(fields["at"], columns, rows)
        cup = _read_point(fields["cup"], columns, rows)
        marbles.append(make_marble(fields["color"].choice(COLORS), at, cup))
    return marbles


def board_span(cells: int) -> tuple[float, float]:
    """The least and the greatest place for hardware, along a side with this many cells."""
    return -_PAST_THE_GRID, cells - 1 + _PAST_THE_GRID


def _read_point(field: Field, columns: int, rows: int) -> Point:
    x, y = field.items(2, 2)
    return x.number(*board_span(columns)), y.number(*board_span(rows))
