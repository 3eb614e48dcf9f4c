"""What a puzzle game supplies to get the whole level flow."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar, runtime_checkable

from scripts.rules.history import History
from scripts.rules.json_file import Json
from scripts.rules.outcome import Outcome, Refusal

__all__ = ["Hint", "Json", "LenientRules", "NoHint", "PuzzleRules"]

LevelT = TypeVar("LevelT")
StateT = TypeVar("StateT")
_LevelT_contra = TypeVar("_LevelT_contra", contravariant=True)
MoveT = TypeVar("MoveT")
EventT = TypeVar("EventT")
ReasonT = TypeVar("ReasonT")


@dataclass(frozen=True, slots=True)
class Hint(Generic[MoveT]):
    move: MoveT


@dataclass(frozen=True, slots=True)
class NoHint:
    """The search found no move. `lost` is true only when it has tried every one."""

    lost: bool
    rewind_to: int | None = None  # The latest cursor of the history that is known to be solvable.


class PuzzleRules(Protocol[LevelT, StateT, MoveT, EventT, ReasonT]):
    """Generators yield after every half millisecond or so. Decoders raise ValueError."""

    @property
    def version(self) -> int:
        """Raise it when a move's outcome changes. `versions.VersionedRules` keeps older ones."""

    @property
    def generator_version(self) -> int:
        """The newest version that `generate` knows. It keeps all older ones, for their codes."""

    def start(self, level: LevelT, /) -> StateT: ...

    def apply(
        self, level: LevelT, state: StateT, move: MoveT, /
    ) -> Outcome[StateT, EventT] | Refusal[ReasonT]: ...

    def is_won(self, level: LevelT, state: StateT, /) -> bool: ...

    def par(self, level: LevelT, /) -> int: ...

    def cost(self, level: LevelT, moves: Sequence[MoveT], /) -> int:
        """The figure that is compared with par."""

    def generate(
        self, seed: int, difficulty: int, version: int, /
    ) -> Generator[None, None, LevelT]: ...

    def hint(
        self, level: LevelT, history: History[StateT, MoveT, EventT, ReasonT], /
    ) -> Generator[None, None, Hint[MoveT] | NoHint]: ...

    def encode_level(self, level: LevelT, /) -> Json: ...

    def decode_level(self, data: Json, /) -> LevelT: ...

    def encode_move(self, move: MoveT, /) -> Json: ...

    def decode_move(self, level: LevelT, data: Json, /) -> MoveT: ...

    def encode_state(self, state: StateT, /) -> Json: ...

    def decode_state(self, level: LevelT, data: Json, /) -> StateT: ...


@runtime_checkable
class LenientRules(Protocol[_LevelT_contra]):
    """What `PuzzleRules` may offer in addition, if some levels are not judged by par."""

    def is_scored(self, level: _LevelT_contra, /) -> bool:
        """If it is not, any win earns three stars."""
