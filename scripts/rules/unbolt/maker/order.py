"""Edits of the cat's order, which always lists the colour of each bolt once."""

from collections import Counter
from dataclasses import replace

from scripts.rules.maker.verdict import Remark
from scripts.rules.outcome import Refusal
from scripts.rules.text import translatable as _
from scripts.rules.unbolt.codec import MAX_DISH, MAX_ORDER
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker.edits import OrderEdit, SetDish, SetOrder
from scripts.rules.unbolt.maker.remarks import refusal
from scripts.rules.unbolt.parts import Color, Project
from scripts.rules.unbolt.play import State, free_bolts, state_after


def edit_order(draft: Level, edit: OrderEdit) -> Level | Refusal[Remark]:
    if isinstance(edit, SetDish):
        return _set_dish(draft, edit.slots)
    if not draft.order:
        return refusal(_("Give the cat an order first."))
    if not isinstance(edit, SetOrder):
        return replace(draft, project=edit.project)
    if sorted(edit.order) != sorted(draft.order):
        return refusal(_("The order must list the colour of each bolt once."))
    return replace(draft, order=edit.order)


def swapping(draft: Level, first: int, second: int) -> SetOrder:
    order = list(draft.order)
    order[first], order[second] = order[second], order[first]
    return SetOrder(tuple(order))


def moving(draft: Level, step: int, place: int) -> SetOrder:
    order = list(draft.order)
    order.insert(place, order.pop(step))
    return SetOrder(tuple(order))


def without_order(draft: Level) -> Level:
    return replace(draft, order=(), dish=0, project=Project.FISH)


def with_order_matched(draft: Level) -> Level | Refusal[Remark]:
    """After the bolts have changed, the order changes as little as it can, and at its end."""
    if not draft.order:
        return draft
    if len(draft.colors) > MAX_ORDER:
        return _too_long()
    unlisted = Counter(draft.colors.values())
    kept: list[Color | None] = []
    for color in draft.order:
        kept.append(color if unlisted[color] > 0 else None)
        unlisted[color] -= 1
    new = list(unlisted.elements())
    order = [each or new.pop() for each in kept if each or new]
    return replace(draft, order=(*order, *new))


def _set_dish(draft: Level, slots: int) -> Level | Refusal[Remark]:
    if not 0 <= slots <= MAX_DISH:
        return refusal(_("The dish has {count} slots at most."), count=MAX_DISH)
    if slots == 0:
        return without_order(draft)
    if draft.sleeves:
        text = _("Sleeves hide colours, so they cannot go with the cat's order.")
        return refusal(text, *draft.sleeves)
    if len(draft.colors) > MAX_ORDER:
        return _too_long()
    return replace(draft, order=draft.order or _first_order(draft), dish=slots)


def _first_order(draft: Level) -> tuple[Color, ...]:
    """The colours as careless play meets them, so that a new order can usually be filled."""
    state = State()
    while free := free_bolts(draft, state):
        state = state_after(draft, state, free[-1])
    stuck = [bolt for bolt in draft.colors if bolt not in state.removed]
    return tuple(draft.colors[bolt] for bolt in (*state.removed, *stuck))


def _too_long() -> Refusal[Remark]:
    return refusal(_("The cat's order has room for {count} bolts."), count=MAX_ORDER)
