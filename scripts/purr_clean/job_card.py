from godot import Button, Control, Label, Vector2, exposed, onready

from scripts.rules.purr_clean.job import Job
from scripts.ui.stars import Stars

_LEAST_HEIGHT = 96
_PADDING = 16


@exposed
class JobCard(Button):
    """One job on the board."""

    _emoji = onready(Label, "%Icon")
    _title = onready(Label, "%Title")
    _column = onready(Control, "Column")
    _story = onready(Label, "%Story")
    _stars = onready(Stars, "%Stars")
    _lock = onready(Control, "%Lock")

    def _ready(self) -> None:
        self._column.minimum_size_changed.connect(self._fit)

    def _fit(self) -> None:
        """A button does not grow with its children by itself."""
        height = max(self._column.get_minimum_size().y + _PADDING, _LEAST_HEIGHT)
        self.custom_minimum_size = Vector2(self.custom_minimum_size.x, height)

    def show_job(self, job: Job, stars: int, is_open: bool) -> None:
        self._emoji.text = job.icon
        self._title.text = self.accessibility_name = job.title
        self._story.text = job.story
        self._story.visible = is_open
        self._stars.show_count(stars)
        self._stars.visible = is_open
        self._lock.visible = self.disabled = not is_open
        self.focus_mode = Control.FOCUS_ALL if is_open else Control.FOCUS_NONE
        self.theme_type_variation = "DoneTile" if stars else "Tile"
