"""Finds the fewest tool changes exactly, for hints and for proving a level file.

Without a mechanism, taking a bolt out never blocks another, so it never hurts to take out all that
the tool in hand can reach. A solution is therefore a sequence of such turns, and a breadth-first
search over the sets of removed bolts finds a shortest one. Mechanisms are left to the planner.
"""

from collections.abc import Sequence
from dataclasses import replace

from scripts.rules.jobs import Sliced
from scripts.rules.unbolt.level import Level, mask_of
from scripts.rules.unbolt.mechanism import bolts_in
from scripts.rules.unbolt.parts import Color
from scripts.rules.unbolt.planner import plan
from scripts.rules.unbolt.play import State, Unscrew, free_bolts, state_after
from scripts.rules.unbolt.reach import reach_by_tool, remove_reachable

POSITIONS_PER_SLICE = 24


def with_solution(draft: Level) -> Sliced[Level]:
    """The level with a shortest solution as its proof. It raises ValueError if there is none."""
    if not draft.has_mechanism:
        return replace(draft, solution=(yield from solve(draft)), moves=())
    moves = yield from _plan_or_raise(draft, State())
    return replace(draft, solution=draft.tools_for(moves), moves=moves)


def solve(level: Level, removed: int = 0) -> Sliced[tuple[Color, ...]]:
    """A shortest sequence of tools that takes out the remaining bolts."""
    if level.has_mechanism:
        # A mask does not say how far the rings ran on, so they have turned once for each bolt.
        state = State(tuple(bolts_in(removed)), removed.bit_count())
        return level.tools_for((yield from _plan_or_raise(level, state)))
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
    """The first move of a finish with the fewest further tool changes; None if there is none."""
    if level.has_mechanism:
        done = len(state.removed)
        on_course = level.moves and level.moves[:done] == state.removed
        moves = level.moves[done:] if on_course else (yield from plan(level, state))
        return Unscrew(moves[0], level.colors[moves[0]]) if moves else None
    free = free_bolts(level, state)
    if not free:
        return None
    tool = level.colors[state.removed[-1]] if state.removed else None
    if all(level.colors[bolt] != tool for bolt in free):
        tool = (yield from solve(level, mask_of(state.removed)))[0]
    return Unscrew(max(bolt for bolt in free if level.colors[bolt] == tool), tool)


def moves_for_tools(level: Level, tools: Sequence[Color]) -> list[Unscrew]:
    """The moves made when each of the tools takes its turn. A stored proof knows which bolts."""
    if level.moves and tuple(tools) == level.solution:
        return [Unscrew(bolt, level.colors[bolt]) for bolt in level.moves]
    state = State()
    for tool in tools:
        while bolts := [bolt for bolt in free_bolts(level, state) if level.colors[bolt] == tool]:
            # With a mechanism, the first of these bolts may block the others.
            for bolt in bolts[:1] if level.has_mechanism else bolts:
                state = state_after(level, state, bolt)
    return [Unscrew(bolt, level.colors[bolt]) for bolt in state.removed]


def _plan_or_raise(level: Level, state: State) -> Sliced[tuple[int, ...]]:
    moves = yield from plan(level, state)
    if moves is None:
        raise ValueError("the contraption cannot be taken apart: every order of bolts gets stuck")
    return moves
