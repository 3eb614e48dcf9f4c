from collections.abc import Iterator

from godot import Control, Node, export, exposed, signal

from scripts.ui.motion import pop_in


@exposed
class Overlay(Control):
    """The root of a modal layer. Show one with `Overlays.open`."""

    first_focus = export(Control)

    closed = signal()

    def close(self) -> None:
        if not self.is_queued_for_deletion():
            self.closed.emit()

    def back(self) -> None:
        """Answer Escape or Back."""
        self.close()

    def fill_gradually(self) -> Iterator[None]:
        """Add what is too much for one frame. Each `yield` waits a frame, before it appears."""
        yield from ()

    def slow_to_free(self) -> list[Node]:
        """The cards that it added. They outlive the layer by a few frames, outside the tree."""
        return []

    def appear(self, still: bool) -> None:
        pop_in(self, still, size=0.94)

    def focus_target(self) -> Control | None:
        return self.find_next_valid_focus() if self.first_focus is None else self.first_focus
