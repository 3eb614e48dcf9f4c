from pathlib import Path

from godot import (
    BoxContainer,
    Button,
    Color,
    Error,
    HorizontalAlignment,
    Image,
    ImageTexture,
    Label,
    PackedByteArray,
    Texture2D,
    TextureRect,
    Vector2,
    exposed,
    onready,
)

from scripts.hub.album.pages import Entry
from scripts.puzzle.previews import picture

_FADED = Color(1, 1, 1, 0.35)
_PHOTO = Vector2(0, 116)
_PORTRAIT = Vector2(76, 76)
_TILE_WORDS = Vector2(76, 0)


@exposed
class AlbumCard(Button):
    """One thing in the album, or the gap for it. It is a button so that keys can scroll to it."""

    _layout = onready(BoxContainer, "%Layout")
    _picture = onready(TextureRect, "%Picture")
    _icon = onready(Label, "%Icon")
    _title = onready(Label, "%Title")
    _note = onready(Label, "%Note")

    def _ready(self) -> None:
        self._layout.minimum_size_changed.connect(self._fit)

    def show_entry(self, entry: Entry, is_tile: bool) -> None:
        texture = _read_photo(entry.photo) if entry.photo else None
        texture = picture(entry.portrait) if entry.portrait else texture
        self._title.text = entry.title
        self._note.text = entry.note
        self._note.visible = bool(entry.note)
        self.accessibility_name = f"{entry.title} {entry.note}"
        self.theme_type_variation = "DoneTile" if entry.is_won else "Tile"
        self._icon.text = entry.icon
        self._icon.visible = texture is None
        self._icon.modulate = Color.WHITE if entry.is_won else _FADED
        self._picture.set_texture(texture)
        self._picture.visible = texture is not None
        self._picture.use_parent_material = entry.is_won
        self._picture.custom_minimum_size = _PHOTO if entry.photo else _PORTRAIT
        if is_tile or (entry.photo and texture is not None):
            self._layout.vertical = True
            self._title.add_theme_font_size_override("font_size", 14)
            for label in (self._title, self._note):
                label.custom_minimum_size = _TILE_WORDS
                label.horizontal_alignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER

    def _fit(self) -> None:
        """A button does not grow with its children by itself."""
        margins = self._layout.offset_top - self._layout.offset_bottom
        self.custom_minimum_size = Vector2(0, self._layout.get_minimum_size().y + margins)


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
