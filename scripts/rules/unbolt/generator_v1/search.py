"""How this generator solves a level, and how it judges whether greedy play would do as well."""

from collections.abc import Callable

from scripts.rules.jobs import Sliced
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.parts import Color
from scripts.rules.unbolt.reach import Reach, reach_by_tool, remove_reachable

_POSITIONS_PER_SLICE = 24


def first_shortest_solution(level: Level) -> Sliced[tuple[Color, ...]]:
    """Of the equally short solutions, a level stores the first that this search finds."""
    tools = reach_by_tool(level).items()
    paths: dict[int, tuple[Color, ...]] = {0: ()}
    queue = [0]
    for count, removed in enumerate(queue, 1):
        if removed == level.all_bolts:
            break
        for color, reach in tools:
            after = remove_reachable(reach, removed)
            if after not in paths:
                paths[after] = (*paths[removed], color)
                queue.append(after)
        if count % _POSITIONS_PER_SLICE == 0:
            yield
    return paths[level.all_bolts]


def greedy_changes(level: Level) -> int:
    """The better score of two greedy players: most free bolts first, and longest turn first."""
    return min(_play_greedily(level, _count_free), _play_greedily(level, _count_after_turn))


def _count_free(reach: Reach, removed: int) -> int:
    return sum(not bit & removed and needs & removed == needs for bit, needs in reach)


def _count_after_turn(reach: Reach, removed: int) -> int:
    return remove_reachable(reach, removed).bit_count()


def _play_greedily(level: Level, score: Callable[[Reach, int], int]) -> int:
    tools = list(reach_by_tool(level).values())
    removed = 0
    turns = 0
    while removed != level.all_bolts:
        scores = [score(reach, removed) for reach in tools]
        removed = remove_reachable(tools[scores.index(max(scores))], removed)
        turns += 1
    return turns - 1
