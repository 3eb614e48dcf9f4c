"""`onready`: a typed attribute for a node of the scene."""

from typing import Any, Generic, Self, TypeVar, overload

import godot
from godot import _classes

_T = TypeVar("_T")


class NodeAttribute(Generic[_T]):
    def __init__(self, kind: Any, path: str) -> None:
        self._kind, self._path = kind, path
        self._name = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type) -> _T: ...
    def __get__(self, instance: Any, owner: type) -> Any:
        if instance is None:
            return self
        node = instance.get_node_or_null(self._path)
        place = f"{owner.__name__}.{self._name}"
        if node is None:
            raise LookupError(f"{place}: there is no node at {self._path!r}")
        if not isinstance(node, self._expected()):
            found, wanted = type(node).__name__, self._kind.__name__
            raise TypeError(f"{place}: {self._path!r} is a {found}, not a {wanted}")
        setattr(instance, self._name, node)
        return node

    def _expected(self) -> Any:
        """In the editor a node's script may not run, or may have been reloaded."""
        if godot.Engine.is_editor_hint():
            return _classes.class_for(getattr(self._kind, "__engine_class__", "Node"))
        return self._kind


def onready(type: type[_T], path: str) -> NodeAttribute[_T]:
    """The node at `path`, looked up at the first use and then kept."""
    return NodeAttribute(type, path)
