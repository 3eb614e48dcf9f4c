"""Small boards for tests, with holes named by their coordinates."""

from scripts.rules.outcome import Refusal
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.level import MAX_COLUMNS, MAX_ROWS, Level, Plank
from scripts.rules.wood_bolts.state import Move

SPARES = ((7, 10), (7, 9), (6, 10))


def plank(*points, layer=0, holes=None, kind=None):
    """A bar or an ell, with a hole at each end unless told otherwise."""
    kind = kind or ("bar" if len(points) == 2 else "ell")
    return Plank("red", layer, kind, points, tuple(holes or (points[0], points[-1])))


class Workbench:
    """Every hole of a plank has a screw, except those that are `empty`."""

    def __init__(self, *planks, pegs=(), empty=()):
        screws = [cell for one in planks for cell in one.holes if cell not in empty] + list(pegs)
        screws = list(dict.fromkeys(screws))
        self.holes = (*screws, *empty, *SPARES)
        filled = tuple(range(len(screws)))
        self.board = Board(Level("Test", MAX_COLUMNS, MAX_ROWS, self.holes, filled, planks))
        self.state = self.board.start
        self.frames = []

    def move(self, source, target=None):
        """To a spare hole unless told otherwise. Returns the reason if the move is refused."""
        taken = [self.holes[screw] for screw in self.state.screws]
        target = target or next(cell for cell in SPARES if cell not in taken)
        move = Move(self.holes.index(source), self.holes.index(target))
        result = self.board.apply(self.state, move)
        if isinstance(result, Refusal):
            return result.reason
        self.state, self.frames = result.state, list(result.events[0])
        return None

    def pose(self, index=0):
        return self.state.planks[index]

    def events(self, kind):
        return [event for frame in self.frames for event in frame.events if type(event) is kind]


def wins(board, line, state=None):
    """Whether every move is legal and the last one wins, by a simulation that uses no cache."""
    state = state or board.start
    for move in line:
        if board.refusal(state, move):
            return False
        state = board.motion(state, move).finish()
    return state.won
