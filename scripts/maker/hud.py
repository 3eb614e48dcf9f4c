from godot import (
    Button,
    CanvasLayer,
    Control,
    InputEvent,
    InputEventMouseButton,
    Label,
    Rect2,
    Texture2D,
    Vector2,
    export,
    exposed,
    onready,
    signal,
)

from scripts.maker.badge import Badge
from scripts.maker.palette import Palette
from scripts.rules.maker.session import MakerSession
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.ui.motion import pop_in
from scripts.ui.presses import is_press

_COLUMN_PX = 348
_WIDEST_TRAY_PX = 460
_ADVICE_PX = 92  # This holds two lines of advice, a row of dials and the gaps.
_BOARD_ACTIONS = ("select", "cursor_left", "cursor_right", "cursor_up", "cursor_down")


@exposed
class MakerHud(CanvasLayer):
    """The maker's controls. In a wide window they stand beside the work."""

    eye = export(Texture2D)
    stop = export(Texture2D)

    room_changed = signal()
    tool_stepped = signal(step=int)

    badge = onready(Badge, "%Badge")
    palette = onready(Palette, "%Palette")
    _device = autoload(Device)
    _frame = onready(Control, "%Frame")
    _top = onready(Control, "%Top")
    _bottom = onready(Control, "%Bottom")
    _tray = onready(Control, "%Tray")
    _dials = onready(Control, "%DialRoom")
    _advice = onready(Label, "%Advice")
    _undo = onready(Button, "%Undo")
    _redo = onready(Button, "%Redo")
    _mirror = onready(Button, "%Mirror")
    _suggest = onready(Button, "%Suggest")
    _solution = onready(Button, "%Solution")

    def __init__(self) -> None:
        self._is_wide = False

    def _ready(self) -> None:
        self._frame.item_rect_changed.connect(self._arrange)
        self._tray.minimum_size_changed.connect(self.room_changed.emit)
        self._arrange()

    @property
    def room(self) -> Rect2:
        """It is the same for every tool and text, so that the work never jumps."""
        frame = self._frame.get_rect()
        if self._is_wide:
            return frame.grow_individual(0, 0, -_COLUMN_PX - 8, 0)
        above = self._top.get_combined_minimum_size().y + 2
        below = self._tray.get_combined_minimum_size().y + _ADVICE_PX
        return frame.grow_individual(0, -above, 0, -below)

    def show_session(self, session: MakerSession, suggesting: bool, showing: bool) -> None:
        self.palette.show_brush(session.brush)
        self._dials.visible = bool(session.brush.tool.dials)
        self._undo.disabled = not session.can_undo
        self._redo.disabled = not session.can_redo
        self._mirror.set_pressed_no_signal(session.brush.mirror)
        self._suggest.set_pressed_no_signal(suggesting)
        self._solution.set_pressed_no_signal(showing)
        self._solution.text = "Stop" if showing else "Solution"
        self._solution.icon = self.stop if showing else self.eye

    def advise(self, text: str, is_refusal: bool, still: bool) -> None:
        if text != self._advice.text:
            pop_in(self._advice, still, size=0.96, seconds=0.2)
        self._advice.text = text
        self._advice.theme_type_variation = "RefusalLabel" if is_refusal else "AdviceLabel"

    def switch_focus(self) -> None:
        """Keys and the pad steer either the work's cursor or the buttons."""
        if self._has_focus:
            self.release_focus()
        else:
            self._device.focus(self.palette.chosen_button)

    def release_focus(self) -> None:
        if self._has_focus:
            self.get_viewport().gui_release_focus()

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and not event.pressed:
            self.call_deferred("release_focus")  # A click leaves the keys with the work.
        for action, step in (("next_tool", 1), ("previous_tool", -1)):
            if is_press(event, action) and not self._has_focus:
                self.get_viewport().set_input_as_handled()
                self.tool_stepped.emit(step)

    def _unhandled_input(self, event: InputEvent) -> None:
        if not self._has_focus:
            return
        if event.is_action_pressed("ui_cancel"):
            self.release_focus()
        elif not any(event.is_action_pressed(action, True) for action in _BOARD_ACTIONS):
            return
        self.get_viewport().set_input_as_handled()

    @property
    def _has_focus(self) -> bool:
        focused = self.get_viewport().gui_get_focus_owner()
        return focused is not None and self.is_ancestor_of(focused)

    def _arrange(self) -> None:
        size = self._frame.size
        self._is_wide = size.x > size.y and size.x > 1.6 * _COLUMN_PX
        width = _COLUMN_PX if self._is_wide else min(size.x, _WIDEST_TRAY_PX)
        side = Control.SIZE_SHRINK_END if self._is_wide else Control.SIZE_SHRINK_CENTER
        for part in (self._top, self._bottom):
            part.custom_minimum_size = Vector2(width, 0)
            part.size_flags_horizontal = side
        self.palette.set_paged(not self._is_wide or size.y < 400)
        self.room_changed.emit()
