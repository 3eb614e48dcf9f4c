"""The search behind hints and baking. It plays by the real rules: each move is simulated."""

from array import array
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Final

from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.estimates import MOVE_COST, MoveEstimates, cost_of, move_of
from scripts.rules.wood_bolts.state import Move, Pose, State, hole_set

Line = tuple[Move, ...]
Position = tuple[int, tuple[Pose | None, ...]]

_WORK_PER_POSITION: Final = 8
_RETRY_COST: Final = 2
"""Each move that has been tried from a position makes its next one so much less promising."""


@dataclass(frozen=True, slots=True)
class Unsolved:
    exhausted: bool
    """True if every reachable position was tried, and False if the budget ran out first."""


def position_key(state: State) -> Position:
    """A state without the identity of its screws, which no rule depends on."""
    return hole_set(state.screws), state.planks


class _Node:
    """A position that has been reached, and its untried moves, the most promising last."""

    def __init__(self, state: State, line: Line, estimates: MoveEstimates) -> None:
        self.state = state
        self.line = line
        self.untried = array("i", sorted(estimates.guesses(), reverse=True))
        self.tried = 0


def solve(
    board: Board,
    start: State,
    budget: int,
    known: Mapping[Position, Line] | None = None,
    shorter_than: int | None = None,
    visit: Callable[[State], None] | None = None,
) -> Generator[None, None, Line | Unsolved]:
    """Find a winning line within `budget` units of `Board.work`.

    The search is best-first and lazy: a move is simulated only when its guess is the best left.
    It ends early at a position from which a line is `known`. With `shorter_than`, it looks only
    for shorter lines, and `exhausted` means that none exists. `visit` sees each new position.
    """
    if start.won:
        return ()
    if start.lost:
        return Unsolved(exhausted=True)
    deadline = board.work + budget
    # A search for a shorter line weighs the moves made so far much more heavily.
    cost_per_move = 1 if shorter_than is None else MOVE_COST * 7 // 10
    depths = {position_key(start): 0}
    nodes = [_Node(start, (), MoveEstimates(board, start))]
    queue = [(0, 0)] if nodes[0].untried else []
    while queue:
        if board.work >= deadline:
            return Unsolved(exhausted=False)
        _, number = heappop(queue)
        node = nodes[-number]
        move = move_of(node.untried.pop())
        node.tried += 1
        if node.untried:
            heappush(queue, (_priority(node, cost_per_move), number))
        state = yield from board.settle(node.state, move)
        yield
        if state.lost:
            continue
        line = (*node.line, move)
        key = position_key(state)
        if key in depths and (shorter_than is None or depths[key] <= len(line)):
            continue
        depths[key] = len(line)
        if visit is not None:
            visit(state)
        board.work += _WORK_PER_POSITION
        estimates = MoveEstimates(board, state)
        if shorter_than is not None and len(line) + estimates.fewest_moves >= shorter_than:
            continue
        if state.won:
            return line
        if known and key in known:
            return line + known[key]
        child = _Node(state, line, estimates)
        if child.untried:
            # Among equals the newest goes first, which follows a plan through.
            heappush(queue, (_priority(child, cost_per_move), -len(nodes)))
            nodes.append(child)
    return Unsolved(exhausted=True)


def _priority(node: _Node, cost_per_move: int) -> int:
    return cost_of(node.untried[-1]) + cost_per_move * len(node.line) + _RETRY_COST * node.tried


def shorten(board: Board, line: Line, budget: int) -> Generator[None, None, Line]:
    """The shortest solution of the level that a budget finds, starting from a known one."""
    deadline = board.work + budget
    while True:
        found = yield from solve(board, board.start, deadline - board.work, shorter_than=len(line))
        if isinstance(found, Unsolved):
            return line
        line = found
