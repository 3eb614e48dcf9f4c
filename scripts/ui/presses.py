"""Any action may be bound to a trigger or a stick, which reports every tremor as a press."""

from godot import Input, InputEvent, InputEventJoypadMotion


def is_press(event: InputEvent, action: str, repeats: bool = False) -> bool:
    """Only the start of a tilt counts. With `repeats`, a held key goes on."""
    if isinstance(event, InputEventJoypadMotion):
        return Input.is_action_just_pressed_by_event(action, event)
    return event.is_action_pressed(action, allow_echo=repeats)
