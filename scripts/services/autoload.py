"""The one route from a node to an autoload."""

from typing import TYPE_CHECKING, TypeVar

from godot import Node, onready

if TYPE_CHECKING:
    from godot._onready import NodeAttribute

_NodeT = TypeVar("_NodeT", bound=Node)


def autoload(kind: type[_NodeT]) -> "NodeAttribute[_NodeT]":
    """A typed attribute for the autoload that has this class's name: `_sound = autoload(Sound)`."""
    return onready(kind, f"/root/{kind.__name__}")
