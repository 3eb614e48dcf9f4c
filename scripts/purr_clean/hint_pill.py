from godot import Node, exposed

from scripts.purr_clean.pill import Pill
from scripts.rules.phrase import Phrase
from scripts.services.autoload import autoload
from scripts.services.device import Device

_DRIVING = ("move_forward", "move_left", "move_back", "move_right")


@exposed
class HintPill(Pill):
    """Says what to do, and how with the device in use, naming the controls as they are bound."""

    _device = autoload(Device)

    def __init__(self) -> None:
        super().__init__()
        self._explains_clicks = False
        self._explains_touch = True
        self._task = Phrase("")

    def _ready(self) -> None:
        self._device.changed.connect(self._on_device_changed)
        self._refresh()

    def explain_clicks(self) -> None:
        """A mouse usually goes with the keys, so this waits for a click on the floor."""
        self._explains_clicks = True
        self._refresh()

    def stop_explaining_touch(self) -> None:
        """A phone has little room, and its controls are in plain sight."""
        if self._explains_touch:
            self._explains_touch = False
            self._refresh()

    def show_task(self, task: Phrase) -> None:
        if task != self._task:
            self._task = task
            self._refresh()

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self.is_node_ready():
            self._refresh()

    def _on_device_changed(self, _kind: str) -> None:
        self._explains_clicks = False
        self._refresh()

    def _refresh(self) -> None:
        task = self._task.render(self.tr)
        if self._device.kind == "touch" and not self._explains_touch:
            self.write(task)
        else:
            self.write(f"{self._controls()} • {task}")

    def _controls(self) -> str:
        device = self._device
        if device.kind == "touch":
            return self.tr("Steer or tap to drive • Drag to look")
        if device.kind == "mouse" and self._explains_clicks:
            return self.tr("Click the floor to drive • Click the cat to hop • Drag to look")
        names = [device.label(action) for action in _DRIVING]
        drive = ("" if all(len(name) == 1 for name in names) else " ").join(names)
        if device.kind != "gamepad":
            text = self.tr("{drive} / arrows to drive • {hop} to hop • Drag to look")
        else:
            text = self.tr("{drive} to drive • {hop} to hop • Right stick to look")
            drive = self.tr("Left stick") if drive == "LS ↑ LS ← LS ↓ LS →" else drive
        return text.format(drive=drive, hop=device.label("hop"))
