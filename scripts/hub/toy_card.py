from datetime import date

from godot import Button, HBoxContainer, Label, Node, PackedScene, export, exposed, onready, signal

from scripts.app.app import App
from scripts.app.catalogue import Game
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.ui.overlays import Overlays


@exposed
class ToyCard(HBoxContainer):
    """Continues a game where it was left, and opens its level map."""

    level_map = export(PackedScene)

    noticed = signal()

    _app = autoload(App)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _play = onready(Button, "%Play")
    _title = onready(Label, "%Title")
    _place = onready(Label, "%Place")
    _map = onready(Button, "%Map")

    def __init__(self) -> None:
        self._game: Game | None = None

    @property
    def play_button(self) -> Button:
        return self._play

    def show_game(self, game: Game) -> None:
        self._game = game
        self._title.text = game.title
        self._play.accessibility_name = self.tr(game.title)
        self._map.visible = game.is_puzzle
        self._place.text = game.summarize(self._profile.progress, date.today()).render(self.tr)

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self._game:
            self.show_game(self._game)

    def _on_noticed(self) -> None:
        self.noticed.emit()

    def _on_play_pressed(self) -> None:
        if self._game:
            self._app.play(self._game)

    def _on_map_pressed(self) -> None:
        self._overlays.open(self.level_map, game=self._game)
