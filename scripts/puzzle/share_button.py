from godot import Button, DisplayServer, exposed

from scripts.rules.puzzle.code import Code
from scripts.services.autoload import autoload
from scripts.ui.overlays import Overlays


@exposed
class ShareButton(Button):
    """Shows a generated puzzle's code, and copies it."""

    _overlays = autoload(Overlays)

    def __init__(self) -> None:
        self._code: Code | None = None

    def show_code(self, code: Code | None) -> None:
        self._code = code
        self.visible = code is not None
        self.text = self.tr("Copy code {code}").format(code=code)

    def _notification(self, what: int) -> None:
        if what == Button.NOTIFICATION_TRANSLATION_CHANGED and self._code:
            self.show_code(self._code)

    def _pressed(self) -> None:
        if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
            DisplayServer.clipboard_set(str(self._code))
            self._overlays.toast("Code copied. Send it to a friend!")
