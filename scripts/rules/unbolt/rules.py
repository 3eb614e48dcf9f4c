"""Unbolt, as the shared level flow sees it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Never, TypeAlias

from scripts.rules.history import History
from scripts.rules.jobs import Sliced
from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.puzzle.rules import Hint, Json, NoHint
from scripts.rules.puzzle.versions import daily_generator
from scripts.rules.unbolt import codec, generator, play
from scripts.rules.unbolt.level import RULES_VERSION, Level
from scripts.rules.unbolt.planner import TooIntricateError
from scripts.rules.unbolt.play import Reason, State, Unscrew
from scripts.rules.unbolt.solver import best_move

UnboltPuzzle: TypeAlias = Puzzle[Level, State, Unscrew, Never, Reason]


class UnboltRules:
    version = RULES_VERSION
    generator_version = generator.VERSION

    is_won = staticmethod(play.is_won)
    generate = staticmethod(generator.generate)
    encode_level = staticmethod(codec.encode_level)
    decode_level = staticmethod(codec.decode_level)
    decode_move = staticmethod(codec.decode_move)
    decode_state = staticmethod(codec.decode_state)

    @staticmethod
    def apply(level: Level, state: State, move: Unscrew) -> Outcome[State, Never] | Refusal[Reason]:
        return play.APPLY_BY_VERSION[level.rules_version](level, state, move)

    def daily_generator(self, day: date) -> int:
        return daily_generator(generator.GENERATORS, day)

    def version_of(self, level: Level) -> int:
        return level.rules_version

    def with_version(self, level: Level, version: int) -> Level:
        return replace(level, rules_version=version)

    def start(self, level: Level) -> State:
        return State()

    def par(self, level: Level) -> int:
        return level.par

    def is_scored(self, level: Level) -> bool:
        """Where nothing holds a bolt back, any order will do."""
        return level.has_obstacles

    def cost(self, level: Level, moves: Sequence[Unscrew]) -> int:
        return play.tool_changes(moves)

    def hint(
        self, level: Level, history: History[State, Unscrew, Never, Reason]
    ) -> Sliced[Hint[Unscrew] | NoHint]:
        try:
            if move := (yield from best_move(level, history.state)):
                return Hint(move)
            if play.is_won(level, history.state):
                return NoHint(lost=False)
            cursor = history.cursor - 1
            while cursor > 0 and not (yield from best_move(level, history.steps[cursor - 1].state)):
                cursor -= 1
        except TooIntricateError:
            return NoHint(lost=False)
        return NoHint(lost=True, rewind_to=max(cursor, 0))

    def encode_move(self, move: Unscrew) -> Json:
        return move.bolt

    def encode_state(self, state: State) -> Json:
        return list(state.removed)
