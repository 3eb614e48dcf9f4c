"""`export`: an attribute that the inspector shows and scenes store."""

import copy
import sys
from collections.abc import Callable
from types import GenericAlias, UnionType
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, Unpack, get_args, overload

import _godot
import godot
from godot import _global_classes, _hints
from godot._variant_types import ListType, VariantType, variant_type

_T = TypeVar("_T")
_F = TypeVar("_F")
_UNSET: Any = object()


class Export(Generic[_T]):
    """Gives each instance its own copy of the default. After that it is a plain attribute."""

    def __init__(
        self, kind: Any, default: Any, raw: dict[str, Any], options: dict[str, Any]
    ) -> None:
        self._kind, self._default, self._raw, self._options = kind, default, raw, options
        self.headings = tuple(options.get(each, "") for each in ("category", "group", "subgroup"))
        self._name = ""
        self._owner: Any = None
        self._type: VariantType | None = None
        if not _has_name(kind):
            self._resolve(kind)  # A mistake then shows at its own line.

    @property
    def type(self) -> VariantType:
        return self._type or self._resolve(_looked_up(self._kind, self._owner))

    def belong_to(self, owner: Any) -> None:
        self._owner = self._owner or owner

    def default(self) -> Any:
        _ = self.type  # The default is converted when the type is resolved.
        return _fresh(self._default)

    def describe(self, name: str) -> dict[str, Any]:
        return self.type.describe(name, 0) | self._overrides

    def _resolve(self, annotation: Any) -> VariantType:
        kind = variant_type(annotation)
        usage = self._raw["usage"]
        if usage is None:
            is_hidden = self._options.get("storage")
            usage = godot.PROPERTY_USAGE_STORAGE if is_hidden else godot.PROPERTY_USAGE_DEFAULT
        usage = kind.describe("", usage | godot.PROPERTY_USAGE_SCRIPT_VARIABLE)["usage"]
        self._overrides: dict[str, Any] = {"usage": usage}
        item = kind.item if isinstance(kind, ListType) else kind
        hint = _hints.hint_for(self._options, item.number)
        if hint and item is not kind:
            hint = godot.PROPERTY_HINT_TYPE_STRING, f"{item.number}/{hint[0]}:{hint[1]}"
        if hint or self._raw["hint"]:
            chosen = hint or (self._raw["hint"], self._raw["hint_string"])
            self._overrides |= {"hint": chosen[0], "hint_string": chosen[1]}
        self._default = kind.empty() if self._default is _UNSET else kind.to_python(self._default)
        self._type = kind
        return kind

    def __call__(self, target: _F) -> _F:
        """As a decorator, above or below `@property`. The getter survives `@name.setter`."""
        getter = target.fget if isinstance(target, property) else target
        getter.__export__ = self  # type: ignore[union-attr]
        return target

    def __set_name__(self, owner: object, name: str) -> None:
        self._name = name
        self.belong_to(owner)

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


@overload
def export(
    type: type[_T],
    default: _T = ...,
    hint: int = 0,
    hint_string: str = "",
    usage: int | None = None,
    **options: Unpack[_hints.Options],
) -> Export[_T]: ...
@overload
def export(
    type: str | UnionType | Any,
    default: None = ...,
    hint: int = 0,
    hint_string: str = "",
    usage: int | None = None,
    **options: Unpack[_hints.Options],
) -> Export[Any]: ...
def export(
    type: Any,
    default: Any = _UNSET,
    hint: int = 0,
    hint_string: str = "",
    usage: int | None = None,
    **options: Any,
) -> Export[Any]:
    """Declares an exported attribute, or marks a property as one.

    A class that is not defined yet is named in quotes. The options choose the inspector's editor
    and heading. `hint`, `hint_string` and `usage` are the engine's, for whatever they lack.
    """
    return Export(
        type, default, {"hint": hint, "hint_string": hint_string, "usage": usage}, options
    )


def export_tool_button(text: str, icon: str = "") -> Callable[[_F], _F]:
    """Shows a tool script's method as a button in the inspector. `icon` is one of the editor's."""

    def mark(method: Any) -> Any:
        method.__tool_button__ = f"{text},{icon}" if icon else text
        return method

    return mark


def export_behind(member: object) -> Export[Any] | None:
    if isinstance(member, property):
        return getattr(member.fget, "__export__", None)
    return member if isinstance(member, Export) else None


def _fresh(value: Any) -> Any:
    """A copy that shares no container with the original. Objects stay shared."""
    if isinstance(value, list):
        return [_fresh(each) for each in value]
    if isinstance(value, dict):
        return {key: _fresh(each) for key, each in value.items()}
    return value if isinstance(value, _godot.Wrapper) else copy.deepcopy(value)


def _has_name(kind: Any) -> bool:
    return isinstance(kind, str) or any(map(_has_name, get_args(kind)))


def _looked_up(kind: Any, owner: Any) -> Any:
    """The type, with each name in quotes replaced by what it means in its class's file."""
    if isinstance(kind, str):
        return _looked_up(eval(kind, {}, _Names(owner)), owner)
    if isinstance(kind, GenericAlias):
        parts = tuple(_looked_up(each, owner) for each in kind.__args__)
        return GenericAlias(kind.__origin__, parts)  # type: ignore[arg-type]
    return kind


class _Names(dict[str, Any]):
    def __init__(self, owner: Any) -> None:
        module = vars(sys.modules.get(owner.__module__, owner))
        super().__init__({**vars(sys.modules["builtins"]), **module, owner.__name__: owner})

    def __missing__(self, name: str) -> Any:
        if found := getattr(godot, name, None) or _global_classes.find(name):
            return found
        raise NameError(f"export() names {name!r}, but that is no class of this file or project")
