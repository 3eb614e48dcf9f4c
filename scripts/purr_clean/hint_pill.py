from godot import Node, exposed

from scripts.purr_clean.pill import Pill
from scripts.services.autoload import autoload
from scripts.services.device import Device

_DRIVING = ("move_forward", "move_left", "move_back", "move_right")


@exposed
class HintPill(Pill):
    """Says how to play with the device in use, and names the controls as they are bound."""

    _device = autoload(Device)

    def __init__(self) -> None:
        self._clicks = self._is_clean = False
        self._room = 0.0

    def _ready(self) -> None:
        self._device.changed.connect(self._on_device_changed)
        self._write()

    def fit(self, room: float) -> None:
        self._room = room
        super().fit(room)

    def explain_clicks(self) -> None:
        """A mouse usually goes with the keys, so this waits for a click on the floor."""
        self._clicks = True
        self._write()

    def set_clean(self, is_clean: bool) -> None:
        self._is_clean = is_clean
        self._write()

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self.is_node_ready():
            self._write()

    def _on_device_changed(self, _kind: str) -> None:
        self._clicks = False
        self._write()

    def _write(self) -> None:
        goal = self.tr("All clean ✨") if self._is_clean else self.tr("Vacuum the sparkly mess ✨")
        self.text = f"{self._controls()} • {goal}"
        self.fit(self._room)

    def _controls(self) -> str:
        device = self._device
        if device.kind == "touch":
            return self.tr("Stick or tap to drive • Drag to look")
        if device.kind == "mouse" and self._clicks:
            return self.tr("Click the floor to drive • Click the cat to hop • Drag to look")
        names = [device.label(action) for action in _DRIVING]
        drive = ("" if all(len(name) == 1 for name in names) else " ").join(names)
        if device.kind != "gamepad":
            text = self.tr("{drive} / arrows to drive • {hop} to hop • Drag to look")
        else:
            text = self.tr("{drive} to drive • {hop} to hop • Right stick to look")
            drive = self.tr("Left stick") if drive == "LS ↑ LS ← LS ↓ LS →" else drive
        return text.format(drive=drive, hop=device.label("hop"))
