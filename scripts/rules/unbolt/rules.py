"""Unbolt, as the shared level flow sees it."""

from collections.abc import Sequence
from typing import Never, TypeAlias

from scripts.rules.history import History
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.puzzle.rules import Hint, Json, NoHint
from scripts.rules.unbolt import codec, generator, play
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.play import Reason, State, Unscrew
from scripts.rules.unbolt.solver import Work, best_move

UnboltPuzzle: TypeAlias = Puzzle[Level, State, Unscrew, Never, Reason]


class UnboltRules:
    version = 1
    generator_version = generator.VERSION

    apply = staticmethod(play.apply)
    is_won = staticmethod(play.is_won)
    generate = staticmethod(generator.generate)
    encode_level = staticmethod(codec.encode_level)
    decode_level = staticmethod(codec.decode_level)
    decode_move = staticmethod(codec.decode_move)
    decode_state = staticmethod(codec.decode_state)

    def start(self, level: Level) -> State:
        return State()

    def par(self, level: Level) -> int:
        return level.par

    def cost(self, level: Level, moves: Sequence[Unscrew]) -> int:
        return play.tool_changes(moves)

    def hint(
        self, level: Level, history: History[State, Unscrew, Never, Reason]
    ) -> Work[Hint[Unscrew] | NoHint]:
        move = yield from best_move(level, history.state)
        return Hint(move) if move else NoHint(lost=False)

    def encode_move(self, move: Unscrew) -> Json:
        return move.bolt

    def encode_state(self, state: State) -> Json:
        return list(state.removed)
