from godot import Button, Control, Label, Texture2D, TextureRect, exposed, onready

from scripts.puzzle.sharing.entry_texts import name_of, result_of
from scripts.rules.maker.library import Entry
from scripts.ui.motion import pop_in


@exposed
class LevelCard(Button):
    """One of My levels, with its picture, its name and its best result."""

    _picture = onready(TextureRect, "%Picture")
    _blank = onready(Control, "%Blank")
    _name = onready(Label, "%Name")
    _result = onready(Label, "%Result")
    _received = onready(Control, "%Received")
    _resume = onready(Control, "%Resume")

    def __init__(self) -> None:
        self.entry = Entry("", "", None)
        self.needs_picture = True

    def show_entry(self, entry: Entry) -> None:
        self.needs_picture |= entry.level != self.entry.level
        self.entry = entry
        self._name.text = self.accessibility_name = name_of(entry, self)
        self._result.text = result_of(entry, self)
        self._received.visible = entry.received
        self._resume.visible = entry.attempt is not None
        self.theme_type_variation = "Tile" if entry.best is None else "DoneTile"

    def show_picture(self, picture: Texture2D | None, still: bool) -> None:
        self._picture.set_texture(picture)
        self._blank.visible = picture is None
        pop_in(self._picture, still)
