import os
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from godot import OS, Button, Container, Label, PackedScene, export, exposed, onready, signal

from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.ui.sheet import Sheet

_MOST_LOOKED_AT = 5000
_MOST_ROWS = 200


@exposed
class FileSheet(Sheet):
    """Lists a folder's levels, the newest first, and then its folders."""

    row = export(PackedScene)

    chosen = signal(path=str)

    _device = autoload(Device)
    _rows = onready(Container, "%Rows")
    _place = onready(Label, "%Place")
    _up = onready(Button, "%Up")
    _nothing = onready(Label, "%Nothing")

    def __init__(self) -> None:
        self.shared_folder = Path()

    def _ready(self) -> None:
        downloads = Path(OS.get_system_dir(OS.SYSTEM_DIR_DOWNLOADS)).absolute()
        self._downloads = downloads if downloads.is_dir() else self.shared_folder.parent
        self._show_folder(self._downloads)

    def _show_folder(self, folder: Path) -> None:
        self._folder = folder
        self._place.text = folder.name or str(folder)
        for row in self._rows.get_children():
            self._rows.remove_child(row)
            row.queue_free()
        files, folders = _listing(folder)
        self._nothing.visible = not files
        for path in [*files[:_MOST_ROWS], *folders[:_MOST_ROWS]]:
            button: Button = self.row.instantiate()
            button.text = path.name
            if path in files:
                button.set_button_icon(None)
                button.theme_type_variation = "DoneTile"
            button.pressed.connect(partial(self._choose if path in files else self._enter, path))
            self._rows.add_child(button)
        self._scroll.scroll_vertical = 0

    def _enter(self, folder: Path) -> None:
        self._show_folder(folder)
        self._device.focus(self._rows.get_child(0) if self._rows.get_child_count() else self._up)

    def _choose(self, file: Path) -> None:
        self.close()
        self.chosen.emit(str(file))

    def _on_up_pressed(self) -> None:
        self._show_folder(self._folder.parent)

    def _on_downloads_pressed(self) -> None:
        self._show_folder(self._downloads)

    def _on_saved_pressed(self) -> None:
        self._show_folder(self.shared_folder)


def _listing(folder: Path) -> tuple[list[Path], list[Path]]:
    """Its files and its folders. What the system refuses to show is left out."""
    files: list[tuple[float, Path]] = []
    folders: list[Path] = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in islice(entries, _MOST_LOOKED_AT):
            with suppress(OSError):
                if entry.name.startswith(".") or not entry.name.isprintable():
                    continue
                if entry.is_dir():
                    folders.append(Path(entry.path))
                elif entry.name.lower().endswith((".json", ".png")):
                    files.append((-entry.stat().st_mtime, Path(entry.path)))
    return [path for _, path in sorted(files)], sorted(folders)
