from godot import Button, Control, Label, exposed, onready

from scripts.rules.purr_clean.job import Job
from scripts.ui.stars import Stars


@exposed
class JobCard(Button):
    """One job on the board."""

    _emoji = onready(Label, "%Icon")
    _title = onready(Label, "%Title")
    _stars = onready(Stars, "%Stars")
    _lock = onready(Control, "%Lock")

    def show_job(self, job: Job, stars: int, is_open: bool) -> None:
        self._emoji.text = job.icon
        self._title.text = self.accessibility_name = job.title
        self.tooltip_text = job.story
        self._stars.show_count(stars)
        self._stars.visible = is_open
        self._lock.visible = self.disabled = not is_open
        self.focus_mode = Control.FOCUS_ALL if is_open else Control.FOCUS_NONE
        self.theme_type_variation = "DoneTile" if stars else "Tile"
