from godot import (
    BoxContainer,
    Button,
    Control,
    Input,
    InputEvent,
    Label,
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
from scripts.purr_clean.pill import Pill
from scripts.purr_clean.touch_stick import TouchStick
from scripts.rules.purr_clean.tour import Tour
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.settings import Settings
from scripts.ui.motion import pop_in
from scripts.ui.overlays import Overlays

_ONE_ROW_WIDTH, _ROOMY_WIDTH = 610, 900
_GAP = 8


@exposed
class Hud(Control):
    """The pills and buttons over the room. On a narrow screen the top row becomes two."""

    shop = export(PackedScene)

    hop_pressed = signal()
    hint_pressed = signal()
    next_pressed = signal()

    _app = autoload(App)
    _device = autoload(Device)
    _overlays = autoload(Overlays)
    _settings = autoload(Settings)
    _top = onready(BoxContainer, "%Top")
    _title = onready(Pill, "%Title")
    _count = onready(Label, "%Count")
    _hint = onready(Button, "%Hint")
    _actions = onready(Control, "%Actions")
    _wallet = onready(Control, "%Wallet")
    _next = onready(Button, "%Next")
    _pause = onready(Button, "%Pause")
    _under_pause = onready(Control, "%UnderPause")
    _touch = onready(Control, "%Touch")
    _stick = onready(TouchStick, "%Stick")
    _help = onready(HintPill, "%Help")

    def __init__(self) -> None:
        self._tour = Tour()

    def _ready(self) -> None:
        self._device.changed.connect(self._on_device_changed)
        self._on_device_changed(self._device.kind)

    def push(self) -> Vector2:
        """Which way on the screen the player steers."""
        return self._stick.push or Input.get_vector(
            "move_left", "move_right", "move_forward", "move_back"
        )

    def explain_clicks(self) -> None:
        self._help.explain_clicks()

    def show_tour(self, tour: Tour) -> None:
        self._tour = tour
        self._write()

    def show_cleaning(self, tour: Tour) -> None:
        """The same room as before, perhaps with less mess."""
        before, self._tour = self._tour, tour
        if tour.is_clean == before.is_clean:
            self._write_count()  # Nothing else changes, and laying out is slow.
        else:
            self._write()
        if tour.cleaned != before.cleaned:
            still = self._settings.values.reduced_motion
            for control in (self._wallet, self._next if tour.is_clean else self._count):
                pop_in(control, still, size=1.3, seconds=0.4)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("shop"):
            self.get_viewport().set_input_as_handled()
            self._on_shop_pressed()

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self.is_node_ready():
            self._write()

    def _write(self) -> None:
        tour = self._tour
        place = self.tr(tour.place.name)
        self._title.text = self.tr("🐾 Cozy Purr Clean • {place}").format(place=place)
        self._write_count()
        self._next.text = tour.place.exit_label
        self._next.visible, self._hint.visible = tour.is_clean, not tour.is_clean
        self._help.set_clean(tour.is_clean)
        self._arrange()

    def _write_count(self) -> None:
        self._count.text = f"✨ {len(self._tour.cleaned)}/{self._tour.total}"

    def _arrange(self) -> None:
        if not self.is_node_ready():
            return
        width = self.size.x
        self._top.vertical = stacked = width < _ONE_ROW_WIDTH
        self._under_pause.visible = not stacked
        self._count.visible = not self._tour.is_clean or width >= _ROOMY_WIDTH
        beside = self._pause if stacked else self._actions
        self._title.fit(width - beside.get_combined_minimum_size().x - _GAP)
        self._help.fit(width)

    def _on_device_changed(self, kind: str) -> None:
        self._touch.visible = kind == "touch"

    def _on_shop_pressed(self) -> None:
        if not (self._overlays.is_open or self._app.travelling):
            self._overlays.open(self.shop)

    def _on_pause_pressed(self) -> None:
        self._app.open_pause()

    def _on_hop_pressed(self) -> None:
        self.hop_pressed.emit()

    def _on_hint_pressed(self) -> None:
        self.hint_pressed.emit()

    def _on_next_pressed(self) -> None:
        self.next_pressed.emit()
