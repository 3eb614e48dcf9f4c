import time

from godot import OS, Engine, Node, exposed, signal


@exposed
class BackButton(Node):
    """Android's Back, once a press. The system reports it as a key, a gesture, or both."""

    pressed = signal()

    def __init__(self) -> None:
        self.echo_seconds = 0.25 if OS.has_feature("mobile") else 0.0
        self._frame = -1
        self._time = float("-inf")

    def _notification(self, what: int) -> None:
        if what != Node.NOTIFICATION_WM_GO_BACK_REQUEST:
            return
        frame, now = Engine.get_process_frames(), time.monotonic()
        is_echo = frame == self._frame or now - self._time < self.echo_seconds
        self._frame, self._time = frame, now
        if not is_echo:
            # The tree cannot take a new sheet while it is passing a notification round.
            self.call_deferred("emit_signal", "pressed")
