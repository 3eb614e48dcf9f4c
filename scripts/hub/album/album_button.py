from godot import Button, Control, exposed, onready

from scripts.hub.winnings import list_achievements
from scripts.rules.home import achievements
from scripts.rules.jobs import Sliced, finish
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.services.scheduler import Scheduler, from_next_frame
from scripts.ui.overlay import Overlay
from scripts.ui.overlays import Overlays

ALBUM = "res://scenes/hub/album/album.tscn"

_ACHIEVEMENTS_PAGE = 3


@exposed
class AlbumButton(Button):
    """Opens the album, and shows a dot while it holds an achievement that was not yet seen."""

    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _scheduler = autoload(Scheduler)
    _dot = onready(Control, "Dot")

    def _ready(self) -> None:
        self._dot.hide()
        self._profile.changed.connect(self._refresh)
        self._refresh()

    def _pressed(self) -> None:
        finish(self._show_dot())
        page = _ACHIEVEMENTS_PAGE if self._dot.visible else 0
        album: Overlay = self._overlays.open_file(ALBUM, tab=page)
        album.closed.connect(self._note_seen)

    def _note_seen(self) -> None:
        if self._dot.visible:
            earned = self._earned()
            self._profile.update(lambda progress: achievements.note_seen(progress, earned))

    def _refresh(self) -> None:
        self._scheduler.run(self._show_dot(), owner=self)

    def _show_dot(self) -> Sliced[None]:
        yield from from_next_frame()  # The frame that changed the profile has enough to do.
        self._dot.visible = self._earned() > achievements.seen_count(self._profile.progress)

    def _earned(self) -> int:
        return sum(each.is_earned for each in list_achievements(self._profile.progress))
