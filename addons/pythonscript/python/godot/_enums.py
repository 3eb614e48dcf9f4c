"""The engine's enums. Their constants are plain ints; an enum class is made when asked for."""

from typing import Any


def make(name: str, is_bitfield: bool, values: dict[str, int]) -> Any:
    import enum

    base: Any = enum.IntFlag if is_bitfield else enum.IntEnum
    return base(name.rpartition(".")[2], values, module="godot", qualname=name)


def add_to(owner: type, enums: dict[str, tuple[bool, dict[str, int]]]) -> None:
    for name, (is_bitfield, values) in enums.items():
        setattr(owner, name, _LazyEnum(f"{owner.__name__}.{name}", is_bitfield, values))
        for constant, value in values.items():
            setattr(owner, constant, value)


class _LazyEnum:
    def __init__(self, name: str, is_bitfield: bool, values: dict[str, int]) -> None:
        self._recipe = name, is_bitfield, values
        self._made: Any = None

    def __get__(self, instance: object, owner: type) -> Any:
        self._made = self._made or make(*self._recipe)
        return self._made
