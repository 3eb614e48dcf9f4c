import re

from godot import Engine, FileAccess, Input, Label, exposed, onready

from scripts.ui.sheet import Sheet

_SCROLL_SPEED = 600


@exposed
class LicenceSheet(Sheet):
    """The full text of one licence."""

    _text = onready(Label, "%Text")

    def __init__(self) -> None:
        self.path = ""  # It stays empty for the engine's licence, which is built in.

    def _ready(self) -> None:
        text = FileAccess.get_file_as_string(self.path) if self.path else _engine_licences()
        unruled = re.sub(r"[-=]{4,}", "\n", text)
        paragraphs = (" ".join(paragraph.split()) for paragraph in unruled.split("\n\n"))
        self._text.text = "\n\n".join(paragraph for paragraph in paragraphs if paragraph)

    def _process(self, delta: float) -> None:
        """Text takes no focus, so keys and sticks scroll it directly."""
        push = Input.get_axis("ui_up", "ui_down")
        self._scroll.scroll_vertical += round(push * _SCROLL_SPEED * delta)


def _engine_licences() -> str:
    """The engine's own licence, and which one each library inside it has."""
    libraries = (
        f"{library['name']} • {', '.join(sorted({part['license'] for part in library['parts']}))}"
        for library in Engine.get_copyright_info()
    )
    return "\n\n".join((Engine.get_license_text(), *libraries))
