from godot import Button, DisplayServer, exposed, onready

from scripts.app.overlays import Overlays
from scripts.rules.puzzle.code import Code


@exposed
class ShareButton(Button):
    """Shows a generated puzzle's code, and copies it."""

    _overlays = onready(Overlays, "/root/Overlays")

    def show_code(self, code: Code | None) -> None:
        self.visible = code is not None
        self.text = str(code or "")

    def _pressed(self) -> None:
        if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
            DisplayServer.clipboard_set(self.text)
            self._overlays.toast("Code copied. Send it to a friend!")
