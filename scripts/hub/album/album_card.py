from godot import (
    BoxContainer,
    Button,
    Color,
    Label,
    TextureRect,
    Vector2,
    exposed,
    onready,
)

from scripts.hub.album.pages import Entry

_FADED = Color(1, 1, 1, 0.35)
_PHOTO_PX = 104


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

    def show_entry(self, entry: Entry) -> None:
        self._title.text = entry.title
        self._note.text = entry.note
        self._note.visible = bool(entry.note)
        self.accessibility_name = f"{entry.title} {entry.note}"
        self.theme_type_variation = "DoneTile" if entry.is_won else "Tile"
        self._icon.text = entry.icon
        self._icon.visible = entry.picture is None
        self._icon.modulate = Color.WHITE if entry.is_won else _FADED
        self._picture.set_texture(entry.picture)
        self._picture.visible = entry.picture is not None
        self._picture.use_parent_material = entry.is_won
        if entry.is_photo:
            self._layout.vertical = True
            self._picture.custom_minimum_size = Vector2(0, _PHOTO_PX)

    def _fit(self) -> None:
        """A button does not grow with its children by itself."""
        margins = self._layout.offset_top - self._layout.offset_bottom
        self.custom_minimum_size = Vector2(0, self._layout.get_minimum_size().y + margins)
