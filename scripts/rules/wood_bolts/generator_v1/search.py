"""This generator's search: best first, simulating a move only when its guess is the best left."""

from array import array
from heapq import heappop, heappush
from typing import Final

from scripts.rules.jobs import Sliced
from scripts.rules.wood_bolts.generator_v1.estimates import MoveEstimates, cost_of, move_of
from scripts.rules.wood_bolts.generator_v1.simulator import Simulator
from scripts.rules.wood_bolts.state import Move, State, hole_set

_SOLVE_BUDGET: Final = 16_000
_SHORTEN_BUDGET: Final = 20_000
_WORK_PER_POSITION: Final = 8
_RETRY_COST: Final = 2
_COST_PER_MOVE_WHEN_SHORTENING: Final = 7


class _Node:
    """A position that has been reached, and its untried moves, the most promising last."""

    def __init__(self, state: State, line: tuple[Move, ...], estimates: MoveEstimates) -> None:
        self.state = state
        self.line = line
        self.untried = array("i", sorted(estimates.guesses(), reverse=True))
        self.tried = 0

    def priority(self, cost_per_move: int) -> int:
        return cost_of(self.untried[-1]) + cost_per_move * len(self.line) + _RETRY_COST * self.tried


def find_solution(simulator: Simulator) -> Sliced[tuple[Move, ...] | None]:
    """The shortest winning line that the budgets allow, or None if they allow none."""
    best = yield from _search(simulator, simulator.work + _SOLVE_BUDGET, None)
    deadline = simulator.work + _SHORTEN_BUDGET
    while best is not None:
        shorter = yield from _search(simulator, deadline, len(best))
        if shorter is None:
            break
        best = shorter
    return best


def _search(
    simulator: Simulator, deadline: int, shorter_than: int | None
) -> Sliced[tuple[Move, ...] | None]:
    start = simulator.start
    cost_per_move = 1 if shorter_than is None else _COST_PER_MOVE_WHEN_SHORTENING
    depths = {(hole_set(start.screws), start.planks): 0}
    nodes = [_Node(start, (), MoveEstimates(simulator, start))]
    # An entry holds a node's number negated, so that the newest goes first among equals.
    queue = [(0, 0)] if nodes[0].untried else []
    while queue and simulator.work < deadline:
        _, number = heappop(queue)
        node = nodes[-number]
        move = move_of(node.untried.pop())
        node.tried += 1
        if node.untried:
            heappush(queue, (node.priority(cost_per_move), number))
        state = yield from simulator.settle(node.state, move)
        yield
        line = (*node.line, move)
        key = (hole_set(state.screws), state.planks)
        depth = depths.get(key)
        if depth is not None and (shorter_than is None or depth <= len(line)):
            continue
        depths[key] = len(line)
        simulator.work += _WORK_PER_POSITION
        estimates = MoveEstimates(simulator, state)
        if shorter_than is not None and len(line) + estimates.fewest_moves >= shorter_than:
            continue
        if state.won:
            return line
        child = _Node(state, line, estimates)
        if child.untried:
            heappush(queue, (child.priority(cost_per_move), -len(nodes)))
            nodes.append(child)
    return None
