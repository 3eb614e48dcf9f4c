from godot import InputEvent, exposed

from scripts.ui.toast import Toast


@exposed
class Notice(Toast):
    """A message that matters. Once its time is up, it still waits for the player's next press."""

    def _ready(self) -> None:
        super()._ready()
        self.set_process_input(False)

    def say(self, text: str, seconds: float) -> None:
        self.set_process_input(False)
        super().say(text, seconds)

    def _expire(self) -> None:
        self.set_process_input(True)

    def _input(self, event: InputEvent) -> None:
        if event.is_pressed():
            self.set_process_input(False)
            super()._expire()
