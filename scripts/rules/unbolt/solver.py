"""The fewest tool changes, exactly.

Taking a bolt out never blocks another, so it never hurts to take out all that the tool in hand can
reach. A solution is therefore a sequence of such sweeps, and a breadth-first search over the sets
of removed bolts finds a shortest one.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import TypeAlias, TypeVar

from scripts.rules.unbolt.level import Level, mask_of
from scripts.rules.unbolt.parts import Color
from scripts.rules.unbolt.play import State, Unscrew, free_bolts

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]
"""A long computation that yields now and then, to let a frame be drawn."""

Reach: TypeAlias = tuple[tuple[int, int], ...]
"""The bolts that one tool fits: each one's bit, and the bolts that it needs out."""

POSITIONS_PER_SLICE = 24


def reach_of(level: Level, bolts: Iterable[int]) -> Reach:
    return tuple((1 << bolt, level.needs[bolt]) for bolt in bolts)


def reaches(level: Level, without: Sequence[int] = ()) -> dict[Color, Reach]:
    shown = [(bolt, color) for bolt, color in level.colors.items() if bolt not in without]
    return {
        tool: reach_of(level, (b for b, color in shown if color == tool)) for tool in level.tools
    }


def sweep(reach: Reach, removed: int) -> int:
    """The removed bolts, once the tool has taken out everything that it can."""
    while True:
        before = removed
        for bit, needs in reach:
            if needs & removed == needs:
                removed |= bit
        if removed == before:
            return removed


def is_solvable(level: Level) -> bool:
    """False when straps, sleeves and padlocks hold each other in a circle."""
    return sweep(reach_of(level, level.colors), 0) == level.all_bolts


def solve(level: Level, removed: int = 0) -> Work[tuple[Color, ...]]:
    """A shortest sequence of tools that takes out the remaining bolts."""
    tools = reaches(level).items()
    paths: dict[int, tuple[Color, ...]] = {removed: ()}
    queue = [removed]
    for count, position in enumerate(queue, 1):
        if position == level.all_bolts:
            return paths[position]
        for color, reach in tools:
            after = sweep(reach, position)
            if after not in paths:
                paths[after] = (*paths[position], color)
                queue.append(after)
        if count % POSITIONS_PER_SLICE == 0:
            yield
    raise ValueError("the contraption cannot be taken apart: its parts hold each other in a circle")


def best_move(level: Level, state: State) -> Work[Unscrew | None]:
    """The first move of a finish with the fewest further tool changes; None once all is out."""
    free = free_bolts(level, state)
    if not free:
        return None
    tool = level.colors[state.removed[-1]] if state.removed else None
    if all(level.colors[bolt] != tool for bolt in free):
        tool = (yield from solve(level, mask_of(state.removed)))[0]
    return Unscrew(max(bolt for bolt in free if level.colors[bolt] == tool), tool)


def moves_of(level: Level, tools: Sequence[Color]) -> list[Unscrew]:
    """The moves made by sweeping with each of the tools in turn."""
    state = State()
    for tool in tools:
        while bolts := [bolt for bolt in free_bolts(level, state) if level.colors[bolt] == tool]:
            state = State((*state.removed, *bolts))
    return [Unscrew(bolt, level.colors[bolt]) for bolt in state.removed]


def greedy_changes(level: Level) -> int:
    """The better score of two greedy players: most free bolts first, and longest sweep first."""

    def free_now(reach: Reach, removed: int) -> int:
        return sum(not bit & removed and needs & removed == needs for bit, needs in reach)

    def swept(reach: Reach, removed: int) -> int:
        return sweep(reach, removed).bit_count()

    return min(_play_greedily(level, free_now), _play_greedily(level, swept))


def _play_greedily(level: Level, appeal: Callable[[Reach, int], int]) -> int:
    tools, removed, changes = list(reaches(level).values()), 0, -1
    while removed != level.all_bolts:
        appeals = [appeal(reach, removed) for reach in tools]
        removed = sweep(tools[appeals.index(max(appeals))], removed)
        changes += 1
    return changes
