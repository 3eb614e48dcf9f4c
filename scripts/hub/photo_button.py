from datetime import datetime
from itertools import count
from pathlib import Path

from godot import OS, Button, DisplayServer, Image, RenderingServer, exposed

from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.services.sound import Sound
from scripts.ui.overlays import Overlays

_QUALITY = 0.95
_TOAST_SECONDS = 5.0


@exposed
class PhotoButton(Button):
    """Saves what the window shows, without the HUD, and says where."""

    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _sound = autoload(Sound)

    def _pressed(self) -> None:
        image, folders = self._take(), self._folders()
        for folder in folders:
            if image is not None and (path := _save(image, folder)):
                self._sound.play("purr_clean/shutter")
                text = self.tr("Photo saved in {folder}").format(folder=Path(*path.parts[-3:-1]))
                self._overlays.toast(text, _TOAST_SECONDS)
                return
        self._sound.play("ui/refuse")
        text = self.tr("The photo could not be saved in {folder}.").format(folder=folders[-1])
        self._overlays.toast(text, _TOAST_SECONDS)

    def _take(self) -> Image | None:
        if DisplayServer.get_name() == "headless":
            return None
        window = self.get_viewport()
        layers = window.canvas_cull_mask
        window.canvas_cull_mask = 0  # Hiding the HUD would lose its focus.
        RenderingServer.force_draw(False)
        window.canvas_cull_mask = layers
        return window.get_texture().get_image()

    def _folders(self) -> list[Path]:
        """The system's pictures come first, unless the player has chosen a folder for all data."""
        own = self._profile.folder
        pictures = Path(OS.get_system_dir(OS.SYSTEM_DIR_PICTURES))
        is_usual = (
            own == Path(OS.get_user_data_dir()) and pictures.is_absolute() and pictures.is_dir()
        )
        if is_usual:
            return [pictures / "Whiskerworks", own / "photos"]
        return [own / "photos"]


def _save(image: Image, folder: Path) -> Path | None:
    day = datetime.now().astimezone().date()
    try:
        folder.mkdir(exist_ok=True)
        paths = (folder / f"home-{day}-{number}.jpg" for number in count(1))
        path = next(one for one in paths if not one.exists())
        path.write_bytes(bytes(image.save_jpg_to_buffer(_QUALITY)))
    except OSError:
        return None
    return path
