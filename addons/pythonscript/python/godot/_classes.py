"""Makes the Python class of an engine class, on first use."""

import _thread
from typing import Any

import _godot
from godot import _api, _enums, _methods
from godot._object import ClassOrInstanceNew, ObjectBase

_classes: dict[str, Any] = {}
_making = _thread.RLock()


def class_for(name: str) -> Any:
    if name not in _classes:
        with _making:
            if name not in _classes:
                _classes[name] = _make(name) if name in _api.packed_classes else _make_foreign(name)
    return _classes[name]


def singleton(name: str) -> Any:
    """None if this run of the engine lacks it, as a game lacks EditorInterface."""
    engine = _godot.singleton("Engine")
    is_offered = engine.is_editor_hint() or not name.startswith("Editor")
    return _godot.singleton(name) if is_offered and engine.has_singleton(name) else None


def exists(name: str) -> bool:
    return bool(_godot.singleton("ClassDB").class_exists(name))


def _subclass(name: str, parent: type, instantiable: bool) -> Any:
    namespace = {"__engine_class__": name, "__is_instantiable__": instantiable}
    return type(name, (parent,), {"__slots__": (), "__module__": "godot", **namespace})


def _make(name: str) -> Any:
    record = _api.class_record(name)
    parent = class_for(record["parent"]) if record["parent"] else ObjectBase
    cls = _subclass(name, parent, record["instantiable"])
    for virtual in record["virtuals"]:
        setattr(cls, virtual, do_nothing)
    for signal in record["signals"]:
        setattr(cls, signal, _godot.SignalAttribute(signal))
    for constant, value in record["constants"].items():
        setattr(cls, constant, value)
    _enums.add_to(cls, record["enums"])
    _methods.add_to(cls, record["methods"])
    for python_name, *description in record["properties"]:
        setattr(cls, python_name, _property(cls, *description))
    if "new" in vars(cls):
        cls.new = ClassOrInstanceNew(cls.new)
    return cls


def _make_foreign(name: str) -> Any:
    """A class that the API dump lacked. Its members are reached by name, as a script's are."""
    database = _godot.singleton("ClassDB")
    parent = class_for(database.get_parent_class(name) or "Object")
    return _subclass(name, parent, database.can_instantiate(name))


def _property(
    cls: Any, name: str, variant_type: int, getter: str, setter: str | None, index: int | None
) -> _godot.Property:
    base = class_for("Object")
    reading = (getattr(cls, getter), index) if getter else (base.get, name)
    writing = (getattr(cls, setter), index) if setter else (base.set, name)
    return _godot.Property(
        name, variant_type, *reading, *((None, None) if setter is None else writing)
    )


def do_nothing(self: object, *arguments: object) -> None:
    """Stands for each virtual method, so that `super()._ready()` works."""
