"""One level in the making: its drafts, the tool in hand, and what is known of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Final, Never

from scripts.rules.history import History
from scripts.rules.json_file import Json
from scripts.rules.maker.rules import AnyMaker
from scripts.rules.maker.tools import Brush
from scripts.rules.maker.verdict import Remark, Solvable, Verdict
from scripts.rules.outcome import Outcome, Refusal

_REMEMBERED: Final = 64


class MakerSession:
    """It outlives the maker's screen, so a test run loses no step of the history."""

    def __init__(self, rules: AnyMaker, draft: Any, known: Json | None = None) -> None:
        self.rules = rules
        self.brush = Brush(rules.tools[0])
        self.known = known
        """The latest proof's level file. Its solution often still wins after an edit."""
        self._history: History[Any, Sequence[Any], Never, Remark] = History(draft, self._apply)
        self._verdicts: list[tuple[Any, Verdict]] = []

    @property
    def draft(self) -> Any:
        return self._history.state

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    @property
    def verdict(self) -> Verdict | None:
        """What is known of the draft as it stands. It is None until a prover has spoken."""
        return self._verdict_on(self.draft)

    def objection(self, edits: Sequence[Any]) -> Remark | None:
        result = self._apply(self.draft, edits)
        return result.reason if isinstance(result, Refusal) else None

    def edit(self, edits: Sequence[Any]) -> Remark | None:
        """Make all the edits or none, as one step. Edits that change nothing make no step."""
        result = self._apply(self.draft, edits)
        if isinstance(result, Refusal):
            return result.reason
        if result.state != self.draft:
            self._history.record(edits, result.state)
        return None

    def undo(self) -> bool:
        return self._history.undo() is not None

    def redo(self) -> bool:
        return self._history.redo() is not None

    def step_tool(self, step: int) -> None:
        tools = self.rules.tools
        tool = tools[(tools.index(self.brush.tool) + step) % len(tools)]
        self.brush = replace(self.brush, tool=tool)

    def learn(self, draft: Any, verdict: Verdict) -> None:
        """A proof gives way only to one that is at least as cheap."""
        earlier = self._verdict_on(draft)
        if isinstance(earlier, Solvable):
            if not isinstance(verdict, Solvable) or verdict.par > earlier.par:
                return
            if verdict.par == earlier.par and earlier.is_best:
                return
        if isinstance(verdict, Solvable):
            self.known = verdict.level
        others = [each for each in self._verdicts if each[0] != draft]
        self._verdicts = [(draft, verdict), *others[: _REMEMBERED - 1]]

    def _verdict_on(self, draft: Any) -> Verdict | None:
        for judged, verdict in self._verdicts:
            if judged is draft or judged == draft:
                return verdict
        return None

    def _apply(self, draft: Any, edits: Sequence[Any]) -> Outcome[Any, Never] | Refusal[Remark]:
        for edit in edits:
            result = self.rules.apply(draft, edit)
            if isinstance(result, Refusal):
                return result
            draft = result.state
        return Outcome(draft)
