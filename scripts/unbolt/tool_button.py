"""One tool in the bar."""

from godot import Button, Color, Control, TextureRect, Tween, Vector2, export, exposed, onready


@exposed(tool=True)
class ToolButton(Button):
    color = export(str, default="red")
    refusal_tint = export(Color, default=Color(1, 0.15, 0.3))

    _picture = onready(TextureRect, "%Picture")
    _glow = onready(Control, "%Glow")
    _lock = onready(Control, "%Lock")

    def __init__(self) -> None:
        self._wave: Tween | None = None

    def _ready(self) -> None:
        if self.has_theme_icon("picture"):
            self._picture.texture = self.get_theme_icon("picture")

    def show_state(self, used: bool, unlocked: bool, selected: bool) -> None:
        self.visible = used
        self._lock.visible = not unlocked
        self._glow.visible = selected
        self.set_pressed_no_signal(selected)
        if used:
            self.add_to_group("tools")
        elif self.is_in_group("tools"):
            self.remove_from_group("tools")

    def flash_red(self) -> None:
        self._glow.modulate = self.refusal_tint
        fade = self.create_tween().tween_property(self._glow, "modulate", Color.WHITE, 0.45)
        fade.set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_IN)

    def draw_attention(self) -> None:
        """Shows that this is the tool to pick."""
        if self._wave is not None:
            self._wave.kill()
        self._wave = self.create_tween().set_loops(2).set_trans(Tween.TRANS_SINE)
        self._wave.tween_property(self._picture, "scale", Vector2(1.4, 1.4), 0.14)
        self._wave.tween_property(self._picture, "scale", Vector2.ONE, 0.2)
