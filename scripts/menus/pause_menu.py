from functools import partial

from godot import OS, Button, Label, PackedScene, export, exposed, onready

from scripts.app.app import App
from scripts.app.catalogue import Game
from scripts.puzzle.puzzle_flow import PuzzleFlow
from scripts.puzzle.share_button import ShareButton
from scripts.rules.maker.opening import Opening
from scripts.rules.maker.sources import TrialSource
from scripts.rules.puzzle.record import Record
from scripts.rules.text import translatable as _
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.ui.overlays import Overlays
from scripts.ui.sheet import Sheet


@exposed
class PauseMenu(Sheet):
    level_map = export(PackedScene)
    settings = export(PackedScene)

    _app = autoload(App)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _goal = onready(Label, "%Goal")
    _resume = onready(Button, "%Resume")
    _maker = onready(Button, "%Maker")
    _remake = onready(Button, "%Remake")
    _levels = onready(Button, "%Levels")
    _share = onready(ShareButton, "%Share")
    _home = onready(Button, "%Home")
    _quit = onready(Button, "%Quit")

    def _ready(self) -> None:
        game = self._app.game
        flow: PuzzleFlow | None = self.get_tree().get_first_node_in_group("puzzle_flow")
        self._levels.visible = game is not None and game.is_puzzle
        self._share.show_code(flow.code if flow is not None else None)
        if flow is not None and flow.session and isinstance(flow.session.source, TrialSource):
            self._maker.show()
            self._maker.pressed.connect(flow.play_next)
        if game is not None and flow is not None and self._can_remake(game, flow):
            self._remake.show()
            self._remake.pressed.connect(partial(self._open_in_maker, game, flow))
        if (hud := self.get_tree().get_first_node_in_group("goal")) is not None:
            self._goal.text = hud.call("goal_text")
            self._goal.visible = bool(self._goal.text)
        if game is None:
            self._title.text = _("Menu")
            self._resume.text = _("Back")
        self._home.visible = game is not None
        self._quit.visible = game is None and not OS.has_feature("mobile")

    def _can_remake(self, game: Game, flow: PuzzleFlow) -> bool:
        """The maker shows solutions, so it takes a campaign level only once that is won."""
        record = Record(self._profile.progress, game.section)
        is_won = flow.choice is not None and record.stars(flow.choice) > 0
        return bool(game.workbench) and (is_won or flow.code is not None)

    def _open_in_maker(self, game: Game, flow: PuzzleFlow) -> None:
        assert game.maker is not None
        assert flow.puzzle is not None
        level = game.maker().puzzle.encode_level(flow.puzzle.level)
        self._app.open_maker(game, Opening(level=level))

    def _on_levels_pressed(self) -> None:
        self._overlays.open(self.level_map, game=self._app.game)

    def _on_settings_pressed(self) -> None:
        self._overlays.open(self.settings)

    def _on_home_pressed(self) -> None:
        self._app.go_home()

    def _on_quit_pressed(self) -> None:
        self.get_tree().quit()
