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
    InputMap,
    Node,
    ProjectSettings,
    exposed,
    signal,
)

from scripts.rules.profile.bindings import Binding, Bindings, primary, rebind
from scripts.services.actions import ACTIONS, rivals
from scripts.services.autoload import autoload
from scripts.services.input_names import binding_of, event_of, name_of
from scripts.services.settings import Settings

_STICK_PUSHED = 0.5
_SHORTEST_RUMBLE = 0.06


@exposed
class Device(Node):
    """What the player is holding, what its controls are bound to, and haptics."""

    changed = signal(kind=str)

    _settings = autoload(Settings)

    def __init__(self) -> None:
        self.kind = "touch" if OS.has_feature("mobile") else "mouse"
        self.bindings: Bindings = {}
        self._gamepad = 0

    def _ready(self) -> None:
        self.process_mode = Node.PROCESS_MODE_ALWAYS
        self._defaults = {action: _default_bindings(action) for action in ACTIONS}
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
            seconds = max(milliseconds / 1000, _SHORTEST_RUMBLE)
            Input.start_joy_vibration(self._gamepad, 0.4, 0.0, seconds)
        else:
            Input.vibrate_handheld(milliseconds)

    def rebind(self, action: str, binding: Binding) -> None:
        bindings = rebind(self.bindings, action, binding, rivals(action))
        changed = {name: bound for name, bound in bindings.items() if bound != self._defaults[name]}
        self._settings.choose(bindings=changed)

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
        chosen = self._settings.values.bindings
        bindings = {action: chosen.get(action, bound) for action, bound in self._defaults.items()}
        if bindings == self.bindings:
            return
        self.bindings = bindings
        for action, bound in bindings.items():
            InputMap.action_erase_events(action)
            for binding in bound:
                InputMap.action_add_event(action, event_of(binding))
        self.changed.emit(self.kind)  # Texts that name keys are out of date.


def _default_bindings(action: str) -> tuple[Binding, ...]:
    events = ProjectSettings.get_setting(f"input/{action}")["events"]
    return tuple(binding for binding in map(binding_of, events) if binding)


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
