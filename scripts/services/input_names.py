"""Turns input events into bindings and back, and names them as the player's hardware does."""

from godot import (
    OS,
    DisplayServer,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
)

from scripts.rules.profile.bindings import Binding
from scripts.rules.text import translatable as _

_ANY_DEVICE = -1
_BUTTONS = ("A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "LB", "RB")
_BUTTONS_AND_PAD = (*_BUTTONS, _("Pad ↑"), _("Pad ↓"), _("Pad ←"), _("Pad →"))
_AXES = {
    "axis-": ("LS ←", "LS ↑", "RS ←", "RS ↑"),
    "axis+": ("LS →", "LS ↓", "RS →", "RS ↓", "LT", "RT"),
}
_SERVERS_WITH_LAYOUTS = ("X11", "Wayland", "Windows", "macOS")


def binding_of(event: InputEvent) -> Binding | None:
    if isinstance(event, InputEventKey):
        return Binding("key", int(event.physical_keycode or event.keycode))
    if isinstance(event, InputEventJoypadButton):
        return Binding("button", int(event.button_index))
    if isinstance(event, InputEventJoypadMotion):
        return Binding("axis+" if event.axis_value > 0 else "axis-", int(event.axis))
    return None


def event_of(binding: Binding) -> InputEvent:
    event: InputEventKey | InputEventJoypadButton | InputEventJoypadMotion
    if binding.is_key:
        event = InputEventKey.new()
        event.physical_keycode = binding.code
    elif binding.kind == "button":
        event = InputEventJoypadButton.new()
        event.button_index = binding.code
    else:
        event = InputEventJoypadMotion.new()
        event.axis = binding.code
        event.axis_value = 1.0 if binding.kind == "axis+" else -1.0
    event.device = _ANY_DEVICE
    return event


def name_of(binding: Binding) -> str:
    """A key is named by what is printed on it in the current layout: W is Z on AZERTY."""
    if binding.is_key:
        key = binding.code
        if DisplayServer.get_name() in _SERVERS_WITH_LAYOUTS:
            key = DisplayServer.keyboard_get_keycode_from_physical(key)
        return OS.get_keycode_string(key)
    names = _AXES.get(binding.kind, _BUTTONS_AND_PAD)
    return names[binding.code] if binding.code < len(names) else f"#{binding.code}"
