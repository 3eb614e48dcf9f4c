from typing import Any

from godot import (
    OS,
    Button,
    CheckButton,
    Control,
    HBoxContainer,
    Label,
    Slider,
    export,
    exposed,
    onready,
)

from scripts.rules.text import translatable as _
from scripts.services.autoload import autoload
from scripts.services.display import Display
from scripts.services.settings import Settings

# Each press of such a setting's button chooses its next value.
OPTIONS: dict[str, dict[Any, str]] = {
    "language": {"system": _("System"), "en": "English", "zh_CN": "简体中文"},
    "quality": {"low": _("Low"), "medium": _("Medium"), "high": _("High")},
    "ui_scale": {0.8: "80%", 1.0: "100%", 1.2: "120%", 1.4: "140%", 1.6: "160%"},
}


@exposed
class SettingRow(HBoxContainer):
    """Ties one preference to the slider, switch or button called Value."""

    setting = export(str, default="")
    desktop_only = export(bool, default=False)

    _display = autoload(Display)
    _settings = autoload(Settings)
    _name = onready(Label, "Name")
    _value = onready(Control, "Value")

    def _ready(self) -> None:
        self.visible = not (self.desktop_only and OS.has_feature("mobile"))
        self._value.accessibility_name = self.tr(self._name.text)
        self._settings.changed.connect(self._refresh)
        self._refresh()
        if isinstance(self._value, Slider):
            self._value.value_changed.connect(self._choose)
        elif isinstance(self._value, CheckButton):
            self._value.toggled.connect(self._choose)
        elif isinstance(self._value, Button):
            self._value.pressed.connect(self._step)

    def _refresh(self) -> None:
        value = getattr(self._settings.values, self.setting)
        if isinstance(self._value, Slider):
            self._value.set_value_no_signal(value)
        elif isinstance(self._value, CheckButton):
            self._value.set_pressed_no_signal(value)
        elif isinstance(self._value, Button):
            self._value.text = OPTIONS[self.setting].get(value) or f"{value:.0%}"

    def _choose(self, value: object) -> None:
        self._settings.choose(**{self.setting: value})

    def _step(self) -> None:
        options = list(OPTIONS[self.setting])
        value = getattr(self._settings.values, self.setting)
        index = options.index(value) if value in options else 0
        following = options[(index + 1) % len(options)]
        scale_for = self._display.scale_for
        if self.setting == "ui_scale" and scale_for(following) == scale_for(value):
            following = options[0]  # The window has no room for a larger size.
        self._choose(following)
