"""Tries small changes to a draft, and offers the first that it can prove."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from scripts.rules.jobs import Sliced
from scripts.rules.maker.verdict import Remark, Solvable, Suggestion, Unfinished, Verdict
from scripts.rules.outcome import Refusal
from scripts.rules.phrase import Phrase
from scripts.rules.prng import Prng
from scripts.rules.text import translatable as _
from scripts.rules.wood_bolts.hardware_checks import home_covers, magnet_covers
from scripts.rules.wood_bolts.level import COLORS, Level
from scripts.rules.wood_bolts.maker.draft import has_cell, plank_count, screw_cells
from scripts.rules.wood_bolts.maker.editing import apply
from scripts.rules.wood_bolts.maker.edits import Bore, Draw, Drill, Edit, Remove, SetPocket
from scripts.rules.wood_bolts.maker.faults import loose_planks
from scripts.rules.wood_bolts.maker.proving import improve, prove
from scripts.rules.wood_bolts.overlap import clears_screw, distance
from scripts.rules.wood_bolts.shape import Cell

_WORK_PER_TRY: Final = 12_000
_MOST_TRIES: Final = 14
_BARS: Final = ((2, 0), (3, 0), (4, 0), (0, 2), (0, 3), (2, 2), (2, -2))


@dataclass(frozen=True, slots=True)
class _Change:
    edits: tuple[Edit, ...]
    text: str
    pieces: tuple[int | Cell, ...]
    fewest_moves: int = 0


def suggest(draft: Level, verdict: Verdict) -> Sliced[Suggestion | None]:
    if isinstance(verdict, Solvable):
        changes = _hardenings(draft, verdict.par)
    elif isinstance(verdict, Unfinished):
        changes = _completions(draft)
    else:
        changes = _easings(draft, [])
    known = verdict.level if isinstance(verdict, Solvable) else None
    tries = 0
    for change in changes:
        changed = _changed(draft, change.edits)
        yield
        if changed is None:
            continue
        proof = yield from prove(changed, known, _WORK_PER_TRY)
        if isinstance(proof, Solvable):
            best = yield from improve(changed, proof, _WORK_PER_TRY)
            if best.par >= change.fewest_moves:
                return Suggestion(change.edits, Remark(Phrase(change.text), change.pieces), best)
        tries += 1
        if tries >= _MOST_TRIES:
            break
    return None


def _changed(draft: Level, edits: tuple[Edit, ...]) -> Level | None:
    for edit in edits:
        result = apply(draft, edit)
        if isinstance(result, Refusal):
            return None
        draft = result.state
    return draft


def _completions(draft: Level) -> Iterator[_Change]:
    if not plank_count(draft):
        yield from _new_planks(draft, 0)
        return
    ends = [draft.planks[index].points[end] for index in loose_planks(draft) for end in (0, -1)]
    cells = [cell for cell in dict.fromkeys(ends) if cell not in screw_cells(draft)]
    screws: list[Edit] = [Drill(cell, Bore.SCREW) for cell in cells]
    if screws:
        yield _Change(tuple(screws), _("Screws now hold each plank."), tuple(cells))
        yield from _easings(draft, screws)


def _easings(draft: Level, first: list[Edit]) -> Iterator[_Change]:
    """More and more empty holes, and then less hardware."""
    cells = _bare_cells(draft)
    for cell in cells[:3]:
        edits = (*first, Drill(cell, Bore.OPEN))
        yield _Change(edits, _("One more empty hole makes it solvable."), (cell,))
    holes: list[Edit] = [Drill(cell, Bore.OPEN) for cell in cells[:8]]
    for count in sorted({min(count, len(holes)) for count in (2, 3, 5, 8)} - {0, 1}):
        text = _("More empty holes make it solvable.")
        yield _Change((*first, *holes[:count]), text, tuple(cells[:count]))
    errands: list[Edit] = [
        Remove(index) if draft.planks[index].is_marble else SetPocket(index, None)
        for index in reversed(range(len(draft.planks)))
        if draft.planks[index].home is not None
    ]
    for errand in errands[:4]:
        yield _Change((*first, errand), _("With one pocket or cup fewer, it is solvable."), ())
    if errands:
        text = _("With more holes, and no pockets or cups, it is solvable.")
        yield _Change((*first, *errands, *holes[:3]), text, tuple(cells[:3]))


def _hardenings(draft: Level, par: int) -> Iterator[_Change]:
    """A level with a hole fewer leaves less choice. Any other change must raise par."""
    spare = [cell for index, cell in enumerate(draft.holes) if index not in draft.screws]
    plugs = [
        _Change(
            (Drill(cell, Bore.PLUG),), _("It is still solvable with one hole fewer."), (cell,), par
        )
        for cell in spare[:3]
    ]
    if len(spare) > 2:
        yield from plugs
    yield from _new_planks(draft, par + 1)


def _new_planks(draft: Level, fewest_moves: int) -> Iterator[_Change]:
    """Bars that start on a screw, and so tie the new plank to the old ones."""
    count = plank_count(draft)
    starts = screw_cells(draft) or [(draft.columns // 2 - 1, draft.rows // 2)]
    bars = [
        ((x, y), (x + dx * way, y + dy * way))
        for x, y in starts
        for dx, dy in _BARS
        for way in (1, -1)
    ]
    bars = [bar for bar in bars if has_cell(draft, bar[1]) and bar[1] not in draft.holes]
    if count:
        bars = Prng(len(draft.holes) * 64 + count).shuffled(bars)
    text = _("One more plank makes the solution longer.") if count else _("Here is a first plank.")
    for bar in bars:
        yield _Change(
            (Draw("bar", bar, COLORS[count % len(COLORS)]),), text, (count,), fewest_moves
        )


def _bare_cells(draft: Level) -> list[Cell]:
    """The places for a new hole. A screw high up and far from the wood is in nothing's way."""

    def is_bare(cell: Cell) -> bool:
        clear = all(clears_screw(p, cell) and not home_covers(p, cell) for p in draft.planks)
        return clear and cell not in draft.holes and not magnet_covers(draft.magnet, cell)

    def rank(cell: Cell) -> float:
        return -cell[1] - min([2.0, *(distance(plank, cell) for plank in draft.planks)])

    cells = [(x, y) for y in range(draft.rows) for x in range(draft.columns)]
    return sorted(filter(is_bare, cells), key=rank)
