"""What a puzzle game's workbench scene does for the level maker."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from godot import Rect2

from scripts.rules.maker.rules import AnyMaker
from scripts.rules.maker.tools import Brush
from scripts.rules.maker.verdict import Remark, Solvable


class Desk(Protocol):
    """The level maker, as a workbench sees it."""

    @property
    def rules(self) -> AnyMaker: ...

    @property
    def draft(self) -> Any: ...

    @property
    def brush(self) -> Brush: ...

    def edit(self, *edits: Any) -> bool:
        """Make the edits as one step of the history, or show why not. Returns whether it did."""

    def objection(self, *edits: Any) -> Remark | None:
        """Why the edits would be refused. It changes nothing, so a preview can ask."""

    def say(self, text: str) -> None:
        """Show a translated line of advice, until the next edit or change of tool."""


class Workbench(Protocol):
    """The root of a 3D scene with its own camera, light and setting. It turns input into edits.

    While no control has the focus, the cursor's actions and `select` are the workbench's.
    """

    def begin(self, desk: Desk, /) -> None: ...

    def frame(self, area: Rect2, /) -> None:
        """Fit the work into this part of the viewport, which the maker's controls leave free."""

    def show_draft(self, draft: Any, cause: str, /) -> None:
        """The cause is "opened", "edit", "undo" or "redo". An edit makes its own sound."""

    def show_brush(self, brush: Brush, /) -> None:
        """The tool, a dial or the mirror has changed. Any half-made gesture is dropped."""

    def mark(self, pieces: Sequence[Any], cause: str, /) -> None:
        """Mark a remark's pieces: a "fault" until the next call, "refused" or "changed" briefly."""

    def show_solution(self, proof: Solvable, on_done: Callable[[], None], /) -> None:
        """Play the solution in place, and take no edits meanwhile. Then show the draft again."""

    def stop_solution(self) -> None:
        """Show the draft again at once, without calling back."""
