"""An abstract view of a position, of pins and covered holes, that guesses what a move is worth.

It only orders the solver's work. Whether a move does what was guessed is left to the simulation.
"""

from typing import Final

from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.state import Move, State, hole_set, is_fixed, members

MOVE_COST: Final = 10
_PLANK_COST: Final = 4
_HINGE_BONUS: Final = 2
_CRAMPED_COST: Final = (22, 9, 3, 0)
"""By the number of open holes that would pin nothing."""
_IN_THE_WAY_COST: Final = 5
_PARKED_COST: Final = 4


class Outlook:
    def __init__(self, board: Board, state: State) -> None:
        self._board = board
        self._state = state
        self._screws = hole_set(state.screws)
        pins = props = leaned_on = blocked = aligned = 0
        cost = 0
        for plank, pose in enumerate(state.planks):
            if pose is None:
                continue
            cover = board.cover(plank, pose)
            pins |= pose.pins
            blocked |= cover.blocked
            aligned |= cover.aligned
            cost += _PLANK_COST
            if not is_fixed(pose.pins):
                cost -= _HINGE_BONUS
                leaned_on |= cover.touching
                if not pose.pins:
                    cost += MOVE_COST
                    props |= cover.touching
        self._pins = pins
        self._props = props & self._screws
        self._leaned_on = leaned_on & self._screws
        self._aligned = aligned
        self._open = ~(self._screws | blocked) & ((1 << len(board.level.holes)) - 1)
        self._clear = (self._open & ~aligned).bit_count()
        self.fewest_moves = pins.bit_count()
        """Every screw that pins a plank must move at least once."""
        self._base = cost + MOVE_COST * self.fewest_moves

    def guesses(self) -> list[int]:
        """Every legal move, with the cost that is expected after it. They sort by that cost.

        Each is packed into an int, since a search holds enough to stall the garbage collector.
        """
        holes = self._board.level.holes
        targets = members(self._open)
        guesses = []
        for source in members(self._screws):
            gain, opened, falling = self._lifting(1 << source)
            for target in targets:
                cost, clear = self._base - gain, self._clear + opened
                if self._aligned >> target & 1:
                    cost += MOVE_COST + _HINGE_BONUS
                else:
                    clear -= 1
                column, row = holes[target]
                for x, y in falling:
                    if row < y and abs(column - x) < 1.5:
                        cost += _IN_THE_WAY_COST
                guesses.append((cost + _cramped(clear)) << 16 | source << 8 | target)
        return guesses

    def _lifting(self, screw: int) -> tuple[int, int, list[tuple[float, float]]]:
        """What taking a screw out gains, the clear holes it opens, and where planks fall from."""
        if not screw & self._pins:
            if screw & self._props:
                return MOVE_COST, 1, []
            return 0 if screw & self._leaned_on else -_PARKED_COST, 1, []
        gain, vacated, uncovered = MOVE_COST, 1, 0
        falling = []
        for plank, pose in enumerate(self._state.planks):
            if pose is None or not pose.pins & screw:
                continue
            others = pose.pins ^ screw
            if not others:
                cover = self._board.cover(plank, pose)
                gain += _PLANK_COST - _HINGE_BONUS
                uncovered |= (cover.blocked | cover.aligned) & ~self._screws
                falling.append((pose.x, pose.y))
            elif is_fixed(others):
                vacated = 0
            else:
                gain += _HINGE_BONUS
                x, y = self._board.level.holes[others.bit_length() - 1]
                if abs(x - pose.x) < 0.05 and y >= pose.y:
                    vacated = 0
        return gain, vacated + uncovered.bit_count(), falling


def cost_of(guess: int) -> int:
    return guess >> 16


def move_of(guess: int) -> Move:
    return Move(guess >> 8 & 255, guess & 255)


def _cramped(clear: int) -> int:
    return _CRAMPED_COST[min(clear, len(_CRAMPED_COST) - 1)]
