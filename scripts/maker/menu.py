from godot import PackedScene, export, exposed

from scripts.app import catalogue
from scripts.app.app import App
from scripts.maker.doors import Doors
from scripts.services.autoload import autoload
from scripts.ui.overlays import Overlays
from scripts.ui.sheet import Sheet


@exposed
class MakerMenu(Sheet):
    start_sheet = export(PackedScene)
    settings = export(PackedScene)

    _app = autoload(App)
    _overlays = autoload(Overlays)

    doors: Doors

    def _on_rename_pressed(self) -> None:
        self.close()
        self.doors.open_on_entry(catalogue.RENAME_SCENE)

    def _on_new_pressed(self) -> None:
        self._overlays.open(self.start_sheet, game=self.doors.game)

    def _on_levels_pressed(self) -> None:
        self._overlays.open_file(catalogue.MY_LEVELS_SCENE, game=self.doors.game)

    def _on_settings_pressed(self) -> None:
        self._overlays.open(self.settings)

    def _on_home_pressed(self) -> None:
        self._app.go_home()
