"""One level in play: its history, its score and its saved form."""

from collections.abc import Callable, Generator
from functools import partial
from itertools import takewhile
from typing import Generic

from scripts.rules.fields import Field
from scripts.rules.history import History, Step
from scripts.rules.json_file import Json
from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.puzzle.rules import (
    EventT,
    Hint,
    LenientRules,
    LevelT,
    MoveT,
    NoHint,
    PuzzleRules,
    ReasonT,
    StateT,
)
from scripts.rules.puzzle.versions import VersionedRules

MAX_SAVED_STEPS = 500
"""So many steps are saved with their states. Earlier moves are saved without, and still count."""
_LAST_VERSION = 1 << 30


def stars_for(cost: int, par: int) -> int:
    """A win earns three stars at par or better, two within a quarter of par, and otherwise one."""
    if cost <= par:
        return 3
    return 2 if 4 * cost <= 5 * par else 1


class Puzzle(Generic[LevelT, StateT, MoveT, EventT, ReasonT]):
    def __init__(
        self, rules: PuzzleRules[LevelT, StateT, MoveT, EventT, ReasonT], level: LevelT
    ) -> None:
        self.level = level
        self.on_move: Callable[[], None] | None = None
        self._rules = rules
        self._apply = partial(rules.apply, level)
        # A step holds one move, or none if it is a restart that can be undone. The first step of
        # a resumed long game holds all the moves up to it. Steps are only recorded, never played.
        self._line: History[StateT, tuple[MoveT, ...], EventT, ReasonT] = History(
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
        steps = [Step(step.move[-1], step.state) for step in self._attempt()]
        return History(self._line.start, self._apply, steps)

    @property
    def moves(self) -> tuple[MoveT, ...]:
        return tuple(move for step in self._attempt() for move in step.move)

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
        if not self.won:
            return 0
        if isinstance(self._rules, LenientRules) and not self._rules.is_scored(self.level):
            return 3
        return stars_for(self.cost, self.par)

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
        self._append((move,), state, self._encode_step((move,), state))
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
            self._append((), self._line.start, {"restart": True})

    def rewind(self, cursor: int) -> None:
        """Undo until only `cursor` steps of `history` are in effect."""
        for _ in range(len(self._attempt()) - cursor):
            self._line.undo()

    def hint(self) -> Generator[None, None, Hint[MoveT] | NoHint]:
        return self._rules.hint(self.level, self.history)

    def to_json(self) -> dict[str, Json]:
        rules = self._rules
        version = (
            rules.version_of(self.level) if isinstance(rules, VersionedRules) else rules.version
        )
        first = max(0, self._line.cursor - MAX_SAVED_STEPS)
        steps = self._saved_steps[first : first + MAX_SAVED_STEPS]
        if first:
            moves = [move for step in self._attempt_up_to(first + 1) for move in step.move]
            steps[0] = {**steps[0], "earlier": [rules.encode_move(move) for move in moves[:-1]]}
        return {
            "rules": version,
            "level": self._saved_level,
            "cursor": self._line.cursor - first,
            "steps": steps,
        }

    @staticmethod
    def from_json(
        rules: PuzzleRules[LevelT, StateT, MoveT, EventT, ReasonT], data: Json
    ) -> "Puzzle[LevelT, StateT, MoveT, EventT, ReasonT]":
        """Rebuild a saved puzzle. It goes on under the version of the rules that it began with.

        Rules that do not keep their older versions play the saved moves again instead.
        """
        saved = Field(data, "the saved puzzle")
        version = saved.member("rules").integer(1, _LAST_VERSION)
        if version > rules.version:
            raise ValueError(f"the puzzle is newer than version {rules.version} of the rules")
        steps = saved.member("steps").items(0, MAX_SAVED_STEPS)
        cursor = saved.member("cursor").integer(0, len(steps))
        level = rules.decode_level(saved.member("level").value)
        states_hold = version == rules.version
        if steps and isinstance(rules, VersionedRules):
            level = rules.with_version(level, version)
            states_hold = True
        puzzle = Puzzle(rules, level)
        for step in steps:
            if "restart" in step.as_dict():
                puzzle._append((), puzzle._line.start, step.as_dict())
            elif states_hold:
                state = rules.decode_state(level, step.member("state").value)
                puzzle._append(puzzle._decode_moves(step), state, step.as_dict())
            elif not puzzle._replay(puzzle._decode_moves(step)):
                break
        while puzzle._line.cursor > cursor:
            puzzle.undo()
        return puzzle

    def _decode_moves(self, step: Field) -> tuple[MoveT, ...]:
        moves = [*step.member("earlier", []).items(), step.member("move")]
        return tuple(self._rules.decode_move(self.level, move.value) for move in moves)

    def _replay(self, moves: tuple[MoveT, ...]) -> bool:
        """Add the moves as one step, unless the rules now refuse one of them."""
        state = self.state
        for move in moves:
            result = self._apply(state, move)
            if isinstance(result, Refusal):
                return False
            state = result.state
        self._append(moves, state, self._encode_step(moves, state))
        return True

    def _encode_step(self, moves: tuple[MoveT, ...], state: StateT) -> dict[str, Json]:
        *earlier, last = [self._rules.encode_move(move) for move in moves]
        step = {"move": last, "state": self._rules.encode_state(state)}
        return {**step, "earlier": earlier} if earlier else step

    def _append(self, moves: tuple[MoveT, ...], state: StateT, saved: Json) -> None:
        self._saved_steps[self._line.cursor :] = [saved]
        self._line.record(moves, state)

    def _attempt(self) -> list[Step[StateT, tuple[MoveT, ...]]]:
        return self._attempt_up_to(self._line.cursor)

    def _attempt_up_to(self, cursor: int) -> list[Step[StateT, tuple[MoveT, ...]]]:
        """The steps since the last restart before this cursor."""
        latest_first = reversed(self._line.steps[:cursor])
        return list(takewhile(lambda step: step.move, latest_first))[::-1]
