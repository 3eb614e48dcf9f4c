from godot import Button, Color, Control, Label, TextureRect, exposed, onready

from scripts.app.catalogue import Game
from scripts.puzzle.previews import chapter_picture_path, show_picture
from scripts.rules.puzzle.chapters import Campaign, Chapter
from scripts.services.autoload import autoload
from scripts.services.scheduler import Scheduler

_LOCKED_TINT = Color(1, 1, 1, 0.4)


@exposed
class ChapterTab(Button):
    """A chapter on the map: its picture, and how far the player has come in it."""

    _scheduler = autoload(Scheduler)
    _picture = onready(TextureRect, "%Picture")
    _count = onready(Label, "%Count")
    _lock = onready(Control, "%Lock")
    _dot = onready(Control, "%Dot")

    def show_chapter(self, game: Game, campaign: Campaign, chapter: Chapter) -> None:
        levels = campaign.levels_of(chapter)
        wins = sum(map(campaign.is_won, levels))
        is_locked = campaign.wins_missing(chapter) > 0
        self.tooltip_text = chapter.title
        show_picture(self._picture, chapter_picture_path(game, chapter), self._scheduler)
        self._picture.modulate = _LOCKED_TINT if is_locked else Color.WHITE
        self._count.text = f"{wins}/{len(levels)}"
        self._count.visible = not is_locked
        self._lock.visible = is_locked
        self._dot.visible = not is_locked and not wins and campaign.wins > 0
