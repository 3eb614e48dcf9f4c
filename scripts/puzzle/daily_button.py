from godot import Control, exposed, onready

from scripts.app.catalogue import GAMES, Game
from scripts.rules.puzzle.puzzle_id import PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.services.autoload import autoload
from scripts.services.clock import Clock
from scripts.services.profile import Profile
from scripts.ui.overlay_button import OverlayButton


@exposed
class DailyButton(OverlayButton):
    """Opens the calendar, and shows a dot while one of today's puzzles is unsolved."""

    _clock = autoload(Clock)
    _profile = autoload(Profile)
    _dot = onready(Control, "Dot")

    def _ready(self) -> None:
        super()._ready()
        self._clock.day_changed.connect(self._refresh)
        self._profile.changed.connect(self._refresh)
        self._refresh()

    def _pressed(self) -> None:
        game = next(iter(self._unsolved()), GAMES[0])
        self._overlays.open_file(self.overlay, game=game)

    def _refresh(self) -> None:
        self._dot.visible = bool(self._unsolved())

    def _unsolved(self) -> list[Game]:
        progress = self._profile.progress
        today = PuzzleId.daily(self._clock.today)
        puzzles = (game for game in GAMES if game.is_puzzle)
        return [game for game in puzzles if not Record(progress, game.section).stars(today)]
