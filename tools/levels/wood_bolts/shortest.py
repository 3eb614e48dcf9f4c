"""Finds a level's shortest solutions, by trying every line that could be shorter."""

from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.solver import Line, Position, Unsolved, position_key
from scripts.rules.wood_bolts.state import Move, State, holes_in

THOUGHTFUL = 2
"""A level whose shortest solution has so many extra moves needs thinking ahead."""

_WORK_PER_MOVE = 1
_ENOUGH_LINES = 60


def screws_to_move(board: Board, state: State) -> int:
    """The set of holes whose screws must move before the level can be won."""
    holes = 0
    for plank, pose in enumerate(state.planks):
        if pose is not None:
            holes |= pose.pins & board.holes_to_empty[plank]
    return holes


def find_shortest(board: Board, budget: int, longest: int = 60) -> list[Line] | Unsolved:
    """An A* search. A line's bound is its length plus the screws that have yet to move.

    A move adds 0, 1 or 2 to the bound, and is simulated only when its bound comes up.
    It returns some winning lines of the least length, to choose from. `exhausted` means that no
    line of at most `longest` moves wins.
    """
    deadline = board.work + budget
    start = board.start
    seen: set[Position] = {position_key(start)}
    waiting: list[list[tuple[State, Line, int]]] = [[] for _ in range(longest + 3)]
    wins: list[Line] = []
    first = screws_to_move(board, start).bit_count()
    for bound in range(first, longest + 1):
        stack = waiting[bound]
        if bound == first:
            stack.append((start, (), 0))
        while stack and len(wins) < _ENOUGH_LINES and board.work <= deadline:
            state, line, waste = stack.pop()
            if waste < 2:
                waiting[bound + 1].append((state, line, waste + 1))
            for move in _moves_that_waste(board, state, waste):
                board.work += _WORK_PER_MOVE
                after = board.after(state, move)
                key = position_key(after)
                if after.won:
                    wins.append((*line, move))
                elif key not in seen and not after.lost:
                    seen.add(key)
                    stack.append((after, (*line, move), 0))
        if wins:
            return wins
        if stack:
            return Unsolved(exhausted=False)
    return Unsolved(exhausted=True)


def _moves_that_waste(board: Board, state: State, waste: int) -> list[Move]:
    """Lifting a screw that need not move wastes a move, and so does pinning a plank again."""
    needed = screws_to_move(board, state)
    pinning = 0
    for plank, pose in enumerate(state.planks):
        if pose is not None:
            pinning |= board.cover(plank, pose).aligned & board.holes_to_empty[plank]
    targets = board.open_holes(state)
    moves = []
    for source in sorted(state.screws):
        lifting = 1 - (needed >> source & 1)
        for target in targets:
            if lifting + (pinning >> target & 1) == waste:
                moves.append(Move(source, target))
    return moves


def extra_moves(board: Board, line: Line) -> int:
    """The moves of a line beyond one for each screw that must move, or that the line moves."""
    screws = set(holes_in(screws_to_move(board, board.start)))
    screws.update(move.source for move in line if move.source in board.start.screws)
    return len(line) - len(screws)
