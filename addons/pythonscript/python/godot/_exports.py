"""`export`: an attribute that the inspector shows and scenes store."""

import copy
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

import _godot
import godot
from godot._variant_types import variant_type

_T = TypeVar("_T")
_F = TypeVar("_F")
_UNSET: Any = object()


class Export(Generic[_T]):
    """Gives each instance its own copy of the default. After that it is a plain attribute."""

    def __init__(self, kind: Any, default: Any, hint: int, hint_string: str, usage: int) -> None:
        self.type = variant_type(kind)
        self._default = self.type.empty() if default is _UNSET else self.type.to_python(default)
        self._hint, self._hint_string, self._usage = hint, hint_string, usage
        self._name = ""

    def default(self) -> Any:
        return _fresh(self._default)

    def describe(self, name: str) -> dict[str, Any]:
        info = self.type.describe(name, self._usage | godot.PROPERTY_USAGE_SCRIPT_VARIABLE)
        return info | ({"hint": self._hint, "hint_string": self._hint_string} if self._hint else {})

    def __call__(self, target: _F) -> _F:
        """As a decorator, above or below `@property`. The getter survives `@name.setter`."""
        getter = target.fget if isinstance(target, property) else target
        getter._export = self  # type: ignore[union-attr]
        return target

    def __set_name__(self, owner: object, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, instance: None, owner: object) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: object) -> _T: ...
    def __get__(self, instance: object, owner: object) -> Any:
        if instance is None:
            return self
        value = self.default()
        setattr(instance, self._name, value)
        return value

    if TYPE_CHECKING:

        def __set__(self, instance: object, value: _T) -> None: ...


def export(
    type: type[_T],
    default: _T = _UNSET,
    hint: int = 0,
    hint_string: str = "",
    usage: int | None = None,
    *,
    range: Sequence[float] | None = None,
) -> Export[_T]:
    """Declares an exported attribute, or marks a property as one.

    `hint`, `hint_string` and `usage` are the engine's. `range` is (min, max) or (min, max, step).
    """
    if range is not None:
        if len(range) not in (2, 3):
            raise ValueError(f"range is (min, max) or (min, max, step), not {range!r}")
        hint, hint_string = godot.PROPERTY_HINT_RANGE, ",".join(map(str, range))
    usage = godot.PROPERTY_USAGE_DEFAULT if usage is None else usage
    return Export(type, default, hint, hint_string, usage)


def export_behind(member: object) -> Export[Any] | None:
    if isinstance(member, property):
        return getattr(member.fget, "_export", None)
    return member if isinstance(member, Export) else None


def _fresh(value: Any) -> Any:
    """A copy that shares no container with the original. Objects stay shared."""
    if isinstance(value, list):
        return [_fresh(each) for each in value]
    if isinstance(value, dict):
        return {key: _fresh(each) for key, each in value.items()}
    return value if isinstance(value, _godot.Wrapper) else copy.deepcopy(value)
