"""One puzzle in play, from its first move to its reward. Scenes only show it."""

from collections.abc import Callable, Generator
from enum import StrEnum, auto
from functools import partial
from typing import Any, Generic

from scripts.rules.history import Step
from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.puzzle.guest import GuestSource
from scripts.rules.puzzle.puzzle import Puzzle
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
from scripts.rules.puzzle.running_move import RunningMove, SimulatingRules
from scripts.rules.puzzle.slot import Slot
from scripts.rules.puzzle.sources import LevelSource
from scripts.rules.puzzle.victory import Victory, note_victory


class Change(StrEnum):
    """What a session has just done."""

    MOVE = auto()
    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    REWIND = auto()
    SEARCH = auto()  # A search for a hint has begun.
    ADVICE = auto()  # The search has answered, or its answer no longer holds.


class PuzzleSession(Generic[LevelT, StateT, MoveT, EventT, ReasonT]):
    """Every change of the position goes through here, and is saved before it is announced."""

    def __init__(
        self,
        rules: PuzzleRules[LevelT, StateT, MoveT, EventT, ReasonT],
        puzzle: Puzzle[LevelT, StateT, MoveT, EventT, ReasonT],
        slot: Slot,
    ) -> None:
        """Begin with a new puzzle or a resumed one. If that is already won, it is a victory."""
        self.puzzle = puzzle
        self.slot = slot
        self.on_change: Callable[[Change], None] = lambda _: None
        self.advice: Hint[MoveT] | NoHint | None = None
        self.hints_used = slot.saved_hints  # Only playing again after a win clears it.
        self.victory: Victory | None = None
        self._rules = rules
        self._search: Generator[None, None, Hint[MoveT] | NoHint] | None = None
        self._running: RunningMove[Any] | None = None
        self._discarded: tuple[Step[StateT, MoveT], ...] = ()
        # A view may also call `puzzle.play` itself, as the first release told it to.
        puzzle.on_move = self._on_moved
        slot.note_opened()
        if puzzle.won:
            self._save()

    @property
    def source(self) -> LevelSource[LevelT]:
        return self.slot.source

    @property
    def following(self) -> LevelSource[LevelT]:
        return self.source.following(self.slot.record)

    @property
    def par_text(self) -> str:
        source = self.source
        is_unknown = isinstance(source, GuestSource) and not source.is_proved
        return "?" if is_unknown else str(self.puzzle.par)

    @property
    def is_moving(self) -> bool:
        return self._running is not None and not self._running.is_settled

    @property
    def is_searching(self) -> bool:
        return self._search is not None

    @property
    def can_bring_back(self) -> bool:
        """Whether a restart has just cleared an unfinished attempt. A move ends the offer."""
        return bool(self._discarded)

    def play(self, move: MoveT) -> Outcome[StateT, EventT] | Refusal[ReasonT]:
        self.settle()
        return self.puzzle.play(move)

    def begin(self, move: MoveT) -> RunningMove[Any] | Refusal[ReasonT]:
        """Like `play`, but the move counts only once it has settled. Any command settles it."""
        if not isinstance(self._rules, SimulatingRules):
            raise TypeError(f"{type(self._rules).__name__} has no `simulate`, so use `play`")
        self.settle()
        simulation = self._rules.simulate(self.puzzle.level, self.puzzle.state, move)
        if isinstance(simulation, Refusal):
            return simulation
        self.drop_advice()
        self._running = RunningMove(simulation, partial(self.puzzle.record, move))
        return self._running

    def settle(self) -> None:
        if self._running is not None:
            self._running.settle()

    def undo(self) -> None:
        self.settle()
        if self.puzzle.can_undo:
            self._jump(Change.UNDO, self.puzzle.undo)

    def redo(self) -> None:
        self.settle()
        if self.puzzle.can_redo:
            self._jump(Change.REDO, self.puzzle.redo)

    def restart(self, undoable: bool) -> None:
        self.settle()
        if self.puzzle.won:
            self.hints_used = 0
        elif not undoable and self.puzzle.moves:
            self._discarded = self.puzzle.history.steps
        self._jump(Change.RESTART, partial(self.puzzle.restart, undoable))

    def bring_back(self) -> None:
        """Restore the attempt that the last restart cleared."""
        self.settle()
        if self.can_bring_back:
            self._jump(Change.REDO, self._replay_discarded)

    def rewind(self) -> None:
        """After a search that found no hint, go back to the last position known to be solvable."""
        if isinstance(self.advice, NoHint):
            self._jump(Change.REWIND, partial(self.puzzle.rewind, self.advice.rewind_to or 0))

    def search_hint(self) -> Generator[None, None, None] | None:
        """Begin a search, unless one is on or needless. The caller runs the job that it returns."""
        self.settle()
        if self.puzzle.won or self.is_searching:
            return None
        self._search = search = self.puzzle.hint()
        self.on_change(Change.SEARCH)
        return self._await_advice(search)

    def drop_advice(self) -> None:
        if self._search is not None:
            self._search.close()
        elif self.advice is None:
            return
        self._search = self.advice = None
        self.on_change(Change.ADVICE)

    def close(self) -> None:
        """Save a move that is still running, and announce nothing more."""
        self.on_change = lambda _: None
        self.settle()
        self.drop_advice()
        self.puzzle.on_move = None

    def _await_advice(
        self, search: Generator[None, None, Hint[MoveT] | NoHint | None]
    ) -> Generator[None, None, None]:
        """A search that has been closed gives None."""
        advice = yield from search
        if search is not self._search:
            return  # The position changed while it ran.
        if isinstance(advice, Hint) and self.advice is None:
            self.hints_used += 1
            self._save()
        self._search = None
        self.advice = advice
        self.on_change(Change.ADVICE)

    def _replay_discarded(self) -> None:
        self.puzzle.on_move = None
        for step in self._discarded:
            self.puzzle.record(step.move, step.state)
        self.puzzle.on_move = self._on_moved
        self._discarded = ()

    def _jump(self, change: Change, go: Callable[[], None]) -> None:
        self.drop_advice()
        go()
        self._save()
        self.on_change(change)

    def _on_moved(self) -> None:
        self._discarded = ()
        self.drop_advice()
        self._save()
        self.on_change(Change.MOVE)

    def _save(self) -> None:
        if self.puzzle.won:
            stars = self.puzzle.stars
            source = self.source
            if isinstance(source, GuestSource):
                source.note_win(self.puzzle.moves, self.puzzle.cost)
                stars = stars if source.is_proved else 3
            self.victory = note_victory(self.slot, stars, unaided=not self.hints_used)
        else:
            self.victory = None
            hints = {"hints": self.hints_used} if self.hints_used else {}
            self.slot.save({**self.puzzle.to_json(), **hints})
