"""What a puzzle game supplies to get a level maker."""

from collections.abc import Sequence
from typing import Any, Never, Protocol, TypeAlias, TypeVar

from scripts.rules.jobs import Sliced
from scripts.rules.json_file import Json
from scripts.rules.maker.tools import Tool
from scripts.rules.maker.verdict import Remark, Solvable, Suggestion, Verdict
from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.phrase import Phrase
from scripts.rules.puzzle.rules import PuzzleRules

DraftT = TypeVar("DraftT")
_EditT_contra = TypeVar("_EditT_contra", contravariant=True)


class MakerRules(Protocol[DraftT, _EditT_contra]):
    """A draft is an immutable value that compares by content, and need not be a level yet.

    Each job is limited by counted work, and yields about every half millisecond.
    """

    @property
    def puzzle(self) -> PuzzleRules[Any, Any, Any, Any, Any]:
        """The rules under which its levels are played."""

    @property
    def tools(self) -> tuple[Tool, ...]:
        """The first one is in hand at the start."""

    def blank(self) -> DraftT: ...

    def apply(
        self, draft: DraftT, edit: _EditT_contra, /
    ) -> Outcome[DraftT, Never] | Refusal[Remark]: ...

    def encode_draft(self, draft: DraftT, /) -> Json:
        """The game's level file, without a solution or a difficulty."""

    def decode_draft(self, data: Json, /) -> DraftT:
        """Read a draft or any level file, and ignore its solution. Raises ValueError."""

    def recognises(self, data: Json, /) -> bool:
        """Whether a file is meant for this game, sound or not."""

    def level_of(self, draft: DraftT, /) -> Any:
        """A level to play, with no solution. Raises ValueError if the draft is unfinished."""

    def prove(self, draft: DraftT, known: Json | None = None, /) -> Sliced[Verdict]:
        """Judge a draft. The solution in the level file `known`, if any, is tried first.

        That file may be of another draft, or damaged: its solution counts only if it wins here.
        """

    def improve(self, draft: DraftT, proof: Solvable, /) -> Sliced[Solvable]:
        """Look for a cheaper solution. It returns the best that it knows."""

    def replay(self, draft: DraftT, moves: Sequence[Any], /) -> Sliced[Solvable | None]:
        """The proof that a player's moves make, if they win."""

    def suggest(self, draft: DraftT, verdict: Verdict, /) -> Sliced[Suggestion | None]:
        """A small change that makes a solvable draft harder, or any other one solvable."""

    def pack(self, level: Json, /) -> bytes:
        """A proved level's file in few bytes, without its name. The layout never changes."""

    def unpack(self, data: bytes, /) -> Json:
        """The level file that `pack` was given. Raises ValueError."""

    def describe(self, proof: Solvable, /) -> Phrase:
        """The badge's text, as in "Solvable in 7 moves"."""


AnyMaker: TypeAlias = MakerRules[Any, Any]
