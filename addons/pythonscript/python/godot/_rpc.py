"""`@rpc`: a method that other peers may call."""

import functools
from collections.abc import Callable
from typing import Any, Concatenate, Generic, Literal, ParamSpec, Self, TypeVar, overload

import godot
from godot import _tasks

_P = ParamSpec("_P")
_R = TypeVar("_R")
_Option = Literal[
    "authority",
    "any_peer",
    "call_remote",
    "call_local",
    "unreliable",
    "unreliable_ordered",
    "reliable",
]
# Each word's key in the engine's configuration, and its value there.
_WORDS: dict[object, tuple[str, int]] = {
    "any_peer": ("rpc_mode", 1),
    "authority": ("rpc_mode", 2),
    "call_remote": ("call_local", False),
    "call_local": ("call_local", True),
    "unreliable": ("transfer_mode", 0),
    "unreliable_ordered": ("transfer_mode", 1),
    "reliable": ("transfer_mode", 2),
}


class BoundRemoteMethod(Generic[_P, _R]):
    """Calling it runs the method here. `rpc` and `rpc_id` send the call, as in GDScript."""

    def __init__(self, function: Callable[..., _R], node: Any, name: str) -> None:
        self._function, self.__self__, self._name = function, node, name

    def __call__(self, *args: _P.args, **keywords: _P.kwargs) -> _R:
        return self._function(self.__self__, *args, **keywords)

    def rpc(self, *args: _P.args, **keywords: _P.kwargs) -> None:
        """Calls it on every peer."""
        self.rpc_id(0, *args, **keywords)

    def rpc_id(self, peer: int, /, *args: _P.args, **keywords: _P.kwargs) -> None:
        """Calls it on one peer. The server is peer 1."""
        if keywords:
            raise TypeError(f"a remote call of {self._name} takes no keywords")
        self.__self__.rpc_id(peer, self._name, *args)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BoundRemoteMethod):
            return NotImplemented
        return (self.__self__, self._name) == (other.__self__, other._name)

    def __hash__(self) -> int:
        return hash((self.__self__, self._name))


class RemoteMethod(Generic[_P, _R]):
    def __init__(self, function: Callable[..., _R], configuration: dict[str, int]) -> None:
        functools.update_wrapper(self, function)
        self._function: Callable[..., _R] = _tasks.eager(function)
        self._name = function.__name__
        self.configuration = configuration

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __call__(self, node: object, /, *args: _P.args, **keywords: _P.kwargs) -> _R:
        return self._function(node, *args, **keywords)

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type) -> BoundRemoteMethod[_P, _R]: ...
    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return self if instance is None else BoundRemoteMethod(self._function, instance, self._name)


@overload
def rpc(method: Callable[Concatenate[Any, _P], _R], /) -> RemoteMethod[_P, _R]: ...
@overload
def rpc(
    *options: _Option | int, channel: int = 0
) -> Callable[[Callable[Concatenate[Any, _P], _R]], RemoteMethod[_P, _R]]: ...
def rpc(*options: Any, channel: int = 0) -> Any:
    """Lets other peers call a node's method. It takes GDScript's words, and a channel's number."""
    if len(options) == 1 and callable(options[0]):
        return rpc()(options[0])
    chosen: dict[str, int] = {}
    for option in options:
        if type(option) is not int and option not in _WORDS:
            raise ValueError(f"@rpc takes {', '.join(map(repr, _WORDS))}, not {option!r}")
        key, value = _WORDS.get(option, ("channel", option))
        if key in chosen:
            raise ValueError(f"@rpc got {option!r} after another option of the same kind")
        chosen[key] = value
    defaults = {"rpc_mode": godot.MultiplayerAPI.RPC_MODE_AUTHORITY}
    defaults |= {"channel": channel} if channel else {}
    return lambda function: RemoteMethod(function, defaults | chosen)
