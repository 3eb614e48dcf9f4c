from functools import partial

from godot import GridContainer, Label, PackedScene, export, exposed, onready

from scripts.app.app import App
from scripts.app.catalogue import GAMES
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.ui.overlays import Overlays
from scripts.ui.sheet import Sheet
from scripts.ui.tile import Tile


@exposed
class LevelMap(Sheet):
    """A puzzle game's campaign with its stars, and the way to its other modes."""

    tile = export(PackedScene)
    calendar = export(PackedScene)
    code_entry = export(PackedScene)

    _app = autoload(App)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _tiles = onready(GridContainer, "%Tiles")
    _total = onready(Label, "%Total")

    def __init__(self) -> None:
        self.game = GAMES[0]

    def _ready(self) -> None:
        self._record = Record(self._profile.progress, self.game.section)
        won = self._record.campaign_stars(self.game.levels)
        unsolved = self._record.unsolved_open_levels(self.game.levels)
        current = self._record.to_continue(self.game.levels)
        self._title.text = self.game.title
        self._total.text = f"{sum(won)}/{3 * len(won)}"
        for number, stars in enumerate(won, start=1):
            puzzle_id = PuzzleId(Mode.CAMPAIGN, number)
            is_next = puzzle_id == current or (
                current.mode is not Mode.CAMPAIGN and [number] == unsolved[:1]
            )
            tile: Tile = self.tile.instantiate()
            self._tiles.add_child(tile)
            tile.show_puzzle(number, stars, bool(stars) or is_next or number in unsolved, is_next)
            tile.pressed.connect(partial(self._app.play, self.game, puzzle_id))
            if is_next:
                self.first_focus = tile

    def _fit(self) -> None:
        super()._fit()
        wide = self._panel.custom_minimum_size.x >= self.width
        self._tiles.columns = 10 if wide else 5

    def _on_daily_pressed(self) -> None:
        self._overlays.open(self.calendar, game=self.game)

    def _on_endless_pressed(self) -> None:
        self._app.play(self.game, PuzzleId(Mode.ENDLESS, self._record.endless_wins + 1))

    def _on_code_pressed(self) -> None:
        self._overlays.open(self.code_entry)
