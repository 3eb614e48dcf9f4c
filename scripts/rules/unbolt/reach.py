"""What a tool can take out. These are exact facts of the rules, with nothing to tune."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.parts import Color

Reach: TypeAlias = tuple[tuple[int, int], ...]
"""For each bolt that one tool fits: its bit, and the bolts that must be out before it."""


def reach_of(level: Level, bolts: Iterable[int]) -> Reach:
    return tuple((1 << bolt, level.needs[bolt]) for bolt in bolts)


def reach_by_tool(level: Level, without: Sequence[int] = ()) -> dict[Color, Reach]:
    bolts = [bolt for bolt in level.colors if bolt not in without]
    return {
        tool: reach_of(level, (bolt for bolt in bolts if level.colors[bolt] == tool))
        for tool in level.tools
    }


def remove_reachable(reach: Reach, removed: int) -> int:
    """The removed bolts after a tool's turn, in which it takes out everything that it can."""
    while True:
        before = removed
        for bit, needs in reach:
            if needs & removed == needs:
                removed |= bit
        if removed == before:
            return removed


def is_solvable(level: Level) -> bool:
    """False when straps, sleeves and padlocks hold each other in a circle."""
    return remove_reachable(reach_of(level, level.colors), 0) == level.all_bolts
