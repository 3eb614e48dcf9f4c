from godot import (
    Control,
    InputEvent,
    InputEventScreenDrag,
    InputEventScreenTouch,
    Node,
    Vector2,
    export,
    exposed,
    onready,
)

_DEAD_ZONE = 0.15
_LETTING_GO = (
    Node.NOTIFICATION_PAUSED,
    Node.NOTIFICATION_APPLICATION_FOCUS_OUT,
    Control.NOTIFICATION_VISIBILITY_CHANGED,
)


@exposed
class TouchStick(Control):
    """A thumb stick. It follows one finger, and leaves the others to the buttons and the camera."""

    travel = export(float, default=42.0, range=(10, 100, 1))

    _knob = onready(Control, "Knob")

    def __init__(self) -> None:
        self.push = Vector2()
        self._finger: int | None = None

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventScreenTouch):
            if event.pressed and self._finger is None:
                self._finger = event.index
                self._move(event.position - self.size / 2)
            elif event.index == self._finger:
                self._let_go()
        elif isinstance(event, InputEventScreenDrag) and event.index == self._finger:
            self._move(event.position - self.size / 2)

    def _notification(self, what: int) -> None:
        if what in _LETTING_GO and self._finger is not None:
            self._let_go()

    def _let_go(self) -> None:
        self._finger = None
        self._move(Vector2())

    def _move(self, offset: Vector2) -> None:
        offset = offset.limit_length(self.travel)
        self._knob.position = (self.size - self._knob.size) / 2 + offset
        push = offset / self.travel
        self.push = push if push.length() > _DEAD_ZONE else Vector2()
