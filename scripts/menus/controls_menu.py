from collections.abc import Iterator
from functools import partial

from godot import (
    Button,
    Container,
    InputEvent,
    InputEventJoypadMotion,
    Label,
    Node,
    PackedScene,
    export,
    exposed,
    onready,
)

from scripts.rules.profile.binding_rules import NeededBy
from scripts.rules.profile.bindings import Binding, Bindings, primary
from scripts.services.actions import SECTIONS, TITLES
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.input_names import binding_of, name_of
from scripts.services.settings import Settings
from scripts.services.sound import Sound
from scripts.ui.overlays import Overlays
from scripts.ui.sheet import Sheet

_STICK_PUSHED = 0.7
_MESSAGE_SECONDS = 4.0
_BUTTONS_PER_FRAME = 14


@exposed
class ControlsMenu(Sheet):
    """Shows each action's key and gamepad control, and listens for new ones."""

    heading = export(PackedScene)
    row = export(PackedScene)

    _device = autoload(Device)
    _overlays = autoload(Overlays)
    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _rows = onready(Container, "%Rows")

    def __init__(self) -> None:
        # A slot is an action, with True for its key or False for its gamepad control.
        self._buttons: dict[tuple[str, bool], Button] = {}
        self._listening: tuple[str, bool] | None = None

    def fill_gradually(self) -> Iterator[None]:
        self._fit()
        for title, actions in SECTIONS.items():
            heading: Label = self.heading.instantiate()
            heading.text = title
            self._rows.add_child(heading)
            for action, name in actions.items():
                if len(self._buttons) % _BUTTONS_PER_FRAME == 0:
                    yield
                self._add_row(action, name)
        self.first_focus = next(iter(self._buttons.values()))

    def slow_to_free(self) -> list[Node]:
        return list(self._rows.get_children())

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
            self._show_binding(action, is_key)
            button.pressed.connect(partial(self._listen, (action, is_key)))
        self._rows.add_child(row)

    def _show_binding(self, action: str, is_key: bool) -> None:
        button = self._buttons[action, is_key]
        binding = primary(self._device.bindings[action], is_key)
        button.text = name_of(binding) if binding else "—"
        button.theme_type_variation = "Tile"

    def _listen(self, slot: tuple[str, bool] | None) -> None:
        self._listening = slot
        for action, is_key in self._buttons:
            self._show_binding(action, is_key)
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
            self._rebind(action, binding)
        self._listen(None)

    def _rebind(self, action: str, binding: Binding) -> None:
        before = self._device.bindings
        control = self.tr(name_of(binding))
        refusal = self._device.rebind(action, binding)
        if refusal is None:
            self._mention_swaps(action, binding.is_key, before)
            return
        self._sound.play("ui/refuse")
        if isinstance(refusal.reason, NeededBy):
            text = self.tr("{action} needs {control}. Give it another control first.")
            text = text.format(action=self.tr(TITLES[refusal.reason.action]), control=control)
        else:
            text = self.tr("The menus need {control}. Choose another.").format(control=control)
        self._overlays.toast(text, _MESSAGE_SECONDS)

    def _mention_swaps(self, chosen: str, is_key: bool, before: Bindings) -> None:
        """The other action's row may be scrolled out of sight."""
        text = self.tr("{action} is now on {control}.")
        lines = []
        for action, bound in self._device.bindings.items():
            now = primary(bound, is_key)
            if action != chosen and now and now != primary(before[action], is_key):
                control = self.tr(name_of(now))
                lines.append(text.format(action=self.tr(TITLES[action]), control=control))
        if lines:
            self._overlays.toast("\n".join(lines), _MESSAGE_SECONDS)

    def _on_reset_pressed(self) -> None:
        self._settings.choose(bindings={})
        self._listen(None)
