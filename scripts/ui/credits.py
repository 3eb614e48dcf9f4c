from godot import PackedScene, export, exposed, onready

from scripts.app.overlays import Overlays
from scripts.ui.sheet import Sheet


@exposed
class Credits(Sheet):
    licence = export(PackedScene)

    _overlays = onready(Overlays, "/root/Overlays")

    def _show_licence(self, path: str) -> None:
        self._overlays.open(self.licence, path=path)
