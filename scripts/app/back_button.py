import time

from godot import OS, Engine, Node, exposed, signal


@exposed
class BackButton(Node):
    """Signals Android's Back once for each press, which the system may report twice."""

    pressed = signal()

    def __init__(self) -> None:
        self.echo_seconds = 0.25 if OS.has_feature("mobile") else 0.0
        self._frame = -1
        self._time = float("-inf")

    def _notification(self, what: int) -> None:
        if what != Node.NOTIFICATION_WM_GO_BACK_REQUEST:
            return
        frame = Engine.get_process_frames()
        now = time.monotonic()
        is_echo = frame == self._frame or now - self._time < self.echo_seconds
        self._frame = frame
        self._time = now
        if not is_echo:
            # No node can be added while the tree sends out a notification, so the signal waits.
            self.call_deferred("emit_signal", "pressed")
