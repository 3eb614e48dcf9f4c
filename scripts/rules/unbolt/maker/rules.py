"""Unbolt, as the level maker sees it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Never

from scripts.rules.jobs import Sliced
from scripts.rules.json_file import Json
from scripts.rules.maker.tools import Tool
from scripts.rules.maker.verdict import Remark, Solvable, Suggestion, Verdict
from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.phrase import Phrase
from scripts.rules.text import translatable as _
from scripts.rules.unbolt.codec import decode_level, decode_unfinished, encode_level
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker import packing, proving, suggesting
from scripts.rules.unbolt.maker.bolts import with_hardware_moved
from scripts.rules.unbolt.maker.editing import edited
from scripts.rules.unbolt.maker.edits import Edit
from scripts.rules.unbolt.maker.shelf import Shelf
from scripts.rules.unbolt.maker.stack import first_stack
from scripts.rules.unbolt.maker.tools import TOOLS
from scripts.rules.unbolt.play import Unscrew
from scripts.rules.unbolt.rules import UnboltRules
from scripts.rules.unbolt.solver import moves_for_tools


class UnboltMaker:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.puzzle = UnboltRules()
        self.tools: tuple[Tool, ...] = TOOLS

    def blank(self) -> Level:
        return first_stack()

    def apply(self, draft: Level, edit: Edit) -> Outcome[Level, Never] | Refusal[Remark]:
        result = edited(draft, edit)
        return result if isinstance(result, Refusal) else Outcome(result)

    def encode_draft(self, draft: Level) -> Json:
        return encode_level(replace(draft, solution=(), moves=()))

    def decode_draft(self, data: Json) -> Level:
        draft = decode_unfinished(data)
        self.shelf.check(draft)
        # This sorts the hardware, so that equal drafts compare as equal.
        return with_hardware_moved(draft, {bolt: bolt for bolt in draft.colors})

    def recognises(self, data: Json) -> bool:
        names = data if isinstance(data, dict) else {}
        return any(str(name).strip().lower() in ("plates", "figure") for name in names)

    def level_of(self, draft: Level) -> Level:
        if missing := proving.what_is_missing(draft):
            raise ValueError(missing.text.template)
        return draft

    def prove(self, draft: Level, known: Json | None = None) -> Sliced[Verdict]:
        proof = None if known is None else proving.proof_of(draft, _bolts_of_solution(known))
        return (yield from proving.judge(draft, proof))

    def improve(self, draft: Level, proof: Solvable) -> Sliced[Solvable]:
        if proof.is_best:
            return proof
        return (yield from proving.best_proof(draft, proving.PATIENT_SLICES)) or proof

    def replay(self, draft: Level, moves: Sequence[Unscrew]) -> Sliced[Solvable | None]:
        yield
        if any(move.tool != draft.colors.get(move.bolt) for move in moves):
            return None
        return proving.proof_of(draft, [move.bolt for move in moves])

    def suggest(self, draft: Level, verdict: Verdict) -> Sliced[Suggestion | None]:
        return (yield from suggesting.suggest(draft, verdict))

    def describe(self, proof: Solvable) -> Phrase:
        if proof.par == 0:
            return Phrase(_("Solvable with one tool"))
        if proof.par == 1:
            return Phrase(_("Solvable in 1 change"))
        return Phrase(_("Solvable in {count} changes"), {"count": proof.par})

    def pack(self, level: Json) -> bytes:
        return packing.pack_level(decode_level(level))

    def unpack(self, data: bytes) -> Json:
        return packing.unpack_level(data, self.shelf)


def _bolts_of_solution(data: Json) -> list[int]:
    """A file that has no sound solution yields none, and the search takes over."""
    with suppress(ValueError):
        level = decode_level(data)
        return [move.bolt for move in moves_for_tools(level, level.solution)]
    return []
