"""Arms, rings and the cat's order, as bit masks. These are exact facts of the rules.

A position is the mask of the bolts that are `left`, and the `turn` of the rings.
"""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Mechanism:
    bolts: int
    needs: tuple[tuple[int, int], ...]
    """For each held bolt: its bit, and the bolts that must be out before it."""
    arms: tuple[tuple[int, int], ...]
    """For each arm: the bolts on its left side, and those on its right."""
    heavy: int
    hooded: tuple[int, ...]
    """The bolts under a hood at each turn, until all rings stand as they did at first."""
    order: tuple[tuple[int, int], ...]
    """For each step of the order: the bolts of its colour, and how many it has taken by then."""
    dish: int

    def weight(self, bolts: int) -> int:
        return bolts.bit_count() + (bolts & self.heavy).bit_count()

    def tilt(self, arm: tuple[int, int], left: int) -> int:
        """-1 if the left side is down, 1 if the right side is, and 0 if the arm is level."""
        excess = self.weight(arm[1] & left) - self.weight(arm[0] & left)
        return (excess > 0) - (excess < 0)

    def raised(self, left: int) -> int:
        raised = 0
        for arm in self.arms:
            if tilt := self.tilt(arm, left):
                raised |= arm[0] if tilt > 0 else arm[1]
        return raised

    def under_hood(self, turn: int) -> int:
        return self.hooded[turn % len(self.hooded)]

    def reachable(self, left: int, turn: int) -> int:
        blocked = self.raised(left) | self.under_hood(turn)
        for bit, needs in self.needs:
            if needs & left:
                blocked |= bit
        return left & ~blocked

    def delivered(self, left: int) -> int:
        """How many steps of the order are filled. The other bolts that are out lie in the dish."""
        for step, (bolts, count) in enumerate(self.order):
            if (bolts & ~left).bit_count() < count:
                return step
        return len(self.order)

    def free(self, left: int, turn: int) -> int:
        """The bolts that can be reached, and for which the cat or the dish has room."""
        free = self.reachable(left, turn)
        if self.order and free:
            step = self.delivered(left)
            if (self.bolts ^ left).bit_count() - step >= self.dish:
                free &= self.order[step][0]
        return free

    def turn_after(self, left: int, turn: int) -> int:
        """Where the rings stop after a move. They run on while no bolt at all can be reached."""
        if len(self.hooded) == 1:
            return turn
        for later in range(turn + 1, turn + 1 + len(self.hooded)):
            if self.reachable(left, later):
                return later
        return turn + 1


def bolts_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
