from godot import Button, Label, PanelContainer, exposed, onready

from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.settings import Settings
from scripts.ui.motion import pop_in


@exposed
class RewindOffer(PanelContainer):
    """Says that there is no hint, and offers a way back. Play can go on around it."""

    _device = autoload(Device)
    _settings = autoload(Settings)
    _reason = onready(Label, "%Reason")
    _button = onready(Button, "%Rewind")

    def present(self, lost: bool) -> None:
        if lost:
            self._reason.text = "There is no way to win from here."
        else:
            self._reason.text = "No hint found from here."
        key = "" if self._device.points else f" ({self._device.label('hint')})"
        self._button.text = self.tr("Rewind") + key
        self.show()
        pop_in(self, self._settings.values.reduced_motion)
