"""Guesses what each move is worth from pins and covered holes alone, with no simulation.

It only orders the solver's work. Whether a move does what was guessed is left to the simulation.
"""

from typing import Final

from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.level import Home
from scripts.rules.wood_bolts.state import Move, Pose, State, hole_set, holes_in, is_fixed

MOVE_COST: Final = 10
_PLANK_COST: Final = 4
_HINGE_BONUS: Final = 2
_CROWDING_COST: Final = (22, 9, 3, 0)
"""It is indexed by the number of open holes in which a screw would pin nothing."""
_IN_THE_WAY_COST: Final = 5
"""This is for a screw put under a plank that the same move frees."""
_PARKED_COST: Final = 4
"""This is for moving a screw that holds nothing."""
_HOMING_COST: Final = 30
_SUNK_COST: Final = 200


class MoveEstimates:
    """The expected cost of finishing from one position, after each of its legal moves."""

    def __init__(self, board: Board, state: State) -> None:
        self._board = board
        self._state = state
        self._screws = hole_set(state.screws)
        pins = supports = leaned_on = blocked = aligned = must_move = 0
        cost = 0
        for plank, pose in enumerate(state.planks):
            if pose is None:
                continue
            cover = board.cover(plank, pose)
            pins |= pose.pins
            must_move |= pose.pins & board.holes_to_empty[plank]
            blocked |= cover.blocked
            aligned |= cover.aligned
            cost += _PLANK_COST
            home = board.level.planks[plank].home
            if home is not None:
                cost += _homing_cost(pose, home, board.level.planks[plank].spring != 0)
            if not is_fixed(pose.pins):
                cost -= _HINGE_BONUS
                leaned_on |= cover.touching
                if not pose.pins:
                    cost += MOVE_COST
                    supports |= cover.touching
        self._pins = pins
        self._supports = supports & self._screws
        self._leaned_on = leaned_on & self._screws
        self._aligned = aligned
        self._open = ~(self._screws | blocked) & ((1 << len(board.level.holes)) - 1)
        self._clear = (self._open & ~aligned).bit_count()
        """The number of open holes in which a screw would pin nothing."""
        self.fewest_moves = must_move.bit_count()
        """Every screw that pins a plank must move, unless its hole lies in that plate's pocket."""
        self._cost_now = cost + MOVE_COST * self.fewest_moves

    def guesses(self) -> list[int]:
        """Every legal move, with the cost that is expected after it. They sort by that cost.

        Each is packed into an int, since a search holds enough to stall the garbage collector.
        """
        holes = self._board.level.holes
        targets = holes_in(self._open)
        guesses = []
        for source in holes_in(self._screws):
            gain, opened, falling = self._effect_of_lifting(1 << source)
            for target in targets:
                cost = self._cost_now - gain
                clear = self._clear + opened
                if self._aligned >> target & 1:
                    cost += MOVE_COST + _HINGE_BONUS
                else:
                    clear -= 1
                column, row = holes[target]
                for x, y in falling:
                    if row < y and abs(column - x) < 1.5:
                        cost += _IN_THE_WAY_COST
                guesses.append((cost + _crowding_cost(clear)) << 16 | source << 8 | target)
        return guesses

    def _effect_of_lifting(self, screw: int) -> tuple[int, int, list[tuple[float, float]]]:
        """What taking a screw out gains, the clear holes it opens, and where planks fall from."""
        if not screw & self._pins:
            if screw & self._supports:
                return MOVE_COST, 1, []
            return 0 if screw & self._leaned_on else -_PARKED_COST, 1, []
        gain = MOVE_COST
        vacated = 1
        uncovered = 0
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
                # A plank that hangs straight already will not swing away from the hole.
                if abs(x - pose.x) < 0.05 and y >= pose.y:
                    vacated = 0
        return gain, vacated + uncovered.bit_count(), falling


def cost_of(guess: int) -> int:
    return guess >> 16


def move_of(guess: int) -> Move:
    return Move(guess >> 8 & 255, guess & 255)


def _homing_cost(pose: Pose, home: Home, climbs: bool) -> int:
    """A plate or a marble that has sunk past its home will hardly get there."""
    if pose.y < home.y - 0.5 and not climbs:
        return _SUNK_COST
    return _HOMING_COST + int(2.0 * (abs(pose.x - home.x) + abs(pose.y - home.y)))


def _crowding_cost(clear: int) -> int:
    return _CROWDING_COST[min(clear, len(_CROWDING_COST) - 1)]
