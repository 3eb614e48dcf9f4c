from godot import Button, PackedScene, export, exposed, load, onready

from scripts.app.overlays import Overlays


@exposed
class OverlayButton(Button):
    """Opens an overlay, which is loaded only then."""

    overlay = export(str, default="")

    _overlays = onready(Overlays, "/root/Overlays")

    def _pressed(self) -> None:
        self._overlays.open(load(self.overlay, PackedScene))
