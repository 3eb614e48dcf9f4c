from godot import Label, Vector2, exposed


@exposed
class Pill(Label):
    """A label that hugs its text, and wraps it only when it is short of room."""

    def fit(self, room: float) -> None:
        font, size = self.get_theme_font("font"), self.get_theme_font_size("font_size")
        padding = self.get_theme_stylebox("normal").get_minimum_size().x + 2
        width = font.get_string_size(self.text, font_size=size).x + padding
        self.custom_minimum_size = Vector2(min(width, max(room, 120)), self.custom_minimum_size.y)
