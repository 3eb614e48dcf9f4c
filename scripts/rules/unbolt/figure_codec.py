"""A figure's structure as JSON. Other fields, such as a model's geometry, are passed over."""

import re
from collections.abc import Collection
from graphlib import CycleError, TopologicalSorter
from typing import Any

from scripts.rules.fields import Field
from scripts.rules.unbolt.figure import Arm, Figure, Part, Ring, Seat

MAX_SEATS = 24
_MAX_PARTS = 64
_MAX_MOVERS = 4
_MAX_NOTCHES = 8


def encode_figure(figure: Figure) -> dict[str, Any]:
    def seat(each: Seat) -> dict[str, Any]:
        place = {"ring": each.ring, "notch": each.notch} if each.ring else {}
        return _filled(name=each.name, part=each.part, under=list(each.under)) | place

    return _filled(
        name=figure.name,
        parts=[_filled(name=each.name, after=list(each.after)) for each in figure.parts],
        seats=[seat(each) for each in figure.seats],
        arms=[
            {"name": each.name, "left": list(each.left), "right": list(each.right)}
            for each in figure.arms
        ],
        rings=[
            {"name": each.name, "notches": each.notches, "open": list(each.open)}
            for each in figure.rings
        ],
    )


def read_figure(field: Field) -> Figure:
    listed = _named_items(field.member("parts"), 1, _MAX_PARTS)
    parts = tuple(
        Part(name, _read_names(each.member("after", []), listed)) for name, each in listed.items()
    )
    try:
        TopologicalSorter({part.name: part.after for part in parts}).prepare()
    except CycleError:
        raise field.member("parts").error("some wait for each other in a circle") from None
    rings = {
        name: _read_ring(name, each)
        for name, each in _named_items(field.member("rings", []), 0, _MAX_MOVERS).items()
    }
    seats = tuple(
        _read_seat(name, each, listed, rings)
        for name, each in _named_items(field.member("seats"), 1, MAX_SEATS).items()
    )
    arms = tuple(
        _read_arm(name, each, listed)
        for name, each in _named_items(field.member("arms", []), 0, _MAX_MOVERS).items()
    )
    leaving = {seat.part for seat in seats} | {part.name for part in parts if part.after}
    awaited = [*(part.after for part in parts), *(seat.under for seat in seats)]
    if fixed := sorted({name for names in awaited for name in names} - leaving):
        raise field.error(f"something waits for {fixed[0]}, which never leaves")
    # The frame plays no part in the rules, so a model is free to change it.
    parts = tuple(sorted((each for each in parts if each.name in leaving), key=lambda p: p.name))
    arms = tuple(
        Arm(arm.name, _among(arm.left, leaving), _among(arm.right, leaving)) for arm in arms
    )
    if not all(arm.left and arm.right for arm in arms):
        raise field.member("arms").error("each side needs a part that can leave")
    return Figure(_read_name(field.member("name")), parts, seats, arms, tuple(rings.values()))


def _among(names: tuple[str, ...], known: Collection[str]) -> tuple[str, ...]:
    return tuple(name for name in names if name in known)


def _filled(**values: object) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}


def _read_name(field: Field) -> str:
    name = field.text(24).lower()
    if not re.fullmatch("[a-z0-9_]+", name):
        raise field.error("a name is made of letters, digits and underscores")
    return name


def _named_items(field: Field, fewest: int, most: int) -> dict[str, Field]:
    items: dict[str, Field] = {}
    for item in field.items(fewest, most):
        name = _read_name(item.member("name"))
        if name in items:
            raise item.error(f"{name} is given twice")
        items[name] = item
    return items


def _read_names(field: Field, known: Collection[str], fewest: int = 0) -> tuple[str, ...]:
    return tuple(each.choice(known) for each in field.items(fewest, _MAX_PARTS))


def _read_ring(name: str, field: Field) -> Ring:
    notches = field.member("notches").integer(2, _MAX_NOTCHES)
    stations = field.member("open").items(1, notches)
    return Ring(name, notches, tuple(each.integer(0, notches - 1) for each in stations))


def _read_seat(name: str, field: Field, parts: Collection[str], rings: dict[str, Ring]) -> Seat:
    part = field.member("part").choice(parts)
    under = _read_names(field.member("under", []), parts)
    if field.member("ring").value is None:
        return Seat(name, part, under)
    ring = rings[field.member("ring").choice(rings)]
    return Seat(name, part, under, ring.name, field.member("notch").integer(0, ring.notches - 1))


def _read_arm(name: str, field: Field, parts: Collection[str]) -> Arm:
    left = _read_names(field.member("left"), parts, 1)
    right = _read_names(field.member("right"), parts, 1)
    if both := sorted(set(left) & set(right)):
        raise field.error(f"{both[0]} hangs on both sides")
    return Arm(name, left, right)
