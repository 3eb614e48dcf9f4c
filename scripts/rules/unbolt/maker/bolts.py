"""Edits of single bolts and their hardware."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from scripts.rules.maker.verdict import Remark
from scripts.rules.outcome import Refusal
from scripts.rules.text import translatable as _
from scripts.rules.unbolt.level import Level, Strap
from scripts.rules.unbolt.maker.edits import Hardware
from scripts.rules.unbolt.maker.remarks import refusal
from scripts.rules.unbolt.parts import Color


def seat_count(draft: Level) -> int:
    return len(draft.seated) if draft.figure else len(draft.plates) * draft.columns


def hardware_on(draft: Level, bolt: int) -> list[Hardware]:
    fitted = (
        (Hardware.SLEEVE, bolt in draft.sleeves),
        (Hardware.PADLOCK, bolt in draft.padlocks),
        (Hardware.KEY, bolt == draft.key),
        (Hardware.WEIGHT, bolt in draft.heavy),
    )
    return [hardware for hardware, is_fitted in fitted if is_fitted]


def strap_over(draft: Level, bolt: int) -> Strap | None:
    return next((strap for strap in draft.straps if strap.covers == bolt), None)


def is_bare(draft: Level, bolt: int) -> bool:
    return not hardware_on(draft, bolt) and strap_over(draft, bolt) is None


def set_bolt(draft: Level, bolt: int, color: Color | None) -> Level | Refusal[Remark]:
    if figure := draft.figure:
        part = figure.seats[bolt].part
        others = [each for each in draft.colors if figure.seats[each].part == part and each != bolt]
        if color is None and not others:
            return refusal(_("Each part needs a bolt to hold it on."), bolt)
        changed = replace(draft, seated=_with_color(draft.seated, bolt, color))
    else:
        index = draft.plate_of(bolt)
        plates = list(draft.plates)
        bolts = _with_color(plates[index].bolts, bolt % draft.columns, color)
        if not any(bolts):
            return refusal(_("Each plate needs a bolt to hold it on."), bolt)
        plates[index] = replace(plates[index], bolts=bolts)
        changed = replace(draft, plates=tuple(plates))
    return with_hardware_moved(changed, {each: each for each in changed.colors})


def fit(draft: Level, bolt: int, hardware: Hardware) -> Level | Refusal[Remark]:
    """A bolt has room for one obstacle, so a new one takes the place of the old."""
    if hardware is Hardware.KEY:
        if bolt in draft.padlocks:
            return refusal(_("The key cannot be behind its own padlock."), bolt)
        return replace(draft, key=bolt)
    if hardware is Hardware.WEIGHT:
        if not any((left | right) >> bolt & 1 for left, right in draft.mechanism.arms):
            return refusal(_("A weight must hang on the arm of a figure."), bolt)
        return replace(draft, heavy=_adding(draft.heavy, bolt))
    freed = _without_obstacle(draft, bolt)
    if hardware is Hardware.PADLOCK:
        if bolt == draft.key:
            return refusal(_("The key cannot be behind its own padlock."), bolt)
        return replace(freed, padlocks=_adding(freed.padlocks, bolt))
    if draft.figure:
        return refusal(_("Only a stack of plates has straps and sleeves."), bolt)
    if draft.order:
        return refusal(_("Sleeves hide colours, so they cannot go with the cat's order."), bolt)
    if draft.plate_of(bolt) == len(draft.plates) - 1:
        return refusal(_("A sleeve needs a plate above it."), bolt)
    return replace(freed, sleeves=_adding(freed.sleeves, bolt))


def strip(draft: Level, bolt: int, hardware: Hardware | None) -> Level:
    if hardware in (None, Hardware.KEY) and draft.key == bolt:
        draft = replace(draft, key=None)
    if hardware in (None, Hardware.WEIGHT):
        draft = replace(draft, heavy=_without(draft.heavy, bolt))
    if hardware is None or hardware in hardware_on(draft, bolt):
        draft = _without_obstacle(draft, bolt)
    return draft


def add_strap(draft: Level, bolt: int, holder: int) -> Level | Refusal[Remark]:
    if draft.figure:
        return refusal(_("Only a stack of plates has straps and sleeves."), bolt)
    holds = draft.strap_holds(bolt)
    if (holder,) not in holds:
        return refusal(_("A strap reaches only the next bolt up, down or round."), bolt, holder)
    old = strap_over(draft, bolt)
    joined = _adding(old.bolts if old else (), holder)
    freed = _without_obstacle(draft, bolt)
    straps = [*freed.straps, Strap(joined if joined in holds else (holder,), bolt)]
    return replace(freed, straps=tuple(sorted(straps, key=lambda strap: strap.covers)))


def with_hardware_moved(draft: Level, places: Mapping[int, int]) -> Level:
    """The hardware follows its bolts to their new numbers. What no longer fits comes off."""

    def moved(bolts: Iterable[int]) -> tuple[int, ...]:
        return tuple(sorted({places[bolt] for bolt in bolts if bolt in places}))

    straps = [
        Strap(moved(strap.bolts), places[strap.covers])
        for strap in sorted(draft.straps, key=lambda strap: strap.covers)
        if strap.covers in places and moved(strap.bolts) in draft.strap_holds(places[strap.covers])
    ]
    top = len(draft.plates) - 1
    return replace(
        draft,
        straps=tuple(straps),
        sleeves=tuple(bolt for bolt in moved(draft.sleeves) if draft.plate_of(bolt) < top),
        padlocks=moved(draft.padlocks),
        key=None if draft.key is None else places.get(draft.key),
        heavy=moved(draft.heavy),
    )


def _without_obstacle(draft: Level, bolt: int) -> Level:
    return replace(
        draft,
        straps=tuple(strap for strap in draft.straps if strap.covers != bolt),
        sleeves=_without(draft.sleeves, bolt),
        padlocks=_without(draft.padlocks, bolt),
    )


def _with_color(
    colors: tuple[Color | None, ...], index: int, color: Color | None
) -> tuple[Color | None, ...]:
    return (*colors[:index], color, *colors[index + 1 :])


def _adding(bolts: tuple[int, ...], bolt: int) -> tuple[int, ...]:
    return tuple(sorted({*bolts, bolt}))


def _without(bolts: tuple[int, ...], bolt: int) -> tuple[int, ...]:
    return tuple(each for each in bolts if each != bolt)
