"""Wood Bolts as the level maker sees it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Never

from scripts.rules.fields import Field
from scripts.rules.jobs import Sliced, finish
from scripts.rules.json_file import Json
from scripts.rules.maker.tools import Tool
from scripts.rules.maker.verdict import Remark, Solvable, Suggestion, Verdict
from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.phrase import Phrase
from scripts.rules.text import translatable as _
from scripts.rules.wood_bolts.codec import decode_layout, encode_level
from scripts.rules.wood_bolts.hardware_checks import fault_error
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.maker import editing, proving, suggestions
from scripts.rules.wood_bolts.maker.draft import blank
from scripts.rules.wood_bolts.maker.edits import Edit
from scripts.rules.wood_bolts.maker.faults import find_missing, forbidden_fault
from scripts.rules.wood_bolts.maker.tools import TOOLS
from scripts.rules.wood_bolts.packing import pack_level, unpack_level
from scripts.rules.wood_bolts.rules import WoodBoltsRules
from scripts.rules.wood_bolts.state import RULES_VERSION, Move


class WoodBoltsMaker:
    def __init__(self) -> None:
        self.puzzle = WoodBoltsRules()
        self.tools: tuple[Tool, ...] = TOOLS

    def blank(self) -> Level:
        return blank()

    def apply(self, draft: Level, edit: Edit) -> Outcome[Level, Never] | Refusal[Remark]:
        return editing.apply(draft, edit)

    def encode_draft(self, draft: Level) -> Json:
        data = encode_level(draft)
        del data["solution"]
        return data

    def decode_draft(self, data: Json) -> Level:
        draft = decode_layout(data)
        fault = forbidden_fault(draft)
        if fault is not None:
            raise fault_error(draft, fault)
        return draft

    def recognises(self, data: Json) -> bool:
        return isinstance(data, dict) and not {"board", "planks"}.isdisjoint(Field(data).as_dict())

    def level_of(self, draft: Level) -> Level:
        missing = finish(find_missing(draft))
        if missing is not None:
            raise ValueError(missing.text.template)
        return replace(draft, rules_version=RULES_VERSION)

    def prove(self, draft: Level, known: Json | None = None) -> Sliced[Verdict]:
        return proving.prove(draft, known)

    def improve(self, draft: Level, proof: Solvable) -> Sliced[Solvable]:
        return proving.improve(draft, proof)

    def replay(self, draft: Level, moves: Sequence[Move]) -> Sliced[Solvable | None]:
        return proving.replay(draft, moves)

    def suggest(self, draft: Level, verdict: Verdict) -> Sliced[Suggestion | None]:
        return suggestions.suggest(draft, verdict)

    def pack(self, level: Json) -> bytes:
        return pack_level(level)

    def unpack(self, data: bytes) -> Json:
        return unpack_level(data)

    def describe(self, proof: Solvable) -> Phrase:
        if proof.par == 1:
            return Phrase(_("Solvable in 1 move"))
        return Phrase(_("Solvable in {count} moves"), {"count": proof.par})
