"""`signal`: declares a script's own signal."""

from typing import TYPE_CHECKING, Any, Self, overload

import _godot
import godot
from godot._variant_types import or_any

if TYPE_CHECKING:
    from godot import Signal


class DeclaredSignal(_godot.SignalAttribute):
    def __init__(self, arguments: dict[str, Any]) -> None:
        self._arguments = {name: or_any(kind) for name, kind in arguments.items()}

    def __set_name__(self, owner: type, name: str) -> None:
        super().__init__(name)

    def describe(self, name: str) -> dict[str, Any]:
        usage = godot.PROPERTY_USAGE_DEFAULT
        arguments = [kind.describe(each, usage) for each, kind in self._arguments.items()]
        return {"name": name, "args": arguments, "flags": godot.METHOD_FLAG_NORMAL}

    if TYPE_CHECKING:

        @overload  # type: ignore[no-overload-impl]
        def __get__(self, instance: None, owner: type) -> Self: ...
        @overload
        def __get__(self, instance: object, owner: type) -> Signal: ...


def signal(*types: Any, **named_types: Any) -> DeclaredSignal:
    """Declares a signal by its arguments' types: `signal(int, str)` or `signal(index=int)`."""
    unnamed = {f"arg{number}": kind for number, kind in enumerate(types, start=1)}
    return DeclaredSignal(unnamed | named_types)
