"""Which key or gamepad control triggers which action, and what rebinding does to the others."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple


class Binding(NamedTuple):
    """A physical key, a gamepad button, or one direction of a gamepad axis."""

    kind: str  # "key", "button", "axis+" or "axis-"
    code: int

    @property
    def is_key(self) -> bool:
        return self.kind == "key"

    def __str__(self) -> str:
        return f"{self.kind} {self.code}"


Bindings = Mapping[str, tuple[Binding, ...]]

_CODE_LIMITS = {"key": 1 << 23, "button": 128, "axis+": 10, "axis-": 10}


def parse_binding(text: str) -> Binding:
    match = re.fullmatch(r"(key|button|axis[+-]) ([0-9]{1,8})", text.strip().lower())
    if not match or int(match[2]) >= _CODE_LIMITS[match[1]]:
        raise ValueError(f"{text[:20]!r} is not a binding such as 'key 87' or 'button 2'")
    return Binding(match[1], int(match[2]))


def primary(bound: tuple[Binding, ...], key: bool) -> Binding | None:
    """The first keyboard binding, or the first gamepad one."""
    return next((binding for binding in bound if binding.is_key == key), None)


def rebind(bindings: Bindings, action: str, new: Binding, rivals: Collection[str]) -> Bindings:
    """Replace the action's primary binding on the new one's device.

    Rivals are the actions in use at the same time. One that had the new binding gets the old one,
    so no control does two things and no action is left without one.
    """
    old = primary(bindings[action], new.is_key)
    result = dict(bindings)
    result[action] = (new, *(one for one in bindings[action] if one not in (old, new)))
    for rival in rivals:
        if rival != action and new in bindings[rival]:
            swapped = (old if one == new else one for one in bindings[rival])
            result[rival] = tuple(dict.fromkeys(one for one in swapped if one))
    return result
