from godot import Button, InputEvent, InputEventScreenTouch, exposed


@exposed
class AnyFingerButton(Button):
    """A plain button hears only the first finger, which may be on the stick."""

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventScreenTouch) and event.pressed and not self.is_pressed():
            self.emit_signal("button_down")
            self.emit_signal("pressed")
