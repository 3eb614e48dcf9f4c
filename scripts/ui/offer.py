from godot import (
    Button,
    Label,
    PanelContainer,
    TextServer,
    Vector2,
    export,
    exposed,
    onready,
    signal,
)

from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.settings import Settings
from scripts.ui.motion import pop_in


@exposed
class Offer(PanelContainer):
    """A toast with one button. Play can go on around it."""

    button_text = export(str, default="")
    action = export(str, default="")
    """The input action that accepts it too. The button names that action's control."""
    wrap_width = export(int, default=0, range=(0, 300, 1))
    """A long reason wraps at this width. At 0 it stays on one line."""

    accepted = signal()

    _device = autoload(Device)
    _settings = autoload(Settings)
    _reason = onready(Label, "%Reason")
    _button = onready(Button, "%Accept")

    def _ready(self) -> None:
        if self.wrap_width:
            self._reason.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
            self._reason.custom_minimum_size = Vector2(self.wrap_width, 0)
        self._button.pressed.connect(self.accepted.emit)
        self._device.changed.connect(self._label_button)

    def show_reason(self, reason: str) -> None:
        """An empty reason hides the offer."""
        if reason and not self.visible:
            pop_in(self, self._settings.values.reduced_motion)
        self.visible = bool(reason)
        if reason:
            self._reason.text = reason
            self._label_button()

    def _label_button(self, _device_kind: str = "") -> None:
        control = "" if self._device.points else f" ({self._device.label(self.action)})"
        self._button.text = self.tr(self.button_text) + control
