"""A hint comes at once on a line that is known to win, and by search elsewhere."""

from collections.abc import Generator, Sequence

from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.solver import Line, Position, Unsolved, position_key, solve
from scripts.rules.wood_bolts.state import Move, State

HINT_BUDGET = 45_000
_MAX_KNOWN = 2000


class HintFinder:
    """Remembers the winning lines of one level, so that following hints never goes in circles."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._known: dict[Position, Line] = {}
        self._stored_line_learned = False

    def advise(self, state: State) -> Generator[None, None, Move | Unsolved]:
        """The first move of a line that has been simulated to a win."""
        if not self._stored_line_learned:
            yield from self._learn_stored_line()
        line = self._known.get(position_key(state))
        if line is None:
            found = yield from solve(self._board, state, HINT_BUDGET, self._known)
            if isinstance(found, Unsolved):
                return found
            line = found
            if len(self._known) > _MAX_KNOWN:
                self._known.clear()
                self._stored_line_learned = False
            yield from self._learn(state, line)
        return line[0] if line else Unsolved(exhausted=True)

    def last_solvable(self, states: Sequence[State]) -> int | None:
        """The index of the last of these states that is known to be solvable."""
        for index in reversed(range(len(states))):
            if position_key(states[index]) in self._known:
                return index
        return None

    def _learn_stored_line(self) -> Generator[None, None, None]:
        yield from self._learn(self._board.start, self._board.level.solution)
        self._stored_line_learned = True

    def _learn(self, state: State, line: Line) -> Generator[None, None, None]:
        """Replay a line, and keep it only if it wins: a level file may have been edited."""
        passed = []
        for move in line:
            if self._board.refusal(state, move):
                return
            passed.append(position_key(state))
            state = yield from self._board.settle(state, move)
            yield
        if state.won:
            for index, key in enumerate(passed):
                if key not in self._known or len(line) - index < len(self._known[key]):
                    self._known[key] = line[index:]
