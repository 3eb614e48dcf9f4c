import random
from functools import partial
from typing import Any

from godot import GridContainer, Label, PackedScene, export, exposed, onready

from scripts.app.app import App
from scripts.app.catalogue import GAMES
from scripts.app.project_files import read_file
from scripts.puzzle.level_tile import LevelTile
from scripts.rules import json_file
from scripts.rules.maker.opening import Opening
from scripts.rules.puzzle.campaign_files import campaign_file
from scripts.rules.puzzle.record import Record
from scripts.rules.puzzle.rules import PuzzleRules
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.services.scheduler import LOADING, Job, Scheduler
from scripts.ui.overlays import Overlays
from scripts.ui.sheet import Sheet

_SEEDS = 1 << 20
_TILES_PER_FRAME = 3


@exposed
class StartSheet(Sheet):
    """Offers the starts of a new level: a blank one, a generated one, or one that is won."""

    tile = export(PackedScene)

    _app = autoload(App)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _scheduler = autoload(Scheduler)
    _tiles = onready(GridContainer, "%Tiles")
    _note = onready(Label, "%Note")
    _generated = onready(Label, "%Generated")

    def __init__(self) -> None:
        self.game = GAMES[0]
        self._won: list[tuple[int, int]] = []
        self._job: Job | None = None

    def _ready(self) -> None:
        stars = Record(self._profile.progress, self.game.section).campaign_stars(self.game.levels)
        self._won = [(number, count) for number, count in enumerate(stars, 1) if count]
        self._note.visible = not self._won
        self._add_tiles()

    def _process(self, _delta: float) -> None:
        self._add_tiles()

    def _add_tiles(self) -> None:
        """A hundred pictures would hold up the sheet, so they come a few in each frame."""
        for number, stars in self._won[:_TILES_PER_FRAME]:
            tile: LevelTile = self.tile.instantiate()
            self._tiles.add_child(tile)
            tile.show_puzzle(number, stars, is_open=True, is_next=False, unaided=False)
            tile.show_level(self.game, number)
            tile.pressed.connect(partial(self._start_from_campaign, number))
        del self._won[:_TILES_PER_FRAME]
        self.set_process(bool(self._won))

    def _start_from_campaign(self, number: int) -> None:
        content = read_file(campaign_file(self.game.section, number))
        try:
            self._app.open_maker(self.game, Opening(level=json_file.parse(content)))
        except ValueError as error:
            self._overlays.notice(f"{self.tr('This level cannot be opened.')}\n{error}")

    def _on_blank_pressed(self) -> None:
        self._app.make(self.game)

    def _on_generate_pressed(self, difficulty: int) -> None:
        assert self.game.maker is not None
        rules = self.game.maker().puzzle
        if self._job is not None:
            self._job.cancel()
        work = rules.generate(random.randrange(_SEEDS), difficulty, rules.generator_version)
        self._job = self._scheduler.run(work, partial(self._on_generated, rules), owner=self)
        self._job.budget = LOADING
        self._generated.text = "Building your puzzle…"

    def _on_generated(self, rules: PuzzleRules[Any, Any, Any, Any, Any], level: Any) -> None:
        self._app.open_maker(self.game, Opening(level=rules.encode_level(level)))
