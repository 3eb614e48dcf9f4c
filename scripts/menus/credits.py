from godot import PackedScene, export, exposed

from scripts.services.autoload import autoload
from scripts.ui.overlays import Overlays
from scripts.ui.sheet import Sheet


@exposed
class Credits(Sheet):
    licence = export(PackedScene)

    _overlays = autoload(Overlays)

    def _show_licence(self, path: str) -> None:
        self._overlays.open(self.licence, path=path)
