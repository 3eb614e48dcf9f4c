from godot import (
    OS,
    Control,
    Input,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouseButton,
    InputEventScreenTouch,
    Node,
    exposed,
    signal,
)

from scripts.rules.outcome import Refusal
from scripts.rules.profile.binding_rules import NeededBy, NeededByMenus
from scripts.rules.profile.bindings import Binding, Bindings, primary
from scripts.services.autoload import autoload
from scripts.services.input_map import apply_bindings, read_binding_rules
from scripts.services.input_names import name_of
from scripts.services.settings import Settings

_STICK_PUSHED = 0.5
_SHORTEST_RUMBLE_SECONDS = 0.06


@exposed
class Device(Node):
    """What the player is holding, what its controls are bound to, and haptics."""

    changed = signal(kind=str)
    gamepad_lost = signal()  # The one in the player's hands was unplugged.

    _settings = autoload(Settings)

    def __init__(self) -> None:
        self.kind = "touch" if OS.has_feature("mobile") else "mouse"
        self.bindings: Bindings = {}
        self._gamepad = 0

    def _ready(self) -> None:
        self.process_mode = Node.PROCESS_MODE_ALWAYS
        self._rules = read_binding_rules()
        Input.joy_connection_changed.connect(self._on_joy_connection_changed)
        self._settings.changed.connect(self._apply_bindings)
        self._apply_bindings()

    @property
    def points(self) -> bool:
        """Whether the player points at things, and so needs no focus ring or cursor."""
        return self.kind in ("mouse", "touch")

    def label(self, action: str) -> str:
        """The name of the action's gamepad control if a gamepad is in use, or else of its key."""
        binding = primary(self.bindings[action], key=self.kind != "gamepad")
        return self.tr(name_of(binding)) if binding else ""

    def focus(self, control: Control) -> None:
        control.grab_focus(self.points)

    def vibrate(self, milliseconds: int) -> None:
        if not self._settings.values.haptics:
            return
        if self.kind == "gamepad":
            seconds = max(milliseconds / 1000, _SHORTEST_RUMBLE_SECONDS)
            Input.start_joy_vibration(self._gamepad, 0.4, 0.0, seconds)
        else:
            Input.vibrate_handheld(milliseconds)

    def rebind(self, action: str, binding: Binding) -> Refusal[NeededByMenus | NeededBy] | None:
        """Give the action this control and save the choice, or say why it cannot have it."""
        bindings = self._rules.assign(self.bindings, action, binding)
        if isinstance(bindings, Refusal):
            return bindings
        defaults = self._rules.defaults
        changed = {name: bound for name, bound in bindings.items() if bound != defaults[name]}
        self._settings.choose(bindings=changed)
        return None

    def _input(self, event: InputEvent) -> None:
        kind = _kind_of(event)
        if kind == "gamepad":
            self._gamepad = event.device
        if kind is not None and kind != self.kind:
            self.kind = kind
            if (focused := self.get_viewport().gui_get_focus_owner()) is not None:
                self.focus(focused)
            self.changed.emit(kind)

    def _apply_bindings(self) -> None:
        bindings = self._rules.complete(self._settings.values.bindings)
        if bindings != self.bindings:
            self.bindings = bindings
            apply_bindings(bindings)
            self.changed.emit(self.kind)  # Texts that name keys are now out of date.

    def _on_joy_connection_changed(self, gamepad: int, connected: bool) -> None:
        if not connected and self.kind == "gamepad" and gamepad == self._gamepad:
            self.gamepad_lost.emit()


def _kind_of(event: InputEvent) -> str | None:
    if isinstance(event, InputEventKey):
        return "keyboard"
    if isinstance(event, InputEventJoypadButton):
        return "gamepad"
    if isinstance(event, InputEventJoypadMotion):
        return "gamepad" if abs(event.axis_value) > _STICK_PUSHED else None
    if isinstance(event, InputEventScreenTouch):
        return "touch"
    if isinstance(event, InputEventMouseButton):
        return "touch" if event.device == InputEvent.DEVICE_ID_EMULATION else "mouse"
    return None
