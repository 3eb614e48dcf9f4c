from functools import partial

from godot import Button, Container, PackedScene, export, exposed, onready

from scripts.app.app import App
from scripts.app.catalogue import GAMES
from scripts.puzzle.previews import level_picture_path, picture
from scripts.services.autoload import autoload
from scripts.ui.sheet import Sheet

_PICTURED_LEVEL = 12


@exposed
class MakeSheet(Sheet):
    """Asks in the hub for which puzzle a level is to be made."""

    choice = export(PackedScene)

    _app = autoload(App)
    _games = onready(Container, "%Games")

    def _ready(self) -> None:
        for game in GAMES:
            if game.workbench:
                button: Button = self.choice.instantiate()
                button.text = game.title
                button.set_button_icon(picture(level_picture_path(game, _PICTURED_LEVEL)))
                button.pressed.connect(partial(self._app.continue_making, game))
                self._games.add_child(button)
        self.first_focus = self._games.get_child(0)
