"""Proves that par takes no luck about the colours under the sleeves.

The player chooses tools, and an adversary chooses each hidden colour at the moment it is shown.
A level is fair if the player can still be sure of par.
"""

from typing import TypeAlias

from scripts.rules.jobs import Sliced
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.reach import reach_by_tool, reach_of, remove_reachable

_POSITIONS_PER_SLICE = 8

_Shown: TypeAlias = tuple[tuple[int, int], ...]
"""Bolts that have lost their sleeves, each with the number of the tool that fits it."""


def is_fair(level: Level) -> Sliced[bool]:
    if not level.sleeves:
        return True
    return (
        yield from _FairnessSearch(level).choose_tool(0, (), level.sleeves, len(level.solution))
    )


class _FairnessSearch:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._tools = list(reach_by_tool(level, without=level.sleeves).values())
        self._masks = [sum(bit for bit, _ in reach) for reach in self._tools]
        # For each position, these hold the most turns known to fail and the fewest known to win.
        self._too_few: dict[tuple[int, _Shown], int] = {}
        self._enough: dict[tuple[int, _Shown], int] = {}
        self._positions = 0

    def choose_tool(
        self, removed: int, shown: _Shown, hidden: tuple[int, ...], turns: int
    ) -> Sliced[bool]:
        """Whether so many more turns are sure to take everything out."""
        position = removed, shown
        if removed == self._level.all_bolts or turns >= self._enough.get(position, turns + 1):
            return True
        colors_left = sum(bool(mask & ~removed) for mask in self._masks)
        if turns <= self._too_few.get(position, 0) or turns < colors_left:
            return False
        self._positions += 1
        if self._positions % _POSITIONS_PER_SLICE == 0:
            yield
        for tool in range(len(self._tools)):
            after = self._take_turn(tool, removed, shown)
            if after != removed and (
                yield from self._reveal(tool, after, shown, hidden, turns - 1)
            ):
                self._enough[position] = turns
                return True
        self._too_few[position] = turns
        return False

    def _reveal(
        self, tool: int, removed: int, shown: _Shown, hidden: tuple[int, ...], turns: int
    ) -> Sliced[bool]:
        """The adversary moves: a bolt whose sleeve has dropped may be of any colour."""
        bare = next((bolt for bolt in hidden if not self._level.needs[bolt] & ~removed), None)
        if bare is None:
            left = tuple(each for each in shown if not removed >> each[0] & 1)
            return (yield from self.choose_tool(removed, left, hidden, turns))
        hidden = tuple(bolt for bolt in hidden if bolt != bare)
        for fits in range(len(self._tools)):
            known = (*shown, (bare, fits))
            after = self._take_turn(tool, removed, known) if fits == tool else removed
            if not (yield from self._reveal(tool, after, known, hidden, turns)):
                return False
        return True

    def _take_turn(self, tool: int, removed: int, shown: _Shown) -> int:
        extra = reach_of(self._level, (b for b, fits in shown if fits == tool)) if shown else ()
        return remove_reachable(self._tools[tool] + extra, removed)
