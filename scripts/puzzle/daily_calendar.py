from calendar import Calendar
from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from godot import Button, Container, Label, Node, PackedScene, export, exposed, onready

from scripts.app.app import App
from scripts.app.catalogue import GAMES, Game
from scripts.rules.puzzle.puzzle_id import PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.rules.puzzle.titles import month_title
from scripts.services.autoload import autoload
from scripts.services.clock import Clock
from scripts.services.device import Device
from scripts.services.profile import Profile
from scripts.ui.sheet import Sheet
from scripts.ui.tile import Tile

_CELLS = 6 * 7
_CELLS_PER_FRAME = 11


@exposed
class DailyCalendar(Sheet):
    """A month of daily puzzles. Every past day stays open, so a missed one costs nothing."""

    tile = export(PackedScene)
    tab = export(PackedScene)

    _app = autoload(App)
    _clock = autoload(Clock)
    _device = autoload(Device)
    _profile = autoload(Profile)
    _tabs = onready(Container, "%Tabs")
    _month_name = onready(Label, "%Month")
    _later = onready(Button, "%Later")
    _today = onready(Button, "%Today")
    _grid = onready(Container, "%Days")

    def __init__(self) -> None:
        self.game = GAMES[0]
        self._days: list[date] = []
        self._tiles: list[Tile] = []

    def fill_gradually(self) -> Iterator[None]:
        self._fit()
        self._today.pressed.connect(self._play_today)
        for game in (game for game in GAMES if game.is_puzzle):
            tab: Button = self.tab.instantiate()
            tab.text = game.title
            tab.button_pressed = game == self.game
            tab.pressed.connect(partial(self._show_game, game))
            self._tabs.add_child(tab)
        for index in range(_CELLS):
            if index % _CELLS_PER_FRAME == 0:
                yield
            tile: Tile = self.tile.instantiate()
            tile.pressed.connect(partial(self._play, index))
            self._grid.add_child(tile)
            self._tiles.append(tile)
        yield
        self._clock.day_changed.connect(self._show_today)
        self._show_today()

    def slow_to_free(self) -> list[Node]:
        return list(self._tiles)

    def _show_today(self) -> None:
        had_focus = any(tile.has_focus() for tile in self._tiles)
        self._month = self._clock.today.replace(day=1)
        self._refresh()
        self.first_focus = self._tiles[self._days.index(self._clock.today)]
        if had_focus:  # In a new month, the focused cell may now be a locked or empty one.
            self._device.focus(self.first_focus)

    def _refresh(self) -> None:
        month = self._month
        today = self._clock.today
        record = Record(self._profile.progress, self.game.section)
        self._month_name.text = month_title(month).render(self.tr)
        self._later.disabled = month >= today.replace(day=1)
        self._today.visible = not record.stars(PuzzleId.daily(today))
        self._days = list(Calendar().itermonthdates(month.year, month.month))
        for tile in self._tiles[len(self._days) :]:
            tile.hide()
        for tile, day in zip(self._tiles, self._days, strict=False):
            in_month = day.month == month.month
            is_open = in_month and day <= today
            daily = PuzzleId.daily(day)
            stars = record.stars(daily)
            tile.show_puzzle(day.day, stars, is_open, day == today, record.is_unaided(daily))
            tile.show_stars(bool(stars) or day == today)  # A day that was left out is no failure.
            # A day of another month is only transparent, since a hidden tile gives up its cell.
            tile.set_indexed("modulate:a", float(in_month))
            tile.show()

    def _show_game(self, game: Game) -> None:
        self.game = game
        self._refresh()

    def _turn_month(self, step: int) -> None:
        self._month = (self._month + timedelta(days=15 + 30 * step)).replace(day=1)
        self._refresh()

    def _play_today(self) -> None:
        self._app.play(self.game, PuzzleId.daily(self._clock.today))

    def _play(self, index: int) -> None:
        self._app.play(self.game, PuzzleId.daily(self._days[index]))
