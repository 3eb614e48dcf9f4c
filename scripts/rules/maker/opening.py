"""What the maker's screen opens with."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from scripts.rules.json_file import Json

if TYPE_CHECKING:
    from scripts.rules.maker.session import MakerSession


@dataclass(frozen=True, slots=True)
class Opening:
    """With no field set, it is a blank level."""

    entry_id: str | None = None  # It names a level of the library.
    level: Json = None  # This level file is the start of a new level.
    session: "MakerSession | None" = None  # The work goes on here after a test run,
    moves: tuple[Any, ...] | None = None  # which these moves won.
