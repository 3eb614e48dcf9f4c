from datetime import date

from godot import Node, Timer, exposed, signal

_CHECK_SECONDS = 0.5


@exposed
class Clock(Node):
    """Today's date. Whatever shows it listens to `day_changed`, and so turns over at midnight."""

    day_changed = signal()

    def __init__(self) -> None:
        self.today = date.today()

    def _ready(self) -> None:
        self.process_mode = Node.PROCESS_MODE_ALWAYS
        # A timer set for midnight would miss it after a sleep or a change of time zone.
        timer = Timer.new()
        timer.timeout.connect(self._check_date)
        self.add_child(timer)
        timer.start(_CHECK_SECONDS)

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_APPLICATION_FOCUS_IN:
            self._check_date()

    def _check_date(self) -> None:
        if (today := date.today()) != self.today:
            self.today = today
            self.day_changed.emit()
