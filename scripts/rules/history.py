"""Undo and redo for any puzzle whose states are immutable values."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from scripts.rules.outcome import Outcome, Refusal

StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
EventT = TypeVar("EventT")
ReasonT = TypeVar("ReasonT")


@dataclass(frozen=True, slots=True)
class Step(Generic[StateT, MoveT]):
    """A move, and the resting state that it led to."""

    move: MoveT
    state: StateT


class History(Generic[StateT, MoveT, EventT, ReasonT]):
    """A line of play with a cursor. Every state is kept, so undo and redo never run the rules."""

    def __init__(
        self,
        start: StateT,
        apply: Callable[[StateT, MoveT], Outcome[StateT, EventT] | Refusal[ReasonT]],
        steps: Iterable[Step[StateT, MoveT]] = (),
        cursor: int | None = None,
    ) -> None:
        self.start = start
        self._apply = apply
        self._steps = list(steps)
        self._cursor = len(self._steps) if cursor is None else cursor
        if not 0 <= self._cursor <= len(self._steps):
            raise ValueError(f"cursor {cursor} lies outside the {len(self._steps)} steps")

    @property
    def state(self) -> StateT:
        return self._steps[self._cursor - 1].state if self._cursor else self.start

    @property
    def steps(self) -> tuple[Step[StateT, MoveT], ...]:
        """Every step, the undone ones included."""
        return tuple(self._steps)

    @property
    def cursor(self) -> int:
        """How many of the steps are in effect."""
        return self._cursor

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._steps)

    def play(self, move: MoveT) -> Outcome[StateT, EventT] | Refusal[ReasonT]:
        result = self._apply(self.state, move)
        if isinstance(result, Outcome):
            self.record(move, result.state)
        return result

    def record(self, move: MoveT, state: StateT) -> None:
        """Add a step whose state is already known. Undone steps can no longer be redone."""
        self._steps[self._cursor :] = [Step(move, state)]
        self._cursor += 1

    def undo(self) -> MoveT | None:
        """Step back, and return the move that was undone."""
        if not self.can_undo:
            return None
        self._cursor -= 1
        return self._steps[self._cursor].move

    def redo(self) -> MoveT | None:
        """Step forward again, and return the move that was redone."""
        if not self.can_redo:
            return None
        self._cursor += 1
        return self._steps[self._cursor - 1].move

    def clear(self) -> None:
        self._steps.clear()
        self._cursor = 0
