"""What each page of the album holds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from godot import Error, Image, ImageTexture, PackedByteArray, Texture2D

from scripts.app.catalogue import GAMES
from scripts.puzzle.previews import PICTURES, picture
from scripts.rules.home import achievements
from scripts.rules.profile.progress import Progress
from scripts.rules.shop import owns
from scripts.rules.shop_catalogue import CATS

_UNKNOWN = "? ? ?"


@dataclass(frozen=True, slots=True)
class Entry:
    title: str
    note: str  # For a gap, this is the clue.
    is_won: bool
    picture: Texture2D | None = None
    icon: str = "🐾"  # It stands in where there is no picture.
    is_photo: bool = False


class Pages:
    """Pages are iterators, so that each picture is loaded only when its card is made."""

    def __init__(self, progress: Progress, folder: Path, translate: Callable[[str], str]) -> None:
        self._progress = progress
        self._folder = folder
        self._tr = translate
        self._collections = [game.collect(progress) for game in GAMES]

    def cats(self) -> Iterator[Entry]:
        for cat in CATS:
            is_home = owns(self._progress.wallet, cat)
            note = self._tr(cat.description) if is_home else self._tr("Waiting in the shop")
            yield Entry(self._tr(cat.name), note, is_home, _portrait("cats", cat.id))

    def keepsakes(self) -> Iterator[Entry]:
        for keepsake in (one for each in self._collections for one in each.keepsakes):
            title = self._tr(keepsake.title) if keepsake.is_found else _UNKNOWN
            note = "" if keepsake.is_found else self._tr(keepsake.clue)
            yield Entry(title, note, keepsake.is_found, _portrait("keepsakes", keepsake.id))

    def pictures(self) -> Iterator[Entry]:
        memories = (one for each in self._collections for one in each.memories)
        for memory in sorted(memories, key=lambda one: not one.is_earned):
            photo = _read_photo(self._folder / memory.file) if memory.is_earned else None
            note = "" if memory.is_earned else self._tr(memory.clue)
            title = self._tr(memory.title)
            yield Entry(title, note, memory.is_earned, photo, "📷", is_photo=photo is not None)

    def achievements(self) -> Iterator[Entry]:
        """Those that are earned come first, and then those that are nearest."""
        listed = achievements.list_all(self._progress, self._collections)
        for each in sorted(listed, key=lambda one: -min(one.count / one.needed, 1)):
            note = each.clue.render(self._tr)
            if not each.is_earned and each.needed > 1:
                note = f"{note} ({each.count}/{each.needed})"
            yield Entry(self._tr(each.title), note, each.is_earned, icon=each.icon)


def _portrait(folder: str, name: str) -> Texture2D | None:
    return picture(f"{PICTURES}/{folder}/{name}.webp")


def _read_photo(path: Path) -> Texture2D | None:
    """The player may have moved or damaged the file. Then the card shows only its title."""
    try:
        content = path.read_bytes()
    except OSError:
        return None
    image = Image.new()
    if image.load_jpg_from_buffer(PackedByteArray(content)) != Error.OK:
        return None
    image.generate_mipmaps()
    return ImageTexture.create_from_image(image)
