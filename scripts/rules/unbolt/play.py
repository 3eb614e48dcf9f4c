"""The one move, and what follows from the bolts that are out."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import Never

from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.unbolt.level import Level, mask_of
from scripts.rules.unbolt.mechanism import bolts_in
from scripts.rules.unbolt.parts import Color


@dataclass(frozen=True, slots=True)
class State:
    removed: tuple[int, ...] = ()
    """The bolts that are out, in the order in which they came out."""
    turn: int = 0
    """The notches by which the rings have turned, which follows from `removed`."""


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
    COVERED = auto()
    RAISED = auto()
    HOODED = auto()
    DISH_FULL = auto()


def apply(level: Level, state: State, move: Unscrew) -> Outcome[State, Never] | Refusal[Reason]:
    if move.bolt not in level.colors or move.bolt in state.removed:
        return Refusal(Reason.NO_SUCH_BOLT)
    # Obstacles come before the tool, or a refusal would give away the colour under a sleeve.
    if reason := obstacle_on(level, state, move.bolt):
        return Refusal(reason)
    if move.bolt not in free_bolts(level, state):
        return Refusal(Reason.DISH_FULL)
    if move.tool != level.colors[move.bolt]:
        return Refusal(Reason.WRONG_TOOL if move.tool else Reason.NO_TOOL)
    return Outcome(state_after(level, state, move.bolt))


APPLY_BY_VERSION = {1: apply}
"""A released row never changes, because saved attempts go on under it."""


def state_after(level: Level, state: State, bolt: int) -> State:
    """The state once this bolt, which must be free, is out."""
    turn = level.mechanism.turn_after(bolts_left(level, state) ^ 1 << bolt, state.turn)
    return State((*state.removed, bolt), turn)


def is_won(level: Level, state: State) -> bool:
    return len(state.removed) == len(level.colors)


def is_stuck(level: Level, state: State) -> bool:
    return not is_won(level, state) and not free_bolts(level, state)


def bolts_left(level: Level, state: State) -> int:
    return level.all_bolts & ~mask_of(state.removed)


def obstacle_on(level: Level, state: State, bolt: int) -> Reason | None:
    """What keeps every tool from this bolt. What hides it comes before what locks it."""
    left = bolts_left(level, state)
    if level.covers.get(bolt, 0) & left:
        return Reason.COVERED
    if level.mechanism.raised(left) >> bolt & 1:
        return Reason.RAISED
    if turns_to_wait(level, state, bolt):
        return Reason.HOODED
    if not level.needs[bolt] & left:
        return None
    if bolt in level.sleeves:
        return Reason.SLEEVED
    return Reason.PADLOCKED if bolt in level.padlocks else Reason.STRAPPED


def blockers(level: Level, state: State, bolt: int) -> list[int]:
    """The bolts that still keep a strap, sleeve, padlock or cover on this one."""
    return list(bolts_in(level.needs[bolt] & bolts_left(level, state)))


def holders(level: Level, state: State, bolt: int) -> list[int]:
    """The bolts to point at when this one is refused: its blockers, or what outweighs it."""
    left = bolts_left(level, state)
    mechanism = level.mechanism
    reason = obstacle_on(level, state, bolt)
    if reason is Reason.COVERED:
        return list(bolts_in(level.covers[bolt] & left))
    if reason is Reason.RAISED:
        tipped = [arm[::tilt] for arm in mechanism.arms if (tilt := mechanism.tilt(arm, left))]
        lower = max((down & left for up, down in tipped if up >> bolt & 1), key=int.bit_count)
        return list(bolts_in(lower & ~mechanism.raised(left) or lower))
    return blockers(level, state, bolt)


def turns_to_wait(level: Level, state: State, bolt: int) -> int:
    """By how many notches the rings must turn to bring this bolt out from under its hood."""
    turns = 0
    while level.mechanism.under_hood(state.turn + turns) >> bolt & 1:
        turns += 1
    return turns


def free_bolts(level: Level, state: State) -> list[int]:
    """The bolts that the right tool would take out now."""
    return list(bolts_in(level.mechanism.free(bolts_left(level, state), state.turn)))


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
