"""Keeps a script's list, dict or packed array in step with the copy that the engine got of it.

GDScript expects `node.items.append(1)` to change the script's own list. So the copy is a loan, and
is settled when Python next runs. If the engine keeps it, it is settled again around each call of
the lender's methods, and in each frame.
"""

from collections.abc import Callable
from typing import Any

import _godot
import godot
from godot import _api, _errors

Convert = Callable[[Any], Any]
_PACKED = {cls for number, cls in _godot.value_types.items() if number > _api.ARRAY}
LENDABLE = {list, dict, *_PACKED}

# The open loans, by their lender's instance id and their container's id.
_open: dict[int, dict[int, "Loan"]] = {}
_latest: list[int] = []
_settling: set[int] = set()


class Loan:
    def __init__(self, own: Any, to_engine: Convert, to_python: Convert) -> None:
        self._own, self._to_engine, self._to_python = own, to_engine, to_python
        # Packed arrays are shared only as Variants, and an Array is how Python can hold a Variant.
        self.holder: Any = godot.Array([to_engine(own)])
        self.is_packed = type(own) in _PACKED
        self._before = self.holder[0] if self.is_packed else self.holder[0].duplicate(True)

    def settle(self) -> bool:
        """Returns whether the engine may still change it."""
        if self.is_packed:
            if not _godot.same_memory(lent := self.holder[0], self._before):
                self._before = lent
                self._own.clear()
                self._own.append_array(lent)
            return True
        is_held = _godot.is_shared(self.holder)
        lent = self.holder[0]
        if lent != self._before:
            _merge(self._own, self._to_python(self._before), self._to_python(lent))
        if is_held:
            if (current := self._to_engine(self._own)) != lent and not lent.is_read_only():
                lent.assign(current)
            self._before = lent.duplicate(True)
        return is_held


def lend(lender: _godot.Wrapper, own: Any, to_engine: Convert, to_python: Convert) -> Loan:
    settle(lender)
    owner = _godot.instance_id(lender)
    loan = _open.get(owner, {}).get(id(own))
    if loan is None or loan.is_packed:
        loan = Loan(own, to_engine, to_python)
        _open.setdefault(owner, {})[id(own)] = loan
    _latest.append(owner)
    return loan


def settle(lender: _godot.Wrapper | None) -> bool:
    """Settles an object's loans, or else the latest ones. Returns whether it has any left."""
    if lender is not None:
        return _settle(_godot.instance_id(lender))
    while _latest:
        _settle(_latest.pop())
    return False


def end_frame() -> None:
    for owner in list(_open):
        _settle(owner, ends_frame=True)


def _settle(owner: int, ends_frame: bool = False) -> bool:
    if owner not in _open or owner in _settling:
        return owner in _open
    _settling.add(owner)
    loans = _open[owner]
    for key, loan in list(loans.items()):
        try:
            # Nothing tells when the engine drops a packed array, so its loan lasts for one frame.
            stays = loan.settle() and not (ends_frame and loan.is_packed)
        except Exception as error:
            _errors.report(error)
            stays = False
        if not stays:
            del loans[key]
    if not loans:
        del _open[owner]
    _settling.discard(owner)
    return bool(loans)


def _merge(own: Any, before: Any, after: Any) -> None:
    """Repeats the engine's changes on the script's container, and leaves its other items."""
    if isinstance(own, dict):
        for key in [key for key in before if key not in after]:
            own.pop(key, None)
        for key, value in after.items():
            if key in before and _is_same(before[key], value):
                continue
            if not (key in before and _merge_item(own.get(key), before[key], value)):
                own[key] = value
        return
    start, old_end, new_end = 0, len(before), len(after)
    while start < min(old_end, new_end) and _is_same(before[start], after[start]):
        start += 1
    while start < min(old_end, new_end) and _is_same(before[old_end - 1], after[new_end - 1]):
        old_end, new_end = old_end - 1, new_end - 1
    is_one = old_end == new_end == start + 1 <= len(own)
    if not (is_one and _merge_item(own[start], before[start], after[start])):
        own[start:old_end] = after[start:new_end]


def _merge_item(own: Any, before: Any, after: Any) -> bool:
    shapes = (list, godot.Array) if isinstance(own, list) else (dict, godot.Dictionary)
    if fits := all(isinstance(each, shapes) for each in (own, before, after)):
        _merge(own, before, after)
    return fits


def _is_same(left: Any, right: Any) -> bool:
    return left is right or (type(left) is type(right) and (left == right) is True)
