from godot import Label, Node, exposed

from scripts.services.autoload import autoload
from scripts.services.device import Device


@exposed
class KeyHelp(Label):
    """Tells a player with keys or a pad how to reach the tools."""

    _device = autoload(Device)

    def _ready(self) -> None:
        self._device.changed.connect(self._on_device_changed)
        self._on_device_changed(self._device.kind)

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self.is_node_ready():
            self._on_device_changed(self._device.kind)

    def _on_device_changed(self, _kind: str) -> None:
        label = self._device.label
        self.visible = not self._device.points
        self.text = self.tr("{before} / {after}: tools • {switch}: all buttons").format(
            before=label("previous_tool"), after=label("next_tool"), switch=label("restart")
        )
