"""The player's settings. They have their own file, so that losing them loses no progress."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from scripts.rules.fields import Field
from scripts.rules.json_file import Json, check_version
from scripts.rules.profile.bindings import Binding, parse_binding

VERSION = 1

RANGES = {
    "music_volume": (0.0, 1.0),
    "effects_volume": (0.0, 1.0),
    "ui_scale": (0.8, 1.6),
    "look_sensitivity": (0.25, 2.5),
}
CHOICES = {"language": ("system", "en", "zh_CN"), "quality": ("low", "medium", "high")}
_SWITCHES = ("haptics", "full_screen", "reduced_motion", "invert_look_x", "invert_look_y")


@dataclass(frozen=True, slots=True)
class Preferences:
    music_volume: float = 0.8
    effects_volume: float = 1.0
    haptics: bool = True
    language: str = "system"
    ui_scale: float = 1.0
    full_screen: bool = False
    quality: str = "high"
    reduced_motion: bool = False
    look_sensitivity: float = 1.0
    invert_look_x: bool = False
    invert_look_y: bool = False
    # It holds only the actions that the player has changed, each with all of its bindings.
    bindings: Mapping[str, tuple[Binding, ...]] = field(default_factory=dict)

    def to_json(self) -> Json:
        bindings = {action: [str(one) for one in bound] for action, bound in self.bindings.items()}
        return {"version": VERSION, **asdict(self), "bindings": bindings}

    @staticmethod
    def from_json(data: Json) -> "Preferences":
        """A missing setting takes its default, and an unknown one is dropped."""
        file = Field(data)
        check_version(file, VERSION)
        values: dict[str, Any] = {}
        for name, setting in file.members().items():
            if name in RANGES:
                values[name] = setting.number(*RANGES[name])
            elif name in CHOICES:
                values[name] = setting.choice(CHOICES[name])
            elif name in _SWITCHES:
                values[name] = setting.boolean()
            elif name == "bindings":
                values[name] = {
                    action: tuple(parse_binding(each.text()) for each in bound.items())
                    for action, bound in setting.members().items()
                }
        return Preferences(**values)
