"""What a puzzle game's scene does for the level flow."""

from typing import Any, Protocol

from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.puzzle.session import PuzzleSession

AnyPuzzle = Puzzle[Any, Any, Any, Any, Any]
AnySession = PuzzleSession[Any, Any, Any, Any, Any]


class PuzzleView(Protocol):
    """A view may also have the job `prepare_level(level)`, for the level that is to come."""

    def show_puzzle(self, puzzle: AnyPuzzle, /) -> None:
        """Build the level, and snap to the puzzle's state."""

    def show_state(self, cause: str, /) -> None:
        """Go to the puzzle's state after an "undo", "redo", "restart" or "rewind"."""

    def show_hint(self, move: Any | None, /) -> None:
        """Point at a move, or at nothing."""

    def finish_motion(self) -> None:
        """Record at once any move that the view itself is still working out.

        A view that makes its moves through the session has nothing to do here.
        """
