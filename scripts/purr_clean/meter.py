from godot import Label, PanelContainer, ProgressBar, exposed, onready

from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.twists import BAG_SIZE
from scripts.rules.purr_clean.visits import Visit


@exposed
class Meter(PanelContainer):
    """How much of the mess is gone, how clean the floor is, and in some jobs how full the bag."""

    _count = onready(Label, "%Count")
    _percent = onready(Label, "%Percent")
    _bar = onready(ProgressBar, "%Bar")
    _bag = onready(ProgressBar, "%Bag")

    def __init__(self) -> None:
        self._shown = (-1, -1)

    def show_mess(self, visit: Visit) -> None:
        self._count.text = f"✨ {len(visit.cleaned)}/{len(visit.job.mess)}"
        self._bag.visible = visit.job.twist.bin is not None

    def show_floor(self, cleaning: Cleaning) -> None:
        now = (int(cleaning.cleanliness * 100), cleaning.twists.bag * 100 // BAG_SIZE)
        if now != self._shown:
            self._shown = now
            self._percent.text = f"{now[0]}%"
            self._bar.value, self._bag.value = now
