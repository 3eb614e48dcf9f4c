from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from godot import OS, DisplayServer, FileAccess, Node, PackedScene, export, exposed

from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.my_levels import MyLevels
from scripts.ui.overlays import Overlays

_FILTERS = {".json": "*.json;JSON;application/json", ".png": "*.png;PNG;image/png"}


@exposed
class FileChooser(Node):
    """Asks for a file with the system's dialog. A gamepad, or a system with none, gets ours."""

    file_sheet = export(PackedScene)

    _device = autoload(Device)
    _my_levels = autoload(MyLevels)
    _overlays = autoload(Overlays)

    def choose_to_open(self, on_chosen: Callable[[str], None]) -> None:
        if self._uses_system_dialog:
            either = "*.json,*.png;Whiskerworks;application/json,image/png"
            self._ask_system(DisplayServer.FILE_DIALOG_MODE_OPEN_FILE, "", either, on_chosen)
        else:
            sheet = self._overlays.open(self.file_sheet, shared_folder=self._shared_folder)
            sheet.chosen.connect(on_chosen)

    def save(self, stem: str, suffix: str, content: bytes, tell: Callable[[str], None]) -> None:
        """Without a dialog the file goes into the profile's folder, and replaces no other."""

        def write(path: str) -> None:
            file = FileAccess.open(path, FileAccess.WRITE)
            if file is not None and file.store_buffer(content):
                file.close()
                if bytes(FileAccess.get_file_as_bytes(path)) == content:
                    tell(self.tr("Saved as {path}").format(path=path))
                    return
            tell(self.tr("The file cannot be saved: the disk may be full or read-only."))

        if self._uses_system_dialog:
            mode = DisplayServer.FILE_DIALOG_MODE_SAVE_FILE
            self._ask_system(mode, stem + suffix, _FILTERS[suffix], write)
        else:
            write(str(self._unused_path(stem, suffix)))

    @property
    def _uses_system_dialog(self) -> bool:
        has_one = DisplayServer.has_feature(DisplayServer.FEATURE_NATIVE_DIALOG_FILE)
        return has_one and self._device.kind != "gamepad"

    @property
    def _shared_folder(self) -> Path:
        return self._my_levels.folder / "shared"

    def _unused_path(self, stem: str, suffix: str) -> Path:
        path = self._shared_folder / f"{stem}{suffix}"
        with suppress(OSError):  # The write then fails too, and says so.
            path.parent.mkdir(parents=True, exist_ok=True)
        number = 1
        while FileAccess.file_exists(str(path)):
            number += 1
            path = path.with_name(f"{stem}-{number}{suffix}")
        return path

    def _ask_system(
        self, mode: int, name: str, kinds: str, on_chosen: Callable[[str], None]
    ) -> None:
        self._on_chosen = on_chosen
        folder = OS.get_system_dir(OS.SYSTEM_DIR_DOWNLOADS)
        DisplayServer.file_dialog_show("", folder, name, False, mode, [kinds], self._on_answered)

    def _on_answered(self, accepted: bool, paths: Sequence[str], _filter: int) -> None:
        if accepted and paths:
            self._on_chosen(paths[0])
