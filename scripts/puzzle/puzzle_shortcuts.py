from godot import InputEvent, InputEventKey, Key, Node, exposed, signal

from scripts.ui.presses import is_press


@exposed
class PuzzleShortcuts(Node):
    """Turns keys and gamepad buttons into the commands that every puzzle has."""

    undo_pressed = signal()
    redo_pressed = signal()
    restart_pressed = signal()
    bring_back_pressed = signal()
    hint_pressed = signal()

    def _shortcut_input(self, event: InputEvent) -> None:
        """Shortcuts with Ctrl go by the letter on the key, as the engine's `ui_undo` does."""
        if event.is_action_pressed("ui_undo", allow_echo=True, exact_match=True):
            self.undo_pressed.emit()
        elif event.is_action_pressed("ui_redo", allow_echo=True, exact_match=True):
            self.redo_pressed.emit()
        else:
            return
        self.get_viewport().set_input_as_handled()

    def _unhandled_input(self, event: InputEvent) -> None:
        """Plain keys go by their place on the keyboard, and the player can rebind them."""
        if _is_with_ctrl(event):
            return
        if is_press(event, "undo", repeats=True):
            self.undo_pressed.emit()
        elif is_press(event, "redo", repeats=True):
            self.redo_pressed.emit()
        elif is_press(event, "restart"):
            self.restart_pressed.emit()
        elif is_press(event, "bring_back"):
            self.bring_back_pressed.emit()
        elif is_press(event, "hint"):
            self.hint_pressed.emit()
        else:
            return
        self.get_viewport().set_input_as_handled()


def _is_with_ctrl(event: InputEvent) -> bool:
    return (
        isinstance(event, InputEventKey)
        and event.is_command_or_control_pressed()
        and event.keycode not in (Key.KEY_CTRL, Key.KEY_META)  # Either may be bound by itself.
    )
