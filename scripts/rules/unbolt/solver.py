"""Finds the fewest tool changes exactly, for hints and for proving a level file.

Taking a bolt out never blocks another, so it never hurts to take out all that the tool in hand can
reach. A solution is therefore a sequence of such turns, and a breadth-first search over the sets
of removed bolts finds a shortest one.
"""

from collections.abc import Sequence

from scripts.rules.jobs import Sliced
from scripts.rules.unbolt.level import Level, mask_of
from scripts.rules.unbolt.parts import Color
from scripts.rules.unbolt.play import State, Unscrew, free_bolts
from scripts.rules.unbolt.reach import reach_by_tool, remove_reachable

POSITIONS_PER_SLICE = 24


def solve(level: Level, removed: int = 0) -> Sliced[tuple[Color, ...]]:
    """A shortest sequence of tools that takes out the remaining bolts."""
    tools = reach_by_tool(level).items()
    paths: dict[int, tuple[Color, ...]] = {removed: ()}
    queue = [removed]
    for count, position in enumerate(queue, 1):
        if position == level.all_bolts:
            return paths[position]
        for color, reach in tools:
            after = remove_reachable(reach, position)
            if after not in paths:
                paths[after] = (*paths[position], color)
                queue.append(after)
        if count % POSITIONS_PER_SLICE == 0:
            yield
    raise ValueError("the contraption cannot be taken apart: its parts hold each other in a circle")


def best_move(level: Level, state: State) -> Sliced[Unscrew | None]:
    """The first move of a finish with the fewest further tool changes; None once all is out."""
    free = free_bolts(level, state)
    if not free:
        return None
    tool = level.colors[state.removed[-1]] if state.removed else None
    if all(level.colors[bolt] != tool for bolt in free):
        tool = (yield from solve(level, mask_of(state.removed)))[0]
    return Unscrew(max(bolt for bolt in free if level.colors[bolt] == tool), tool)


def moves_for_tools(level: Level, tools: Sequence[Color]) -> list[Unscrew]:
    """The moves made when each of the tools takes its turn."""
    state = State()
    for tool in tools:
        while bolts := [bolt for bolt in free_bolts(level, state) if level.colors[bolt] == tool]:
            state = State((*state.removed, *bolts))
    return [Unscrew(bolt, level.colors[bolt]) for bolt in state.removed]
