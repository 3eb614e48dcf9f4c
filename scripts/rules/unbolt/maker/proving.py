"""Judges a draft within counted work, and claims only what a search has shown.

First any way through is looked for, which is quick and tells the impossible from the solvable.
Then the game's own solver looks for the fewest tool changes.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from scripts.rules.jobs import Sliced
from scripts.rules.maker.verdict import Impossible, Remark, Solvable, Unfinished, Unsure, Verdict
from scripts.rules.text import translatable as _
from scripts.rules.unbolt.codec import encode_level
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker.edits import StepAt
from scripts.rules.unbolt.maker.order import without_order
from scripts.rules.unbolt.maker.remarks import remark
from scripts.rules.unbolt.mechanism import bolts_in
from scripts.rules.unbolt.play import State, free_bolts, is_won, state_after
from scripts.rules.unbolt.reach import reach_of, remove_reachable
from scripts.rules.unbolt.solver import POSITIONS_PER_SLICE, with_solution

T = TypeVar("T")

WAY_SLICES = 1000
"""The search for any way through gives up after 24,000 positions."""
QUICK_SLICES = 150
PATIENT_SLICES = 2500
"""The search for par gives up after 3,600 positions at first, and 60,000 in the end."""


class Walk:
    """Tries every order of bolts, depth first, and notes how far they get."""

    def __init__(self, level: Level) -> None:
        self.moves: tuple[int, ...] = ()
        self.never_out = level.all_bolts
        self.fewest_left = level.all_bolts
        self.most_delivered = 0
        self._level = level

    def search(self) -> Sliced[bool]:
        """Whether there is a way, which is then in `moves`."""
        level = self._level
        mechanism = level.mechanism
        stack: list[tuple[int, int, tuple[int, ...]]] = [(level.all_bolts, 0, ())]
        seen: set[tuple[int, int]] = set()
        while stack:
            left, turn, moves = stack.pop()
            if not left:
                self.moves = moves
                return True
            position = left, turn % len(mechanism.hooded)
            if position in seen:
                continue
            seen.add(position)
            if len(seen) % POSITIONS_PER_SLICE == 0:
                yield
            self.never_out &= left
            self.most_delivered = max(self.most_delivered, mechanism.delivered(left))
            if left.bit_count() < self.fewest_left.bit_count():
                self.fewest_left = left
            free = mechanism.free(left, turn)
            # The colour in hand goes on last, and so is tried first.
            in_hand = level.bolts_by_tool[level.colors[moves[-1]]] if moves else 0
            for bolt in [*bolts_in(free & ~in_hand), *bolts_in(free & in_hand)]:
                rest = left ^ 1 << bolt
                stack.append((rest, mechanism.turn_after(rest, turn), (*moves, bolt)))
        return False


def limited(job: Sliced[T], slices: int) -> Sliced[T | None]:
    """The job's result, or None if it needs more slices than these."""
    for _slice in range(slices):
        try:
            next(job)
        except StopIteration as done:
            result: T = done.value
            return result
        yield
    return None


def what_is_missing(draft: Level) -> Remark | None:
    if draft.padlocks and draft.key is None:
        return remark(_("A padlock needs a key. Put it on another bolt."), *draft.padlocks)
    if draft.key is not None and not draft.padlocks:
        return remark(_("The key has nothing to open. Put a padlock on another bolt."), draft.key)
    return None


def judge(draft: Level, known: Solvable | None = None) -> Sliced[Verdict]:
    """`known` is a proof that has been replayed on this draft."""
    if missing := what_is_missing(draft):
        return Unfinished(missing)
    if circle := _circle_of_holds(draft):
        return Impossible(remark(_("These bolts hold each other in."), *circle))
    if known is None:
        walk = Walk(draft)
        has_way = yield from limited(walk.search(), WAY_SLICES)
        if has_way is None:
            return Unsure()
        if not has_way:
            return Impossible((yield from _explain(draft, walk)))
        known = proof_of(draft, walk.moves)
        assert known is not None
    return (yield from best_proof(draft, QUICK_SLICES)) or known


def best_proof(draft: Level, slices: int) -> Sliced[Solvable | None]:
    """The draft must be known to be solvable."""
    level = yield from limited(with_solution(draft), slices)
    return None if level is None else Solvable(encode_level(level), level.par, is_best=True)


def proof_of(draft: Level, moves: Sequence[int]) -> Solvable | None:
    """Play these bolts in turn. They are a proof if that wins."""
    state = State()
    for bolt in moves:
        if bolt not in free_bolts(draft, state):
            return None
        state = state_after(draft, state, bolt)
    if not is_won(draft, state) or what_is_missing(draft):
        return None
    tools = draft.tools_for(moves)
    level = replace(draft, solution=tools, moves=tuple(moves) if draft.has_mechanism else ())
    return Solvable(encode_level(level), level.par)


def _circle_of_holds(draft: Level) -> list[int]:
    """The bolts that wait for each other, without those that only wait behind them."""
    stuck = draft.all_bolts & ~remove_reachable(reach_of(draft, draft.colors), 0)
    while True:
        awaited = 0
        for bolt in bolts_in(stuck):
            awaited |= draft.needs[bolt]
        if not stuck & ~awaited:
            return list(bolts_in(stuck))
        stuck &= awaited


def _explain(draft: Level, walk: Walk) -> Sliced[Remark]:
    """The order is blamed unless the contraption is seen to jam without it too."""
    if draft.order:
        unordered = Walk(without_order(draft))
        if (yield from limited(unordered.search(), WAY_SLICES)) is not False:
            step = walk.most_delivered
            wanted = draft.bolts_by_tool[draft.order[step]]
            bolts = bolts_in(wanted & walk.never_out or wanted)
            text = _("The cat can never get bolt {number} of its order.")
            return remark(text, StepAt(step), *bolts, number=step + 1)
        walk = unordered
    if walk.never_out:
        return remark(_("These bolts never come within reach."), *bolts_in(walk.never_out))
    return remark(_("Every way jams. At best, these bolts are left."), *bolts_in(walk.fewest_left))
