"""Looks for a small change that makes a draft solvable, or harder. Each is proved first."""

from collections.abc import Iterator
from typing import TypeAlias

from scripts.rules.jobs import Sliced
from scripts.rules.maker.verdict import Impossible, Remark, Solvable, Suggestion, Verdict
from scripts.rules.phrase import Phrase
from scripts.rules.prng import Prng
from scripts.rules.text import translatable as _
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker.bolts import is_bare, seat_count
from scripts.rules.unbolt.maker.editing import after_edits
from scripts.rules.unbolt.maker.edits import (
    AddStrap,
    Edit,
    Fit,
    Hardware,
    SetBolt,
    SetDish,
    SetProject,
    StepAt,
    Strip,
)
from scripts.rules.unbolt.maker.order import swapping
from scripts.rules.unbolt.maker.proving import judge, limited
from scripts.rules.unbolt.maker.remarks import remark
from scripts.rules.unbolt.parts import Color

_SLICES = 3000
_MAX_SINGLES = 160
_MAX_PAIRS = 160

_Idea: TypeAlias = tuple[tuple[Edit, ...], Remark]


def suggest(draft: Level, verdict: Verdict) -> Sliced[Suggestion | None]:
    if isinstance(verdict, Solvable):
        job = _first_that_works(draft, _ways_to_harden(draft), verdict.par)
    else:
        faults = verdict.why.pieces if isinstance(verdict, Impossible) else ()
        bolts = [piece for piece in faults if isinstance(piece, int)]
        job = _first_that_works(draft, _ways_to_mend(draft, bolts), None)
    return (yield from limited(job, _SLICES))


def _first_that_works(
    draft: Level, ideas: Iterator[_Idea], par_to_beat: int | None
) -> Sliced[Suggestion | None]:
    for edits, what in ideas:
        yield
        changed = after_edits(draft, edits)
        if changed is None or changed == draft:
            continue
        proof = yield from judge(changed)
        # Only a par that cannot be bettered shows that the level has become harder.
        if isinstance(proof, Solvable) and (
            par_to_beat is None or (proof.is_best and proof.par > par_to_beat)
        ):
            return Suggestion(edits, what, proof)
    return None


def _ways_to_mend(draft: Level, faults: list[int]) -> Iterator[_Idea]:
    """The smallest changes come first."""
    for bolt in draft.colors:
        if draft.padlocks and draft.key is None:
            yield (Fit(bolt, Hardware.KEY),), remark(_("This bolt now has the key."), bolt)
        elif draft.key is not None and not draft.padlocks and is_bare(draft, bolt):
            yield (Fit(bolt, Hardware.PADLOCK),), remark(_("This bolt now has a padlock."), bolt)
    fitted = [bolt for bolt in draft.colors if not is_bare(draft, bolt)]
    for bolt in sorted(fitted, key=lambda each: each not in faults):
        yield _stripping(draft, [bolt])
    yield from _swaps(draft)
    if draft.order:
        yield (SetDish(draft.dish + 1),), remark(_("The dish has one more slot."))
    yield from _weights(draft)
    empty = [seat for seat in range(seat_count(draft)) if seat not in draft.colors]
    for seat in empty:
        yield (SetBolt(seat, draft.tools[0]),), remark(_("This seat now has a bolt."), seat)
    new_order: tuple[Edit, ...] = ()
    if draft.order:
        new_order = SetDish(0), SetDish(draft.dish), SetProject(draft.project)
        yield new_order, remark(_("The cat has a new order."))
    for bolts in ([bolt for bolt in fitted if bolt in faults], fitted):
        yield _stripping(draft, bolts)
    edits, what = _stripping(draft, fitted)
    if draft.order:
        yield (*edits, *new_order), _joined(what, remark(_("The cat has a new order.")))


def _ways_to_harden(draft: Level) -> Iterator[_Idea]:
    """A new colour always costs a change and teaches nothing, so it is the last resort."""
    prng = Prng(draft.all_bolts + len(draft.straps))
    hardware = prng.shuffled([*_obstacles(draft), *_weights(draft), *_swaps(draft)])
    if draft.dish > 1:
        yield (SetDish(draft.dish - 1),), remark(_("The dish has one slot fewer."))
    singles = hardware[:_MAX_SINGLES] + prng.shuffled(_paints(draft, draft.tools))[:_MAX_SINGLES]
    yield from singles
    for _attempt in range(_MAX_PAIRS if hardware else 0):
        first = prng.choice(hardware)
        second = prng.choice(singles)
        if not set(first[1].pieces) & set(second[1].pieces):
            yield (*first[0], *second[0]), _joined(first[1], second[1])
    if not draft.order:
        yield (SetDish(1),), remark(_("The cat has a new order."))
    unused = tuple(color for color in Color if color not in draft.tools)
    yield from prng.shuffled(_paints(draft, unused[:1]))


def _obstacles(draft: Level) -> Iterator[_Idea]:
    """A sleeve is never suggested, because it can make par a matter of luck."""
    bare = [bolt for bolt in draft.colors if is_bare(draft, bolt)]
    for bolt in bare:
        for hold in [] if draft.figure else draft.strap_holds(bolt):
            edits: tuple[Edit, ...] = tuple(AddStrap(bolt, holder) for holder in hold)
            yield edits, remark(_("A strap now covers this bolt."), bolt)
        lock = Fit(bolt, Hardware.PADLOCK)
        if draft.key is not None:
            yield (lock,), remark(_("This bolt now has a padlock."), bolt)
            continue
        key = next((each for each in bare if draft.colors[each] != draft.colors[bolt]), None)
        if key is not None:
            what = remark(_("These bolts now have a padlock and its key."), bolt, key)
            yield (lock, Fit(key, Hardware.KEY)), what


def _weights(draft: Level) -> Iterator[_Idea]:
    for bolt in draft.colors if draft.mechanism.arms else {}:
        if bolt not in draft.heavy:
            yield (Fit(bolt, Hardware.WEIGHT),), remark(_("This bolt now has a weight."), bolt)


def _swaps(draft: Level) -> Iterator[_Idea]:
    order = draft.order
    for gap in range(1, len(order)):
        for step in range(len(order) - gap):
            if order[step] != order[step + gap]:
                text = _("Two colours of the order have changed places.")
                what = remark(text, StepAt(step), StepAt(step + gap))
                yield (swapping(draft, step, step + gap),), what


def _paints(draft: Level, colors: tuple[Color, ...]) -> Iterator[_Idea]:
    for bolt, old in draft.colors.items():
        for color in colors:
            if color != old:
                yield (SetBolt(bolt, color),), remark(_("This bolt has a new colour."), bolt)


def _stripping(draft: Level, bolts: list[int]) -> _Idea:
    """The key goes with the last padlock, and the padlocks go with the key."""
    if draft.key is not None and (draft.key in bolts or set(draft.padlocks) <= set(bolts)):
        bolts = sorted({*bolts, draft.key, *draft.padlocks})
    edits: tuple[Edit, ...] = tuple(Strip(bolt) for bolt in bolts)
    return edits, remark(_("The hardware has come off here."), *bolts)


def _joined(first: Remark, second: Remark) -> Remark:
    pieces = (*first.pieces, *second.pieces)
    if first.text == second.text:
        return remark(_("Two small changes work together here."), *pieces)
    return Remark(
        Phrase(_("{first} {second}"), {"first": first.text, "second": second.text}), pieces
    )
