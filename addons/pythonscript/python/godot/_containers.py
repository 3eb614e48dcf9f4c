"""Lets the engine's arrays and dictionaries stand in for lists and dicts."""

from collections.abc import Iterable, Iterator, Mapping, MutableMapping, MutableSequence, Sequence
from types import GenericAlias
from typing import Any

_MISSING = object()
# For a packed array, src/value_items.c has these names, and calls ours after a check.
_GUARDED = ("extend", "pop", "remove")


def complete(cls: Any) -> None:
    is_dictionary = cls.__name__ == "Dictionary"
    is_packed = cls.__name__.startswith("Packed")
    (MutableMapping if is_dictionary else MutableSequence).register(cls)
    for additions in (_Container, _Dictionary if is_dictionary else _Array):
        for name, member in vars(additions).items():
            if callable(member):
                setattr(cls, f"_{name}" if is_packed and name in _GUARDED else name, member)
    cls.__class_getitem__ = classmethod(GenericAlias if is_packed else _Typed)


class _Typed(GenericAlias):
    """`Array[int]([1, 2])` makes what GDScript calls an `Array[int]`."""

    def __call__(self, *arguments: Any) -> Any:
        from godot import _variant_types

        container: Any = self.__origin__
        made = container(*arguments)
        plain = GenericAlias(dict if isinstance(made, Mapping) else list, self.__args__)
        return _variant_types.or_any(plain).to_engine(made)


class _Container:
    def copy(self: Any) -> Any:
        return self.duplicate()

    def __copy__(self: Any) -> Any:
        return self.duplicate()

    def __deepcopy__(self: Any, memo: object) -> Any:
        return self.duplicate(True) if hasattr(self, "duplicate_deep") else self.duplicate()


class _Array:
    index = Sequence.index

    def extend(self: Any, items: Iterable[Any]) -> None:
        self.append_array(type(self)(iter(items)))

    def pop(self: Any, index: int = -1) -> Any:
        item = self[index]
        del self[index]
        return item

    def remove(self: Any, item: object) -> None:
        del self[self.index(item)]

    def __iadd__(self: Any, items: Iterable[Any]) -> Any:
        self.extend(items)
        return self

    def __repr__(self: Any) -> str:
        return f"{type(self).__name__}({list(self)!r})"


class _Dictionary:
    items = Mapping.items
    update = MutableMapping.update
    setdefault = MutableMapping.setdefault
    popitem = MutableMapping.popitem

    def pop(self: Any, key: object, default: object = _MISSING) -> Any:
        if default is not _MISSING and key not in self:
            return default
        value = self[key]
        del self[key]
        return value

    def __iter__(self: Any) -> Iterator[Any]:
        return iter(list(self.keys()))

    def __repr__(self: Any) -> str:
        entries = ", ".join(f"{key!r}: {value!r}" for key, value in self.items())
        return f"Dictionary({{{entries}}})"
