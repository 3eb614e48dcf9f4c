from godot import BoxContainer, Label, PanelContainer, ProgressBar, Vector2, exposed, onready

from scripts.purr_clean.padding import set_padding
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.visits import Visit


@exposed
class Meter(PanelContainer):
    """How much of the mess is gone, how clean the floor is, and in some jobs a twist's gauge."""

    _column = onready(BoxContainer, "%Column")
    _count = onready(Label, "%Count")
    _percent = onready(Label, "%Percent")
    _bar = onready(ProgressBar, "%Bar")
    _gauge = onready(ProgressBar, "%Gauge")

    def __init__(self) -> None:
        self._shown = (-1, -1)

    def flatten(self, is_flat: bool) -> None:
        self._column.vertical = not is_flat
        self.size_flags_vertical = Meter.SIZE_SHRINK_BEGIN
        self._column.add_theme_constant_override("separation", 6 if is_flat else 1)
        self.custom_minimum_size = Vector2(0, 0 if is_flat else 44)
        set_padding(self, 9 if is_flat else None, 2)
        for label in (self._count, self._percent):
            label.add_theme_font_size_override("font_size", 12 if is_flat else 15)

    def show_mess(self, visit: Visit) -> None:
        self._count.text = f"✨ {len(visit.cleaned)}/{len(visit.job.mess)}"

    def enter(self, cleaning: Cleaning) -> None:
        self._gauged = [play for play in cleaning.plays if play.gauge is not None]
        self._gauge.visible = bool(self._gauged)
        self.show_floor(cleaning)

    def show_floor(self, cleaning: Cleaning) -> None:
        gauge = max([play.gauge or 0 for play in self._gauged], default=0)
        now = (int(cleaning.cleanliness * 100), round(gauge * 25) * 4)
        if now != self._shown:
            self._shown = now
            self._percent.text = f"{now[0]}%"
            self._bar.value, self._gauge.value = now
