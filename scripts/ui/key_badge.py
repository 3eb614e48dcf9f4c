from godot import Label, export, exposed

from scripts.services.autoload import autoload
from scripts.services.device import Device


@exposed
class KeyBadge(Label):
    """Names the key or gamepad button that does the same as the button on which it sits."""

    action = export(str, default="")

    _device = autoload(Device)

    def _ready(self) -> None:
        self._device.changed.connect(self._on_device_changed)
        self._on_device_changed(self._device.kind)

    def _on_device_changed(self, _kind: str) -> None:
        self.text = self._device.label(self.action)
        self.visible = bool(self.text) and not self._device.points
