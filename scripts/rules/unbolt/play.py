"""The one move, and what follows from the bolts that are out."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import Never

from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.unbolt.level import Level, mask_of
from scripts.rules.unbolt.parts import Color


@dataclass(frozen=True, slots=True)
class State:
    removed: tuple[int, ...] = ()
    """The bolts that are out, in the order in which they came out."""


@dataclass(frozen=True, slots=True)
class Unscrew:
    bolt: int
    tool: Color | None


class Reason(Enum):
    NO_SUCH_BOLT = auto()
    SLEEVED = auto()
    STRAPPED = auto()
    PADLOCKED = auto()
    NO_TOOL = auto()
    WRONG_TOOL = auto()


def apply(level: Level, state: State, move: Unscrew) -> Outcome[State, Never] | Refusal[Reason]:
    if move.bolt not in level.colors or move.bolt in state.removed:
        return Refusal(Reason.NO_SUCH_BOLT)
    # Obstacles come before the tool, or a refusal would give away the colour under a sleeve.
    if blockers(level, state, move.bolt):
        if move.bolt in level.sleeves:
            return Refusal(Reason.SLEEVED)
        return Refusal(Reason.PADLOCKED if move.bolt in level.padlocks else Reason.STRAPPED)
    if move.tool != level.colors[move.bolt]:
        return Refusal(Reason.WRONG_TOOL if move.tool else Reason.NO_TOOL)
    return Outcome(State((*state.removed, move.bolt)))


APPLY_BY_VERSION = {1: apply}
"""A released row never changes, because saved attempts go on under it."""


def is_won(level: Level, state: State) -> bool:
    return len(state.removed) == len(level.colors)


def blockers(level: Level, state: State, bolt: int) -> list[int]:
    """The bolts that still keep a strap, sleeve or padlock on this one."""
    waiting = level.needs[bolt] & ~mask_of(state.removed)
    return [other for other in level.colors if waiting >> other & 1] if waiting else []


def free_bolts(level: Level, state: State) -> list[int]:
    """The bolts that the right tool would take out now."""
    left = ~mask_of(state.removed)
    return [bolt for bolt, needs in level.needs.items() if left >> bolt & 1 and not needs & left]


def fallen_plates(level: Level, state: State) -> list[int]:
    """The plates that have no bolt left, in the order in which they fell."""
    fallen = []
    left = level.all_bolts
    for bolt in state.removed:
        left ^= 1 << bolt
        if not left & level.bolts_of(level.plate_of(bolt)):
            fallen.append(level.plate_of(bolt))
    return fallen


def tool_changes(moves: Sequence[Unscrew]) -> int:
    """Picking up the first tool is free, and so is picking up one that is not used."""
    return sum(before.tool != after.tool for before, after in pairwise(moves))
