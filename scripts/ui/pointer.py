from godot import (
    Engine,
    InputEvent,
    InputEventMouseButton,
    InputEventMouseMotion,
    InputEventScreenDrag,
    InputEventScreenTouch,
    MouseButton,
    Node,
    Vector2,
    export,
    exposed,
    signal,
)

_MOUSE = -1  # The mouse counts as a finger with this index.


@exposed
class Pointer(Node):
    """Tells taps from drags, by mouse or by one finger. Each acts once, and never through a HUD."""

    slop = export(float, default=10.0, range=(1, 40, 1))
    counts_double_taps = export(bool, default=False)  # If it is true, the second is a tap too.

    tapped = signal(position=Vector2)
    dragged = signal(relative=Vector2)
    drag_ended = signal()
    hovered = signal(position=Vector2)

    def __init__(self) -> None:
        self._held_by: int | None = None
        self._dragging = False
        self._is_second_click = False
        self._position = Vector2(0, 0)
        self._last_press = Vector2(-1000, -1000)
        self._last_touch_frame = -1

    @property
    def position(self) -> Vector2:
        """Where the present gesture is, or where the last one ended."""
        return self._position

    def _unhandled_input(self, event: InputEvent) -> None:
        """Only a press that no control took begins a gesture."""
        if (press := _as_press(event)) and event.is_pressed():
            source, position = press
            echo = source == _MOUSE and Engine.get_process_frames() == self._last_touch_frame
            if self._held_by in (None, source) and not echo:
                self._release()
                self._held_by = source
                self._position = position
        elif isinstance(event, InputEventMouseMotion) and self._held_by is None and _is_real(event):
            self.hovered.emit(event.position)

    def _input(self, event: InputEvent) -> None:
        """A gesture that has begun goes on, even over a control."""
        if isinstance(event, InputEventScreenDrag):
            self._move(event.index, event.position)
        elif isinstance(event, InputEventMouseMotion) and _is_real(event):
            self._move(_MOUSE, event.position)
        elif press := _as_press(event):
            source, position = press
            if source != _MOUSE:
                self._last_touch_frame = Engine.get_process_frames()
            if event.is_pressed():
                # Phones call two quick taps a double tap even when they are far apart.
                near = position.distance_to(self._last_press) <= self.slop
                self._is_second_click = near and _is_double(event) and not self.counts_double_taps
                self._last_press = position
            elif source == self._held_by:
                self._move(source, position)
                is_tap = not (self._dragging or self._is_second_click or event.is_canceled())
                self._release()
                if is_tap:
                    self.tapped.emit(self._position)

    def _notification(self, what: int) -> None:
        if what in (Node.NOTIFICATION_PAUSED, Node.NOTIFICATION_APPLICATION_FOCUS_OUT):
            self._release()

    def _move(self, source: int, position: Vector2) -> None:
        if source != self._held_by:
            return
        relative = position - self._position
        if relative.length() > (0 if self._dragging else self.slop):
            self._dragging = True
            self._position = position
            self.dragged.emit(relative)

    def _release(self) -> None:
        was_dragging = self._dragging
        self._dragging = False
        self._held_by = None
        if was_dragging:
            self.drag_ended.emit()


def _is_real(event: InputEvent) -> bool:
    return event.device != InputEvent.DEVICE_ID_EMULATION


def _as_press(event: InputEvent) -> tuple[int, Vector2] | None:
    """The index of the finger that pressed or let go, and its position."""
    if isinstance(event, InputEventScreenTouch) and _is_real(event):
        return event.index, event.position
    if isinstance(event, InputEventMouseButton) and _is_real(event):
        left = event.button_index == MouseButton.MOUSE_BUTTON_LEFT
        return (_MOUSE, event.position) if left else None
    return None


def _is_double(event: InputEvent) -> bool:
    if isinstance(event, InputEventScreenTouch):
        return event.double_tap
    return isinstance(event, InputEventMouseButton) and event.double_click
