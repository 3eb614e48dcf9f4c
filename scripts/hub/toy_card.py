from godot import (
    Button,
    Control,
    HBoxContainer,
    Label,
    Node,
    Vector2,
    exposed,
    onready,
    signal,
)

from scripts.app.app import App
from scripts.app.catalogue import LEVEL_MAP_SCENE, Game
from scripts.services.autoload import autoload
from scripts.services.clock import Clock
from scripts.services.profile import Profile
from scripts.ui.overlays import Overlays

_SIZE = Vector2(116, 54)
_PADDING = 16
_LOOKS = ("PinkToy", "YellowToy", "MintToy")


@exposed
class ToyCard(HBoxContainer):
    """Continues a game where it was left, and opens its level map."""

    highlighted = signal()

    _app = autoload(App)
    _clock = autoload(Clock)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _play = onready(Button, "%Play")
    _column = onready(Control, "Play/Column")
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
        self._play.theme_type_variation = _LOOKS[self.get_index() % len(_LOOKS)]
        self._map.visible = game.is_puzzle
        self._refresh()

    def _ready(self) -> None:
        self._overlays.prepare(LEVEL_MAP_SCENE)
        self._column.minimum_size_changed.connect(self._fit)
        self._clock.day_changed.connect(self._refresh)
        self._profile.changed.connect(self._refresh)

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED:
            self._refresh()

    def _refresh(self) -> None:
        if self._game is not None:
            summary = self._game.summarize(self._profile.progress, self._clock.today)
            self._place.text = summary.render(self.tr)
            self._play.accessibility_name = self.tr(self._game.title)

    def _fit(self) -> None:
        """A button does not grow with the labels on it by itself."""
        width = self._column.get_combined_minimum_size().x + _PADDING
        self._play.custom_minimum_size = Vector2(max(width, _SIZE.x), _SIZE.y)

    def _on_highlighted(self) -> None:
        self.highlighted.emit()

    def _on_play_pressed(self) -> None:
        if self._game:
            self._app.play(self._game)

    def _on_map_pressed(self) -> None:
        self._overlays.open_file(LEVEL_MAP_SCENE, game=self._game)
