"""What a maker can say about a draft, or about an edit."""

from dataclasses import dataclass
from typing import Any, TypeAlias

from scripts.rules.json_file import Json
from scripts.rules.phrase import Phrase


@dataclass(frozen=True, slots=True)
class Remark:
    """A sentence, and the pieces that it is about. Only the game's workbench reads the pieces."""

    text: Phrase
    pieces: tuple[Any, ...] = ()


@dataclass(frozen=True, slots=True)
class Solvable:
    """A solution has been played to a win under the real rules."""

    level: Json  # The level's file, with that solution in it.
    par: int
    is_best: bool = False  # It is true only if no cheaper solution can exist.
    rules_version: int | None = None  # It is set if the rules have older versions to choose from.


@dataclass(frozen=True, slots=True)
class Impossible:
    """No solution exists: an argument shows it, or every line has been tried."""

    why: Remark


@dataclass(frozen=True, slots=True)
class Unfinished:
    """The draft is not a level yet, so it cannot be played. The remark says what to do next."""

    why: Remark


@dataclass(frozen=True, slots=True)
class Unsure:
    """The work ran out before the search did. Winning the level would settle it."""


Verdict: TypeAlias = Solvable | Impossible | Unfinished | Unsure


@dataclass(frozen=True, slots=True)
class Suggestion:
    """Edits that make a draft solvable, or harder, with the proof of the result."""

    edits: tuple[Any, ...]
    what: Remark  # It says what has changed. Its pieces are those of the changed draft.
    proof: Solvable
