"""What every engine object can do in Python, beyond the engine's own methods."""

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any, ClassVar, Self

import _godot
import godot
from godot import _api, _tasks, _typed_calls

_MISSING = object()
_GDSCRIPT_HABITS = {
    "_init": "In Python its name is __init__.",
    "_static_init": "In Python such code stands at the top level of the file.",
}


def is_instance_valid(value: object) -> bool:
    """Whether `value` is an engine object that has not been freed."""
    return _godot.is_alive(value)


def is_engine_class(cls: type) -> bool:
    return "__engine_class__" in vars(cls)


def speed_up_attributes(cls: type) -> None:
    own = {name for each in cls.__mro__ if not is_engine_class(each) for name in _hooks(each)}
    _godot.use_plain_attributes(
        cls, not own & {"__getattr__", "__getattribute__"}, not own & {"__setattr__"}
    )


class ObjectBase(_godot.Wrapper):
    __slots__ = ()
    __engine_class__: ClassVar[str] = ""
    __is_instantiable__: ClassVar[bool] = False
    __forbids_instances__: ClassVar[bool] = False

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if is_engine_class(cls):
            return
        _tasks.make_methods_eager(cls)
        speed_up_attributes(cls)
        for name, advice in _GDSCRIPT_HABITS.items():
            if name in vars(cls) and not _is_used(name, cls):
                godot.push_warning(f"{cls.__module__}: {cls.__name__}.{name} never runs. {advice}")

    @classmethod
    def new(cls, *args: Any, **keywords: Any) -> Self:
        """Creates an object, as calling the class does."""
        return cls(*args, **keywords)

    def free(self) -> None:
        """Deletes the object now. For a node, `queue_free` is usually the better way."""
        name = type(self).__name__
        if _godot.instance_id(self) < 0:
            raise TypeError(f"a {name} is reference-counted: drop it instead of freeing it")
        if self.__engine_class__ in _api.singletons:
            raise TypeError(f"{name} is a singleton, which only the engine may free")
        if _godot.is_being_called(self):
            raise RuntimeError(f"this {name} is in a call from the engine: use queue_free()")
        _godot.call(self, "free")

    def _notification(self, what: int, /) -> Any:
        """A script overrides this to hear the engine's notifications."""

    def __repr__(self) -> str:
        state = "" if self else ", freed"
        return f"<{type(self).__name__}#{_godot.instance_id(self)}{state}>"

    def __await__(self) -> Generator[Any, Any, Any]:
        """A GDScript function that awaits returns its state, which can be awaited in turn."""
        if _godot.call(self, "get_class") != "GDScriptFunctionState":
            raise TypeError(f"a {type(self).__name__} cannot be awaited; await one of its signals")
        return (yield from _godot.get_named(self, "completed", None).__await__())

    def __reduce__(self) -> Any:
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled; try duplicate()")

    def __set_script_attribute__(self, name: str, value: object) -> None:
        if _godot.set_named(self, name, value):
            return
        typed = _typed_calls.like(_godot.get_named(self, name, None), value)
        if typed is value or not _godot.set_named(self, name, typed):
            raise AttributeError(
                f"{type(self).__name__!r} object has no attribute {name!r} that takes {value!r}"
            )

    if not TYPE_CHECKING:  # Type checkers should still catch a misspelt name.

        def __new__(cls, *args, **keywords):
            if not cls.__is_instantiable__:
                raise TypeError(f"the engine does not let scripts create a {cls.__engine_class__}")
            if cls.__forbids_instances__ and "__forbids_instances__" in vars(cls):
                raise TypeError(f"{cls.__name__} is abstract: create one of its subclasses")
            if (args or keywords) and cls.__init__ is object.__init__:
                raise TypeError(f"{cls.__name__}() takes no arguments")
            target = _godot.construct(cls.__engine_class__)
            if is_engine_class(cls):
                return target
            return godot._script.script.script_of(cls).attach_to(target, cls)[0]

        def __getattr__(self, name):
            """The members of a GDScript, or of another extension's class."""
            found = _MISSING if name.startswith("__") else _godot.get_named(self, name, _MISSING)
            if found is _MISSING:
                message = f"{type(self).__name__!r} object has no attribute {name!r}"
                raise AttributeError(message, name=name, obj=self)
            return found


class ClassOrInstanceNew:
    """`GDScript.new()` makes a script, and `script.new()` an object with that script."""

    def __init__(self, of_instance: Any) -> None:
        self._of_instance = of_instance

    def __get__(self, instance: object, owner: type) -> Callable[..., Any]:
        if instance is None:
            return owner
        create: Callable[..., Any] = self._of_instance.__get__(instance)
        if not is_engine_class(owner):
            return create
        return lambda *arguments: create(*_typed_calls.for_method(instance, "_init", arguments))


def _is_used(name: str, cls: type) -> bool:
    """Whether the class, or one of its bases, calls a method of that name by itself."""
    members = (each for base in cls.__mro__ for each in vars(base).items() if each[0] != name)
    codes = (getattr(getattr(each, "__wrapped__", each), "__code__", None) for _, each in members)
    return any(code and name in code.co_names for code in codes)


def _hooks(cls: type) -> set[str]:
    return set() if cls in (_godot.Wrapper, object) else set(vars(cls))
