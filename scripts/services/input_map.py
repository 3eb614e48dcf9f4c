"""Connects the binding rules to the engine's input map."""

from string import ascii_uppercase

from godot import InputEvent, InputMap, JoyButton, ProjectSettings

from scripts.rules.profile.binding_rules import BindingRules
from scripts.rules.profile.bindings import Binding, Bindings
from scripts.services.actions import ACTIONS, MENU_ACTIONS, rivals
from scripts.services.input_names import binding_of, event_of

# The engine's own actions that work a menu. They cannot be rebound.
_MENU_NAVIGATION = ("ui_accept", "ui_up", "ui_down", "ui_left", "ui_right")
_SPARES = (
    *(Binding("key", ord(letter)) for letter in ascii_uppercase),
    Binding("button", int(JoyButton.JOY_BUTTON_LEFT_STICK)),
    Binding("button", int(JoyButton.JOY_BUTTON_RIGHT_STICK)),
)


def read_binding_rules() -> BindingRules:
    return BindingRules(
        defaults={action: _default_bindings(action) for action in ACTIONS},
        rivals={action: rivals(action) for action in ACTIONS},
        menu_controls={one for action in _MENU_NAVIGATION for one in _default_bindings(action)},
        menu_actions=MENU_ACTIONS,
        spares=_SPARES,
    )


def apply_bindings(bindings: Bindings) -> None:
    for action, bound in bindings.items():
        InputMap.action_erase_events(action)
        for binding in bound:
            InputMap.action_add_event(action, event_of(binding))


def is_menu_control(event: InputEvent) -> bool:
    """Whether the event would press the focused button, or move the focus."""
    return any(event.is_action(action) for action in _MENU_NAVIGATION)


def _default_bindings(action: str) -> tuple[Binding, ...]:
    events = ProjectSettings.get_setting(f"input/{action}")["events"]
    return tuple(binding for binding in map(binding_of, events) if binding)
