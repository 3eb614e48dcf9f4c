from godot import Label, PanelContainer, Tween, Vector2, exposed, onready

from scripts.services.autoload import autoload
from scripts.services.settings import Settings
from scripts.ui.motion import pop_in

_WIDEST = 520
_CLEARANCE = 64


@exposed
class Toast(PanelContainer):
    """A message that goes by itself, and takes no input."""

    _settings = autoload(Settings)
    _label = onready(Label, "Text")

    def __init__(self) -> None:
        self._tween: Tween | None = None

    def _ready(self) -> None:
        self.get_viewport().size_changed.connect(self._fit)

    def say(self, text: str, seconds: float) -> None:
        self._label.text = text
        self._fit()
        self.show()
        if self._tween is not None:
            self._tween.kill()
        self._tween = pop_in(self, self._settings.values.reduced_motion)
        self._tween.chain().tween_callback(self._expire).set_delay(seconds)

    def _expire(self) -> None:
        self._tween = self.create_tween()
        self._tween.tween_property(self, "modulate:a", 0.0, 0.25)
        self._tween.tween_callback(self.hide)

    def _fit(self) -> None:
        font = self._label.get_theme_font("font")
        size = self._label.get_theme_font_size("font_size")
        text = font.get_multiline_string_size(self.tr(self._label.text), font_size=size)
        room = min(self.get_viewport_rect().size.x - _CLEARANCE, _WIDEST)
        self._label.custom_minimum_size = Vector2(min(text.x + 2, room), 0)
