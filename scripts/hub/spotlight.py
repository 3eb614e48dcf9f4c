from collections.abc import Callable

from godot import (
    Camera3D,
    Control,
    HorizontalAlignment,
    InputEvent,
    InputEventJoypadMotion,
    Vector2,
    exposed,
    signal,
)

from scripts.hub.target import Target
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.sound import Sound
from scripts.ui.presses import is_press

DIRECTIONS = {"ui_left": (-1, 0), "ui_right": (1, 0), "ui_up": (0, -1), "ui_down": (0, 1)}

_LEAST_STEP = 20.0


@exposed
class Spotlight(Control):
    """Stands for the room among the buttons. With the focus, it rings one target at a time."""

    described = signal(text=str)

    _device = autoload(Device)
    _sound = autoload(Sound)

    def __init__(self) -> None:
        self.find_targets: Callable[[], list[Target]] = list
        self._targets: list[Target] = []
        self._index = 0
        self._hovered: Target | None = None

    @property
    def current(self) -> Target | None:
        if self._device.points:
            return self._hovered
        return self._targets[self._index] if self._targets and self.has_focus() else None

    def _ready(self) -> None:
        self.focus_entered.connect(self.refresh)
        self.focus_exited.connect(self._show)
        self._device.changed.connect(lambda _kind: self._show())
        self.set_process(False)

    def refresh(self) -> None:
        """Take the targets anew, and begin with the first."""
        self._targets = self.find_targets() if self.has_focus() else []
        self._index = 0
        self._hovered = None
        self._show()

    def hover(self, target: Target | None) -> None:
        if target is not self._hovered:
            self._hovered = target
            self._show()

    def _gui_input(self, event: InputEvent) -> None:
        steps = [
            step for action, step in DIRECTIONS.items() if is_press(event, action, repeats=True)
        ]
        if event.is_action_pressed("ui_accept") and self._targets:
            self.accept_event()
            self._targets[self._index].act()
        elif steps:
            if self._step(*steps[0]):
                self.accept_event()
        elif isinstance(event, InputEventJoypadMotion) and any(map(event.is_action, DIRECTIONS)):
            self.accept_event()

    def _step(self, across: int, down: int) -> bool:
        """Left and right go round all targets. Past the highest or lowest, the focus moves on."""
        if not self._targets:
            return False
        index = (self._index + across) % len(self._targets) if across else self._nearest(down)
        if index is not None:
            self._index = index
            self._sound.play("ui/tap", -10.0)
            self._show()
        return index is not None

    def _nearest(self, down: int) -> int | None:
        middles = [target.outline(self._camera()).get_center() for target in self._targets]
        offsets = [middle - middles[self._index] for middle in middles]
        ahead = [index for index, offset in enumerate(offsets) if offset.y * down > _LEAST_STEP]
        return min(ahead, key=lambda index: offsets[index].length(), default=None)

    def _show(self) -> None:
        target = self.current
        self.described.emit(target.title if target else "")
        self.set_process(target is not None or any(one.tag for one in self._targets))
        self.queue_redraw()

    def _process(self, _delta: float) -> None:
        self.queue_redraw()  # The camera may be gliding, or a cat walking.

    def _draw(self) -> None:
        self.draw_set_transform(-self.global_position)
        tags = [(one.outline(self._camera()), one.tag) for one in self._targets if one.tag]
        font, middle = self.get_theme_font("font"), HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER
        ink = self.get_theme_color("font_color", "TagLabel")
        edge = self.get_theme_color("font_outline_color", "TagLabel")
        # All outlines come before all numbers, since that takes two draw calls.
        for rect, tag in tags:
            corner = Vector2(rect.position.x, rect.end.y + 12)
            self.draw_string_outline(font, corner, tag, middle, rect.size.x, 14, 6, edge)
        for rect, tag in tags:
            corner = Vector2(rect.position.x, rect.end.y + 12)
            self.draw_string(font, corner, tag, middle, rect.size.x, 14, ink)
        if (target := self.current) is not None:
            self.draw_style_box(
                self.get_theme_stylebox("focus", "Tile"), target.outline(self._camera())
            )

    def _camera(self) -> Camera3D:
        return self.get_viewport().get_camera_3d()
