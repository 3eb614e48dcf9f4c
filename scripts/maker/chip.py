from godot import Button, Color, Panel, Texture2D, exposed, load, onready

from scripts.rules.maker.tools import Choice


def load_icon(name: str) -> Texture2D:
    return load(f"res://assets/icons/{name}.svg", Texture2D)


@exposed
class Chip(Button):
    """One choice of a dial."""

    _swatch = onready(Panel, "Swatch")
    _tick = onready(Panel, "Swatch/Tick")

    def show_choice(self, choice: Choice) -> None:
        self.tooltip_text = self.accessibility_name = choice.title
        if choice.color:
            self._swatch.show()
            self._swatch.self_modulate = Color(choice.color)
        elif choice.icon:
            self.icon = load_icon(choice.icon)
        else:
            self.text = choice.title
            self.theme_type_variation = "WordChip"

    def show_chosen(self, chosen: bool) -> None:
        self.set_pressed_no_signal(chosen)
        self._tick.visible = chosen
