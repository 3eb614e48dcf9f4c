from godot import Label, Vector2, exposed

_BULLET = " • "
_NARROWEST = 120


@exposed
class Pill(Label):
    """A label that hugs its text. Short of room, it wraps, after a bullet if it can."""

    def __init__(self) -> None:
        self._room = 0.0

    def write(self, text: str) -> None:
        self.text = text
        self.fit(self._room)

    def fit(self, room: float) -> None:
        self._room = room
        width = self._width_for(self.text)
        if width > room:
            parts = self.text.split(_BULLET)
            breaks = [
                self._width_for(_BULLET.join(parts[:count]) + _BULLET, _BULLET.join(parts[count:]))
                for count in range(1, len(parts))
            ]
            width = min([*breaks, max(room, _NARROWEST)])
        self.custom_minimum_size = Vector2(width, self.custom_minimum_size.y)

    def _width_for(self, *lines: str) -> float:
        font = self.get_theme_font("font")
        size = self.get_theme_font_size("font_size")
        padding = self.get_theme_stylebox("normal").get_minimum_size().x + 2
        return max(font.get_string_size(line, font_size=size).x for line in lines) + padding
