"""Makes a text of unknown length fit a label that grows with its text."""

from godot import ThemeDB


def shortened(text: str, width: float, font_size: int) -> str:
    """The text, or as much of it as fits this many px, with an ellipsis."""
    font = ThemeDB.get_project_theme().default_font
    shown = text
    while text and font.get_string_size(shown, font_size=font_size).x > width:
        text = text[:-1].rstrip()
        shown = f"{text}…"
    return shown
