from functools import partial

from godot import (
    Button,
    Container,
    InputEvent,
    InputEventJoypadMotion,
    Label,
    PackedScene,
    export,
    exposed,
    onready,
)

from scripts.rules.profile.bindings import primary
from scripts.services.actions import SECTIONS
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.input_names import binding_of, name_of
from scripts.services.settings import Settings
from scripts.ui.sheet import Sheet

_STICK_PUSHED = 0.7


@exposed
class ControlsMenu(Sheet):
    """Shows each action's key and gamepad control, and listens for new ones."""

    heading = export(PackedScene)
    row = export(PackedScene)

    _device = autoload(Device)
    _settings = autoload(Settings)
    _rows = onready(Container, "%Rows")

    def __init__(self) -> None:
        # By action, and by whether the button stands for its key.
        self._buttons: dict[tuple[str, bool], Button] = {}
        self._listening: tuple[str, bool] | None = None

    def _ready(self) -> None:
        for title, actions in SECTIONS.items():
            heading: Label = self.heading.instantiate()
            heading.text = title
            self._rows.add_child(heading)
            for action, name in actions.items():
                self._add_row(action, name)
        self.first_focus = next(iter(self._buttons.values()))
        self._listen(None)

    def back(self) -> None:
        if self._listening:
            self._listen(None)
        else:
            self.close()

    def _add_row(self, action: str, name: str) -> None:
        row = self.row.instantiate()
        row.get_node("Name").text = name
        for is_key, child in ((True, "Key"), (False, "Gamepad")):
            self._buttons[action, is_key] = button = row.get_node(child)
            button.pressed.connect(partial(self._listen, (action, is_key)))
        self._rows.add_child(row)

    def _listen(self, slot: tuple[str, bool] | None) -> None:
        self._listening = slot
        for (action, is_key), button in self._buttons.items():
            binding = primary(self._device.bindings[action], is_key)
            button.text = name_of(binding) if binding else "—"
            button.theme_type_variation = "Tile"
        if slot:
            self._buttons[slot].text = self.tr("Press…")
            self._buttons[slot].theme_type_variation = "NextTile"

    def _input(self, event: InputEvent) -> None:
        if not self._listening or not event.is_pressed() or event.is_echo():
            return
        self.get_viewport().set_input_as_handled()
        if isinstance(event, InputEventJoypadMotion) and abs(event.axis_value) < _STICK_PUSHED:
            return
        # Back, a click, or a press on the other device keeps the old binding.
        action, is_key = self._listening
        binding = binding_of(event)
        if binding and binding.is_key == is_key and not event.is_action("ui_cancel"):
            self._device.rebind(action, binding)
        self._listen(None)

    def _on_reset_pressed(self) -> None:
        self._settings.choose(bindings={})
        self._listen(None)
