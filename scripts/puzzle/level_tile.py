from godot import Color, Label, TextureRect, exposed, onready

from scripts.app.catalogue import Game
from scripts.puzzle.previews import level_name, level_picture_path, show_picture
from scripts.services.autoload import autoload
from scripts.services.scheduler import Scheduler
from scripts.ui.tile import Tile

_LOCKED_TINT = Color(0.72, 0.62, 0.78, 0.5)


@exposed
class LevelTile(Tile):
    """A level on the map, with its picture and its name."""

    _scheduler = autoload(Scheduler)
    _picture = onready(TextureRect, "%Picture")
    _name = onready(Label, "%Name")

    def show_level(self, game: Game, number: int) -> None:
        """Call it after `show_puzzle`, which says whether the level is locked."""
        name = self.tr(level_name(game, number), "level name")
        self._name.text = name
        self.accessibility_name = f"{number} {name}"
        show_picture(self._picture, level_picture_path(game, number), self._scheduler)
        self._picture.modulate = _LOCKED_TINT if self.disabled else Color.WHITE
