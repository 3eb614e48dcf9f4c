from collections.abc import Generator, Iterator
from functools import partial

from godot import (
    Button,
    Control,
    GridContainer,
    Label,
    Node,
    PackedScene,
    export,
    exposed,
    onready,
)

from scripts.app.app import App
from scripts.app.catalogue import GAMES, MY_LEVELS_SCENE
from scripts.puzzle.chapter_tab import ChapterTab
from scripts.puzzle.level_tile import LevelTile
from scripts.rules.jobs import finish
from scripts.rules.puzzle.chapters import Chapter
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.ui.overlays import Overlays
from scripts.ui.sheet import Sheet

_TILES_PER_FRAME = 4
_TALL = 700


@exposed
class LevelMap(Sheet):
    """A puzzle game's chapters and levels, and the way to its other modes."""

    tile = export(PackedScene)
    tab = export(PackedScene)
    calendar = export(PackedScene)
    code_entry = export(PackedScene)

    _app = autoload(App)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _tabs = onready(GridContainer, "%Tabs")
    _tiles = onready(GridContainer, "%Tiles")
    _chapter_title = onready(Label, "%ChapterTitle")
    _chapter = onready(Control, "%Chapter")
    _rows = onready(Control, "%Rows")
    _note = onready(Label, "%Note")
    _total = onready(Label, "%Total")
    _making = onready(Control, "%Making")
    _ending = onready(Button, "%Ending")

    def __init__(self) -> None:
        self.game = GAMES[0]

    def fill_gradually(self) -> Iterator[None]:
        self._fit()
        yield
        game = self.game
        self._record = Record(self._profile.progress, game.section)
        self._campaign = campaign = self._record.campaign(game.levels, game.chapters)
        self._next_level = self._record.level_to_continue(game.levels, game.chapters)
        current = campaign.chapter_of(self._next_level or game.levels)
        self._title.text = game.title
        self._total.text = f"{sum(campaign.stars)}/{3 * game.levels}"
        self._making.visible = game.maker is not None
        self._tabs.visible = len(campaign.chapters) > 1
        for chapter in campaign.chapters:
            tab: ChapterTab = self.tab.instantiate()
            self._tabs.add_child(tab)
            tab.show_chapter(game, campaign, chapter)
            tab.button_pressed = chapter == current
            tab.pressed.connect(partial(self._show_chapter, chapter))
        yield from self._lay_out_chapter(current)

    def slow_to_free(self) -> list[Node]:
        return list(self._tiles.get_children())

    def _show_chapter(self, chapter: Chapter) -> None:
        finish(self._lay_out_chapter(chapter))

    def _lay_out_chapter(self, chapter: Chapter) -> Generator[None, None, None]:
        campaign = self._campaign
        levels = campaign.levels_of(chapter)
        self._chapter_title.text = chapter.title
        self._note.text = self._note_on(chapter)
        has_ending = bool(self.game.ending) and campaign.is_won(self.game.levels)
        self._ending.visible = has_ending and self.game.levels in levels
        self._levels = levels
        self._scroll.scroll_vertical = 0
        unsolved = campaign.unsolved_open_levels(chapter)
        for index, tile in enumerate(self._tiles.get_children()):
            tile.visible = index < len(levels)
        for index, number in enumerate(levels):
            if index % _TILES_PER_FRAME == 0:
                yield
            self._show_level(self._tile_at(index), number, is_open=number in unsolved)

    def _tile_at(self, index: int) -> LevelTile:
        if index == self._tiles.get_child_count():
            added = self.tile.instantiate()
            added.pressed.connect(partial(self._play, index))
            self._tiles.add_child(added)
        tile: LevelTile = self._tiles.get_child(index)
        return tile

    def _show_level(self, tile: LevelTile, number: int, is_open: bool) -> None:
        stars = self._campaign.stars[number - 1]
        is_next = number == self._next_level
        unaided = self._record.is_unaided(PuzzleId(Mode.CAMPAIGN, number))
        tile.show_puzzle(number, stars, is_open or is_next or stars > 0, is_next, unaided)
        tile.show_level(self.game, number)
        if is_next:
            self.first_focus = tile

    def _note_on(self, chapter: Chapter) -> str:
        match self._campaign.wins_missing(chapter):
            case 0:
                return self.tr(chapter.idea) or self.tr("Stuck? Skip ahead and come back.")
            case 1:
                return self.tr("One more win opens it")
            case count:
                return self.tr("{count} more wins open it").format(count=count)

    def _fit(self) -> None:
        # Where there is height for it, the chapter's name does not scroll away.
        home = self._rows if self._room.size.y >= _TALL else self._tiles.get_parent()
        if self._chapter.get_parent() != home:
            self._chapter.reparent(home, False)
            home.move_child(self._chapter, -1 if home == self._rows else 0)
        super()._fit()
        wide = self._panel.custom_minimum_size.x >= 560
        self._tabs.columns = 8 if wide else 4
        self._tiles.columns = 5 if wide else 3

    def _play(self, index: int) -> None:
        self._app.play(self.game, PuzzleId(Mode.CAMPAIGN, self._levels[index]))

    def _on_daily_pressed(self) -> None:
        self._overlays.open(self.calendar, game=self.game)

    def _on_endless_pressed(self) -> None:
        self._app.play(self.game, self._record.next_endless(self.game.levels))

    def _on_code_pressed(self) -> None:
        self._overlays.open(self.code_entry)

    def _on_make_pressed(self) -> None:
        self._app.continue_making(self.game)

    def _on_my_levels_pressed(self) -> None:
        self._overlays.open_file(MY_LEVELS_SCENE, game=self.game)

    def _on_ending_pressed(self) -> None:
        self._overlays.open_file(self.game.ending)
