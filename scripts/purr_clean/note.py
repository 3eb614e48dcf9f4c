from godot import Tween, exposed

from scripts.purr_clean.pill import Pill
from scripts.services.autoload import autoload
from scripts.services.settings import Settings
from scripts.ui.motion import pop_in


@exposed
class Note(Pill):
    """A passing line at the foot of the screen, such as a tip, which leaves the toasts alone."""

    _settings = autoload(Settings)

    def __init__(self) -> None:
        super().__init__()
        self._tween: Tween | None = None

    def say(self, text: str, seconds: float = 4.5) -> None:
        self.clear()
        self.write(text)
        self.show()
        self._tween = pop_in(self, self._settings.values.reduced_motion)
        self._tween.chain().tween_callback(self.hide).set_delay(seconds)

    def clear(self) -> None:
        if self._tween is not None:
            self._tween.kill()
        self.hide()
