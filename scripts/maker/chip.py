from godot import Button, Color, Node, Panel, Texture2D, exposed, load, onready

from scripts.rules.maker.tools import Choice, Dial


def load_icon(name: str) -> Texture2D:
    return load(f"res://assets/icons/{name}.svg", Texture2D)


@exposed
class Chip(Button):
    """One choice of a dial."""

    _swatch = onready(Panel, "Swatch")
    _tick = onready(Panel, "Swatch/Tick")

    def __init__(self) -> None:
        self._titles: tuple[str, str] | None = None

    def show_choice(self, dial: Dial, choice: Choice) -> None:
        self._titles = dial.title, choice.title
        self._show_titles()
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

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED:
            self._show_titles()

    def _show_titles(self) -> None:
        if self._titles is not None:
            dial, choice = map(self.tr, self._titles)
            text = self.tr("{dial}: {choice}").format(dial=dial, choice=choice)
            self.tooltip_text = self.accessibility_name = text
