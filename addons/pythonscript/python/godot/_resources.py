"""`load`, which raises where the engine would return null."""

from typing import Any, TypeVar, overload

import godot

_T = TypeVar("_T")


@overload
def load(path: str) -> Any: ...
@overload
def load(path: str, type: type[_T]) -> _T: ...
def load(path: str, type: Any = object) -> Any:
    """Loads a resource, and checks that it is of the given type."""
    if not godot.ResourceLoader.exists(path):
        raise FileNotFoundError(f"there is no resource at {path!r}")
    resource = godot.ResourceLoader.load(path)
    if resource is None:
        raise OSError(f"the engine could not load {path!r}")
    if not isinstance(resource, type):
        raise TypeError(f"{path!r} is a {resource.__class__.__name__}, not a {type.__name__}")
    return resource
