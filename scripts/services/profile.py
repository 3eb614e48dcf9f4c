from collections.abc import Callable
from pathlib import Path

from godot import exposed

from scripts.rules.profile.progress import Progress
from scripts.rules.profile.wallet import Wallet
from scripts.services.saved_data import SavedData


@exposed
class Profile(SavedData):
    """The player's progress, saved after every change."""

    def _enter_tree(self) -> None:
        self._open("profile.json", Progress(), Progress.from_json)

    @property
    def progress(self) -> Progress:
        progress: Progress = self._store.value
        return progress

    @property
    def wallet(self) -> Wallet:
        return self.progress.wallet

    def update(self, change: Callable[[Progress], Progress]) -> None:
        """Make one change, which is one write.

        The function must be pure and judge from its argument alone: when another copy of the game
        has saved, it runs again, on another thread, on that copy's progress.
        """
        self._change(change)

    def start_over(self) -> Path | None:
        """Begin with empty progress, and return the file that keeps the old. None if it failed."""
        kept = self._store.start_over()
        self.set_process(True)
        self._announce_change()
        return kept
