"""Finds the fewest tool changes exactly where taking one bolt out can block another.

Arms, rings and an order make the order of single bolts matter, so this is an A* search over them.
Each colour that is left, but for the one in hand, costs a change at least.
"""

from heapq import heappop, heappush

from scripts.rules.jobs import Sliced
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.mechanism import bolts_in
from scripts.rules.unbolt.play import State, bolts_left

_POSITIONS_PER_SLICE = 24
_MAX_POSITIONS = 300_000


class TooIntricateError(ValueError):
    """The search gave up, so nothing is known about the position."""


def plan(level: Level, state: State) -> Sliced[tuple[int, ...] | None]:
    """The remaining bolts, in an order with the fewest tool changes; None if there is no way."""
    mechanism = level.mechanism
    tools = list(level.bolts_by_tool.values())
    alike = {bolt: level.bolts_by_tool[color] for bolt, color in level.colors.items()}
    in_hand = alike[state.removed[-1]] if state.removed else 0
    # Of two equally promising positions the one with fewer bolts comes first, to finish early.
    queue: list[tuple[int, int, tuple[int, ...], int, int, int, int]]
    queue = [(0, 0, (), 0, bolts_left(level, state), state.turn, in_hand)]
    seen: set[tuple[int, int, int]] = set()
    while queue:
        _, _, moves, cost, left, turn, in_hand = heappop(queue)
        if not left:
            return moves
        position = left, turn % len(mechanism.hooded), in_hand
        if position in seen:
            continue
        seen.add(position)
        if len(seen) > _MAX_POSITIONS:
            raise TooIntricateError("the contraption has too many positions to be solved")
        if len(seen) % _POSITIONS_PER_SLICE == 0:
            yield
        for bolt in bolts_in(mechanism.free(left, turn)):
            rest = left ^ 1 << bolt
            tool = alike[bolt]
            spent = cost + (tool != in_hand)
            bound = spent + sum(1 for other in tools if other != tool and other & rest)
            later = mechanism.turn_after(rest, turn)
            heappush(queue, (bound, rest.bit_count(), (*moves, bolt), spent, rest, later, tool))
    return None
