"""One level in play: its history, its score and its saved form."""

from collections.abc import Callable, Generator
from functools import partial
from typing import Generic, cast

from scripts.rules.history import History, Step
from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.profile.document import Json, expect, fields, whole
from scripts.rules.puzzle.rules import (
    EventT,
    Hint,
    LevelT,
    MoveT,
    NoHint,
    PuzzleRules,
    ReasonT,
    StateT,
)

MAX_SAVED_STEPS = 500


def stars_for(cost: int, par: int) -> int:
    """Three for par or better, two within a quarter of it, one for any win."""
    return 3 if cost <= par else 2 if 4 * cost <= 5 * par else 1


class Puzzle(Generic[LevelT, StateT, MoveT, EventT, ReasonT]):
    def __init__(
        self, rules: PuzzleRules[LevelT, StateT, MoveT, EventT, ReasonT], level: LevelT
    ) -> None:
        self.level = level
        self.on_move: Callable[[], None] | None = None
        self._rules = rules
        self._apply = partial(rules.apply, level)
        # A step without a move is a restart that can be undone. Steps are recorded, never played.
        self._line: History[StateT, MoveT | None, EventT, ReasonT] = History(
            rules.start(level), lambda state, _: Outcome(state)
        )
        # Each part is encoded once, so that saving costs a move no more in a long game.
        self._saved_level = rules.encode_level(level)
        self._saved_steps: list[Json] = []

    @property
    def state(self) -> StateT:
        return self._line.state

    @property
    def history(self) -> History[StateT, MoveT, EventT, ReasonT]:
        """A copy of the moves in effect since the last restart."""
        return History(self._line.start, self._apply, self._attempt())

    @property
    def moves(self) -> tuple[MoveT, ...]:
        return tuple(step.move for step in self._attempt())

    @property
    def won(self) -> bool:
        return self._rules.is_won(self.level, self.state)

    @property
    def cost(self) -> int:
        return self._rules.cost(self.level, self.moves)

    @property
    def par(self) -> int:
        return self._rules.par(self.level)

    @property
    def stars(self) -> int:
        return stars_for(self.cost, self.par) if self.won else 0

    @property
    def can_undo(self) -> bool:
        return self._line.can_undo

    @property
    def can_redo(self) -> bool:
        return self._line.can_redo

    def play(self, move: MoveT) -> Outcome[StateT, EventT] | Refusal[ReasonT]:
        result = self._apply(self.state, move)
        if isinstance(result, Outcome):
            self.record(move, result.state)
        return result

    def record(self, move: MoveT, state: StateT) -> None:
        """Add a move whose outcome the caller has worked out."""
        saved = {"move": self._rules.encode_move(move), "state": self._rules.encode_state(state)}
        self._append(move, state, saved)
        if self.on_move:
            self.on_move()

    def undo(self) -> None:
        self._line.undo()

    def redo(self) -> None:
        self._line.redo()

    def restart(self, undoable: bool) -> None:
        if not undoable:
            self._line.clear()
            self._saved_steps.clear()
        elif self._attempt():
            self._append(None, self._line.start, {"restart": True})

    def rewind(self, cursor: int) -> None:
        """Undo until only `cursor` moves of this attempt are in effect."""
        for _ in range(len(self._attempt()) - cursor):
            self._line.undo()

    def hint(self) -> Generator[None, None, Hint[MoveT] | NoHint]:
        return self._rules.hint(self.level, self.history)

    def to_json(self) -> dict[str, Json]:
        first = max(0, self._line.cursor - MAX_SAVED_STEPS)
        return {
            "rules": self._rules.version,
            "level": self._saved_level,
            "cursor": self._line.cursor - first,
            "steps": self._saved_steps[first : first + MAX_SAVED_STEPS],
        }

    @staticmethod
    def from_json(
        rules: PuzzleRules[LevelT, StateT, MoveT, EventT, ReasonT], data: Json
    ) -> "Puzzle[LevelT, StateT, MoveT, EventT, ReasonT]":
        """Rebuild a saved puzzle from its own content, with no simulation."""
        members = fields(data, "the saved puzzle")
        if members.get("rules") != rules.version:
            raise ValueError(f"the puzzle was not saved under version {rules.version} of the rules")
        steps = expect(members.get("steps"), list, "steps")
        whole(len(steps), "the number of steps", 0, MAX_SAVED_STEPS)
        puzzle = Puzzle(rules, rules.decode_level(members.get("level")))
        for step in (fields(step, "a step") for step in steps):
            if "restart" in step:
                puzzle._append(None, puzzle._line.start, step)
            else:
                move = rules.decode_move(puzzle.level, step.get("move"))
                puzzle._append(move, rules.decode_state(puzzle.level, step.get("state")), step)
        for _ in range(len(steps) - whole(members.get("cursor"), "cursor", 0, len(steps))):
            puzzle.undo()
        return puzzle

    def _append(self, move: MoveT | None, state: StateT, saved: Json) -> None:
        self._saved_steps[self._line.cursor :] = [saved]
        self._line.record(move, state)

    def _attempt(self) -> list[Step[StateT, MoveT]]:
        steps: list[Step[StateT, MoveT]] = []
        for step in reversed(self._line.steps[: self._line.cursor]):
            if step.move is None:
                break
            steps.append(cast("Step[StateT, MoveT]", step))
        return steps[::-1]
