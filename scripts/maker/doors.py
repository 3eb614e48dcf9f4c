from functools import partial
from typing import Any

from godot import Node, PackedScene, export, exposed

from scripts.app import catalogue
from scripts.app.app import App
from scripts.app.catalogue import Game
from scripts.maker.draft_saver import DraftSaver
from scripts.rules.fields import Field
from scripts.rules.json_file import Json
from scripts.rules.maker.opening import Opening
from scripts.rules.maker.session import MakerSession
from scripts.rules.maker.sources import Trial
from scripts.rules.maker.verdict import Solvable
from scripts.services.autoload import autoload
from scripts.services.my_levels import MyLevels
from scripts.ui.overlays import Overlays


@exposed
class Doors(Node):
    """The ways into and out of the maker: the library, the test run, sharing and the menu."""

    menu = export(PackedScene)

    _app = autoload(App)
    _levels = autoload(MyLevels)
    _overlays = autoload(Overlays)

    def __init__(self) -> None:
        self._has_warned = False

    def enter(self, game: Game, opening: Opening) -> MakerSession:
        self.game = game
        self._app.screen_back = self.open_menu
        entry = self._levels.library.find(opening.entry_id or "")
        level = opening.level if entry is None else entry.level
        known = opening.level if entry is None else entry.proof
        self._first_level = opening.level
        entry_id = opening.entry_id
        try:
            self._session = opening.session or self._start_session(level, known)
            name = "" if level is None else Field(level).member("name", "").text()
        except ValueError as error:
            self._overlays.notice(f"{self.tr('This level cannot be opened.')}\n{error}")
            self._session = self._start_session(None, None)
            self._first_level = entry_id = None  # The entry stays as it is.
            name = ""
        self.saver = DraftSaver(self._levels, game.name, entry_id, self.tr(name, "level name"))
        return self._session

    def save(self) -> str | None:
        entry_id = self.saver.save(self._session)
        if entry_id is None and not self._has_warned:
            self._overlays.notice("My levels is full. Delete one, or this level is not saved.")
        self._has_warned = entry_id is None
        return entry_id

    def play(self) -> bool:
        """Returns false if the draft is not a level yet."""
        rules = self._session.rules
        proof = self._session.verdict
        try:
            if isinstance(proof, Solvable):
                level = rules.puzzle.decode_level(proof.level)
            else:
                level = rules.level_of(self._session.draft)
        except ValueError:
            return False
        opening = partial(Opening, self.saver.entry_id, self._first_level, self._session)
        app, game = self._app, self.game

        def back(moves: tuple[Any, ...] | None) -> None:
            app.open_maker(game, opening(moves))

        app.try_level(game, Trial(level, self.saver.name, back))
        return True

    def share(self) -> None:
        self.open_on_entry(catalogue.SHARE_SCENE)

    def open_on_entry(self, path: str) -> None:
        self._has_warned = False
        if (entry_id := self.save()) is not None:
            self._overlays.open_file(path, entry_id=entry_id)

    def open_menu(self) -> None:
        if not self._overlays.is_open and not self._app.travelling:
            self.get_viewport().gui_release_focus()
            self._overlays.open(self.menu, doors=self)

    def _start_session(self, level: Json, known: Json) -> MakerSession:
        assert self.game.maker is not None
        rules = self.game.maker()
        return MakerSession(
            rules, rules.blank() if level is None else rules.decode_draft(level), known
        )
