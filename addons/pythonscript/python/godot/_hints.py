"""The options of `export` that choose an editor in the inspector, as the engine's hints."""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict

import godot
from godot import _api

_Layers = Literal[
    "2d_physics",
    "2d_render",
    "2d_navigation",
    "3d_physics",
    "3d_render",
    "3d_navigation",
    "avoidance",
]
_RANGE_WORDS = (
    *("or_greater", "or_less", "exp", "radians_as_degrees", "degrees"),
    *("hide_slider", "hide_control", "prefer_slider"),
)
_TEXT, _NUMBER = (_api.STRING,), (_api.INT, _api.FLOAT)
_COLOR, _STRING_NAME, _NODE_PATH = 20, 21, 22
# For each option, the end of its hint's name, and the Variant types that it suits.
_HINTS = {
    "range": ("RANGE", _NUMBER),
    "enum": ("ENUM", (_api.INT, _api.STRING, _STRING_NAME)),
    "flags": ("FLAGS", (_api.INT,)),
    "layers": ("LAYERS_", (_api.INT,)),
    "file": ("FILE", _TEXT),
    "file_path": ("FILE_PATH", _TEXT),
    "dir": ("DIR", _TEXT),
    "global_file": ("GLOBAL_FILE", _TEXT),
    "global_dir": ("GLOBAL_DIR", _TEXT),
    "multiline": ("MULTILINE_TEXT", _TEXT),
    "placeholder": ("PLACEHOLDER_TEXT", _TEXT),
    "exp_easing": ("EXP_EASING", (_api.FLOAT,)),
    "color_no_alpha": ("COLOR_NO_ALPHA", (_COLOR,)),
    "node_path": ("NODE_PATH_VALID_TYPES", (_NODE_PATH,)),
}


class Options(TypedDict, total=False):
    """Each is named after one of GDScript's `@export_…` annotations, or a word of theirs."""

    range: Sequence[float | str] | None
    or_greater: bool
    or_less: bool
    suffix: str
    enum: Sequence[str]
    flags: Sequence[str]
    layers: _Layers
    file: bool | str | Sequence[str]
    file_path: bool | str | Sequence[str]
    dir: bool
    global_file: bool | str | Sequence[str]
    global_dir: bool
    multiline: bool
    placeholder: str
    exp_easing: bool | str | Sequence[str]
    color_no_alpha: bool
    node_path: str | Sequence[str]
    storage: bool
    category: str
    group: str
    subgroup: str


def hint_for(options: dict[str, Any], number: int) -> tuple[int, str] | None:
    """The hint that the options ask for, for a value of that Variant type."""
    if unknown := options.keys() - Options.__optional_keys__:
        raise TypeError(f"export() has no option {min(unknown)!r}")
    chosen = [name for name in _HINTS if options.get(name) not in (None, False)]
    if len(chosen) > 1:
        raise TypeError(f"export() cannot combine {chosen[0]} with {chosen[1]}")
    words = [word for word in ("or_greater", "or_less") if options.get(word)]
    if words and chosen != ["range"]:
        raise TypeError(f"export() needs a range for {words[0]}")
    words += [f"suffix:{options['suffix']}"] if options.get("suffix") else []
    if not chosen:
        return (godot.PROPERTY_HINT_NONE, words[0]) if words else None
    name, value = chosen[0], options[chosen[0]]
    hint, suited = _HINTS[name]
    if number not in suited and name != "range":  # The inspector also gives vectors a range.
        types = " or ".join(map(godot.type_string, suited))
        raise TypeError(f"export() takes {name} only for a {types}")
    if name == "layers":
        hint, value = hint + value.upper(), True
    if name == "range":
        _check_range(value)
    given = [] if value is True else [value] if isinstance(value, str) else list(map(str, value))
    if not hasattr(godot, f"PROPERTY_HINT_{hint}"):
        raise ValueError(f"there are no {options['layers']!r} layers; try '2d_physics'")
    return getattr(godot, f"PROPERTY_HINT_{hint}"), ",".join(given + words)


def _check_range(parts: Sequence[float | str]) -> None:
    words = [each for each in parts if isinstance(each, str)]
    if len(parts) - len(words) not in (2, 3):
        raise ValueError(f"range is (min, max) or (min, max, step), not {parts!r}")
    for word in words:
        if word not in _RANGE_WORDS and not word.startswith("suffix:"):
            raise ValueError(f"a range's words are {', '.join(_RANGE_WORDS)}, not {word!r}")
