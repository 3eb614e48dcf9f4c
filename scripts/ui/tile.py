from godot import Button, Control, Label, exposed, onready

from scripts.ui.stars import Stars


@exposed
class Tile(Button):
    """A level on a map, or a day on the calendar."""

    _number = onready(Label, "%Number")
    _stars = onready(Stars, "%Stars")
    _lock = onready(Control, "%Lock")
    _rosette = onready(Control, "%Rosette")

    def show_puzzle(
        self, number: int, stars: int, is_open: bool, is_next: bool, unaided: bool
    ) -> None:
        self._rosette.visible = unaided
        self._number.text = self.accessibility_name = str(number)
        self._stars.show_count(stars)
        self._stars.visible = is_open
        self._lock.visible = self.disabled = not is_open
        self.focus_mode = Control.FOCUS_ALL if is_open else Control.FOCUS_NONE
        self.theme_type_variation = "NextTile" if is_next else "DoneTile" if stars else "Tile"

    def show_stars(self, are_shown: bool) -> None:
        self._stars.visible = are_shown and not self.disabled
