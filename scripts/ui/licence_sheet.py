from godot import Engine, FileAccess, Input, Label, exposed, onready

from scripts.ui.sheet import Sheet


@exposed
class LicenceSheet(Sheet):
    """The full text of one licence."""

    _text = onready(Label, "%Text")

    def __init__(self) -> None:
        self.path = ""  # Empty for the engine, which carries its own.

    def _ready(self) -> None:
        text = FileAccess.get_file_as_string(self.path) if self.path else Engine.get_license_text()
        paragraphs = (" ".join(paragraph.split()) for paragraph in text.split("\n\n"))
        self._text.text = "\n\n".join(paragraph for paragraph in paragraphs if paragraph)

    def _process(self, delta: float) -> None:
        """Text takes no focus, so keys and sticks scroll it directly."""
        self._scroll.scroll_vertical += round(Input.get_axis("ui_up", "ui_down") * 600 * delta)
