from godot import (
    Button,
    Control,
    Input,
    InputEvent,
    Node,
    PackedScene,
    Vector2,
    export,
    exposed,
    onready,
    signal,
)

from scripts.app.app import App
from scripts.purr_clean.hint_pill import HintPill
from scripts.purr_clean.meter import Meter
from scripts.purr_clean.note import Note
from scripts.purr_clean.padding import set_padding
from scripts.purr_clean.pill import Pill
from scripts.purr_clean.touch_stick import TouchStick
from scripts.rules.purr_clean.album import is_board_open
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.job import Measure
from scripts.rules.purr_clean.task import goal_phrase, task
from scripts.rules.purr_clean.visits import Visit
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.profile import Profile
from scripts.services.settings import Settings
from scripts.ui.motion import pop_in
from scripts.ui.overlays import Overlays
from scripts.ui.presses import is_press

_NARROW_WIDTH = 610
_ROOMY_WIDTH = 900
_GAP = 4
_TICKS_PER_READING = 5
_DISTANCE_TO_LEARN = 12


@exposed
class Hud(Control):
    """The pills and buttons over the room. On a small screen, some move down to the thumbs."""

    shop = export(PackedScene)
    job_board = export(PackedScene)

    hop_pressed = signal()
    hint_pressed = signal()
    next_pressed = signal()

    _app = autoload(App)
    _device = autoload(Device)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _settings = autoload(Settings)
    _strip = onready(Control, "%Strip")
    _shop = onready(Button, "%Shop")
    _title = onready(Pill, "%Title")
    _meter = onready(Meter, "%Meter")
    _actions = onready(Control, "%Actions")
    _tools = onready(Control, "%Tools")
    _hint = onready(Button, "%Hint")
    _jobs = onready(Button, "%Jobs")
    _wallet = onready(Control, "%Wallet")
    _next = onready(Button, "%Next")
    _thumb = onready(Control, "%Thumb")
    _stick = onready(TouchStick, "%Stick")
    _hop = onready(Control, "%Hop")
    _foot = onready(Control, "%Foot")
    _note = onready(Note, "%Note")
    _help = onready(HintPill, "%Help")

    def __init__(self) -> None:
        self._visit: Visit | None = None
        self._ticks = 0
        self._is_narrow = False

    def _ready(self) -> None:
        self.add_to_group("goal")
        for sheet in (self.shop, self.job_board):
            self._overlays.prepare(sheet.resource_path)
        self._wallet.resized.connect(self._arrange, Hud.CONNECT_DEFERRED)
        self._device.changed.connect(self._on_device_changed)
        self._on_device_changed(self._device.kind)

    def push(self) -> Vector2:
        """Which way on the screen the player steers."""
        return self._stick.push or Input.get_vector(
            "move_left", "move_right", "move_forward", "move_back"
        )

    def explain_clicks(self) -> None:
        self._help.explain_clicks()

    def enter(self, visit: Visit, cleaning: Cleaning) -> None:
        self._visit = visit
        self._cleaning = cleaning
        self._note.clear()
        self._write()
        self._meter.enter(cleaning)
        if visit.job.story and not visit.is_spotless:
            self._note.say(self.tr(visit.job.story), seconds=8.0)
        elif visit.tour and visit.tour.lap and visit.tour.room == 0 and not visit.cleaned:
            again = self.tr("A new day, a new mess! The job board has more stories.")
            self._note.say(again, seconds=8.0)

    def goal_text(self) -> str:
        """The pause menu shows it."""
        goal = self._visit.job.goal if self._visit else None
        return "" if goal is None else f"⭐ {goal_phrase(goal).render(self.tr)}"

    def show_visit(self, visit: Visit) -> None:
        """The same room as before, perhaps with less mess."""
        before = self._visit
        self._visit = visit
        if before is None or visit == before:
            return
        if (visit.is_tidy, visit.is_spotless) == (before.is_tidy, before.is_spotless):
            self._meter.show_mess(visit)  # Nothing else changes, and laying out is slow.
        else:
            self._write()
        still = self._settings.values.reduced_motion
        for control in (self._wallet, self._next if visit.is_tidy else self._meter):
            pop_in(control, still, size=1.3, seconds=0.4)

    def follow_rules(self) -> None:
        """The meter and the task take turns, since each new text has to be laid out."""
        self._ticks += 1
        if self._ticks % _TICKS_PER_READING == 0:
            self._meter.show_floor(self._cleaning)
        elif self._ticks % _TICKS_PER_READING == 2 and self._visit is not None:
            self._help.show_task(task(self._visit, self._cleaning))
            if self._cleaning.tally.counts[Measure.DISTANCE] >= _DISTANCE_TO_LEARN:
                self._help.stop_explaining_touch()

    def open_job_board(self) -> None:
        if self._jobs.visible:
            self._open(self.job_board)

    def _unhandled_input(self, event: InputEvent) -> None:
        if is_press(event, "shop"):
            self.get_viewport().set_input_as_handled()
            self._on_shop_pressed()
        elif is_press(event, "job_board"):
            self.get_viewport().set_input_as_handled()
            self.open_job_board()

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self.is_node_ready():
            self._note.clear()
            self._write()

    def _write(self) -> None:
        if (visit := self._visit) is None:
            return
        place = self.tr(visit.job.title)
        self._title.write(self.tr("🐾 Cozy Purr Clean • {place}").format(place=place))
        self._meter.show_mess(visit)
        self._next.text = visit.exit_label
        self._next.visible = visit.is_tidy
        # While the floor is dirty, the way out does not call for a press.
        self._next.theme_type_variation = "YellowButton" if visit.is_spotless else ""
        self._hint.visible = not visit.is_spotless
        self._jobs.visible = visit.tour is None or is_board_open(self._profile.progress)
        self._help.show_task(task(visit, self._cleaning))
        self._arrange()

    def _arrange(self) -> None:
        if not self.is_node_ready():
            return
        width = self.size.x
        is_narrow = width < _NARROW_WIDTH
        if is_narrow != self._is_narrow:
            self._squeeze(is_narrow)
        # A note of two lines must not shift the stick under the player's thumb.
        self._foot.custom_minimum_size = Vector2(0, 60 if is_narrow else 38)
        if width >= _ROOMY_WIDTH:
            _move(self._tools, self._actions, 1)
            _move(self._next, self._actions, -2)
        else:
            _move(self._tools, self._thumb, 0)
            _move(self._next, self._strip, -1)
        size = 16 if width >= _ROOMY_WIDTH else 12 if is_narrow else 13
        self._title.add_theme_font_size_override("font_size", size)
        self._title.fit(width - self._actions.get_combined_minimum_size().x - _GAP)
        self._note.fit(width)
        self._help.fit(width)

    def _squeeze(self, is_narrow: bool) -> None:
        """On a phone the top row tightens, and the meter becomes a thin strip below it."""
        self._is_narrow = is_narrow
        for control in (self._title, self._wallet, self._shop):
            set_padding(control, 8 if is_narrow else None)
        self._shop.remove_theme_font_size_override("font_size")
        if is_narrow:
            self._shop.add_theme_font_size_override("font_size", 14)
        self._actions.add_theme_constant_override("separation", 3 if is_narrow else 6)
        _move(self._meter, self._strip if is_narrow else self._actions, 0)
        self._meter.flatten(is_narrow)

    def _open(self, overlay: PackedScene) -> None:
        if not (self._overlays.is_open or self._app.travelling):
            self._overlays.open(overlay)

    def _on_device_changed(self, kind: str) -> None:
        self._stick.visible = self._hop.visible = kind == "touch"
        self._on_note_shown_or_hidden()

    def _on_note_shown_or_hidden(self) -> None:
        """With the touch controls up, there is room for only one line under them."""
        if self.is_node_ready():
            self._help.visible = not (self._note.visible and self._stick.visible)

    def _on_shop_pressed(self) -> None:
        self._open(self.shop)

    def _on_pause_pressed(self) -> None:
        self._app.open_pause()

    def _on_hop_pressed(self) -> None:
        self.hop_pressed.emit()

    def _on_hint_pressed(self) -> None:
        self.hint_pressed.emit()

    def _on_next_pressed(self) -> None:
        self.next_pressed.emit()


def _move(control: Control, parent: Control, index: int) -> None:
    if control.get_parent() != parent:
        control.reparent(parent, False)
        parent.move_child(control, index)
