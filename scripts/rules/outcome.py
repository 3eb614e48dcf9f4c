"""The two answers that rules give to a move."""

from dataclasses import dataclass
from typing import Generic, TypeVar

StateT_co = TypeVar("StateT_co", covariant=True)
EventT_co = TypeVar("EventT_co", covariant=True)
ReasonT_co = TypeVar("ReasonT_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Outcome(Generic[StateT_co, EventT_co]):
    """An accepted move: the new resting state, and what happened on the way there."""

    state: StateT_co
    events: tuple[EventT_co, ...] = ()


@dataclass(frozen=True, slots=True)
class Refusal(Generic[ReasonT_co]):
    """A move that the rules do not allow. It changes nothing."""

    reason: ReasonT_co
