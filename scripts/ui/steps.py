"""Turns keys, a D-pad and a stick into single steps of a cursor."""

from godot import InputEvent, InputEventJoypadMotion


class Steps:
    def __init__(self) -> None:
        self._tilted: set[str] = set()

    def takes(self, event: InputEvent, action: str, repeats: bool = True) -> bool:
        """Whether the event is one step of the action. With `repeats`, a held key goes on."""
        if not isinstance(event, InputEventJoypadMotion):
            return event.is_action_pressed(action, allow_echo=repeats)
        if not event.is_action(action):
            return False
        # A stick reports every tremor, so only the start of a tilt counts.
        was_tilted = action in self._tilted
        is_tilted = event.is_action_pressed(action)
        (self._tilted.add if is_tilted else self._tilted.discard)(action)
        return is_tilted and not was_tilted
