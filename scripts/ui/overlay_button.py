from godot import Button, export, exposed

from scripts.services.autoload import autoload
from scripts.ui.overlays import Overlays


@exposed
class OverlayButton(Button):
    """Opens an overlay, which is loaded in the background."""

    overlay = export(str, default="")

    _overlays = autoload(Overlays)

    def _ready(self) -> None:
        self._overlays.prepare(self.overlay)

    def _pressed(self) -> None:
        self._overlays.open_file(self.overlay)
