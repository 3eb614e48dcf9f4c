"""How the maker's level reaches the level flow."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any

from scripts.rules.puzzle.guest import GuestSource
from scripts.rules.puzzle.sources import LevelLibrary
from scripts.rules.text import translatable as _


@dataclass(frozen=True, eq=False)
class Trial:
    """The maker's level, to be played in the real game."""

    level: Any  # The game's own kind of level. Its `solution` is empty until it is proved.
    name: str
    back: Callable[[tuple[Any, ...] | None], None]
    """It returns to the maker, with the moves of the cheapest win, if there was one."""


class TrialSource(GuestSource):
    def __init__(self, trial: Trial, library: LevelLibrary[Any]) -> None:
        super().__init__(library, _("Test run"), trial.name)
        self.is_proved = bool(trial.level.solution)
        self._trial = trial
        self._best_moves: tuple[Any, ...] | None = None
        self._best_cost = 0

    def load(self) -> Generator[None, None, Any]:
        yield from ()
        return self._trial.level

    def note_win(self, moves: tuple[Any, ...], cost: int) -> None:
        if self._best_moves is None or cost < self._best_cost:
            self._best_moves = moves
            self._best_cost = cost

    def go_back(self) -> None:
        self._trial.back(self._best_moves)
