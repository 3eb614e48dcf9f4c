from functools import partial

from godot import exposed

from scripts.app.app import App
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.ui.overlays import Overlays
from scripts.ui.sheet import Sheet


@exposed
class StartOver(Sheet):
    """Asks before all progress goes back to the beginning."""

    _app = autoload(App)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)

    def _on_confirm_pressed(self) -> None:
        # An open game saves as it is left, so the profile is emptied only after that.
        self._app.go_home(partial(_start_over, self._profile, self._overlays))


def _start_over(profile: Profile, overlays: Overlays) -> None:
    if (kept := profile.start_over()) is None:
        overlays.toast("Nothing was changed, because your old progress could not be kept.", 6.0)
    else:
        text = overlays.tr("A fresh start! Your old progress is kept in {file}.")
        overlays.notice(text.format(file=kept.name))
