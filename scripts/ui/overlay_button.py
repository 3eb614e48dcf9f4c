from godot import Button, PackedScene, export, exposed, load

from scripts.services.autoload import autoload
from scripts.ui.overlays import Overlays


@exposed
class OverlayButton(Button):
    """Opens an overlay, which is loaded only then."""

    overlay = export(str, default="")

    _overlays = autoload(Overlays)

    def _pressed(self) -> None:
        self._overlays.open(load(self.overlay, PackedScene))
