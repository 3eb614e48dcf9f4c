"""Wood Bolts as the shared level flow sees it."""

from collections.abc import Generator, Sequence

from scripts.rules.history import History
from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.puzzle.rules import Hint, Json, NoHint
from scripts.rules.wood_bolts import codec, generator
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.hints import Adviser
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.motion import Motion
from scripts.rules.wood_bolts.solver import Unsolved
from scripts.rules.wood_bolts.state import RULES_VERSION, Move, Reason, State


class WoodBoltsRules:
    version = RULES_VERSION
    generator_version = generator.GENERATOR_VERSION

    def __init__(self) -> None:
        self._latest: tuple[Board, Adviser] | None = None

    def board(self, level: Level) -> Board:
        """The level's board. That of the latest level is kept, with its caches."""
        return self._tools(level)[0]

    def start(self, level: Level) -> State:
        return self.board(level).start

    def apply(
        self, level: Level, state: State, move: Move
    ) -> Outcome[State, Motion] | Refusal[Reason]:
        return self.board(level).apply(state, move)

    def simulate(self, level: Level, state: State, move: Move) -> Motion | Refusal[Reason]:
        board = self.board(level)
        reason = board.refusal(state, move)
        return board.motion(state, move) if reason is None else Refusal(reason)

    def is_won(self, level: Level, state: State) -> bool:
        return state.won

    def par(self, level: Level) -> int:
        return level.par

    def cost(self, level: Level, moves: Sequence[Move]) -> int:
        return len(moves)

    def generate(self, seed: int, difficulty: int, version: int) -> Generator[None, None, Level]:
        if version != generator.GENERATOR_VERSION:
            raise ValueError(f"Wood Bolts has no generator of version {version}")
        return generator.generate(seed, difficulty)

    def hint(
        self, level: Level, history: History[State, Move, Motion, Reason]
    ) -> Generator[None, None, Hint[Move] | NoHint]:
        adviser = self._tools(level)[1]
        states = [history.start, *(step.state for step in history.steps[: history.cursor])]
        if states[-1].won:
            return NoHint(lost=False)
        advice = yield from adviser.advise(states[-1])
        if isinstance(advice, Unsolved):
            return NoHint(advice.exhausted, adviser.last_solvable(states))
        return Hint(advice)

    def encode_level(self, level: Level) -> Json:
        return codec.encode_level(level)

    def decode_level(self, data: Json) -> Level:
        return codec.decode_level(data)

    def encode_move(self, move: Move) -> Json:
        return [move.source, move.target]

    def decode_move(self, level: Level, data: Json) -> Move:
        return codec.decode_move(level, data)

    def encode_state(self, state: State) -> Json:
        return codec.encode_state(state)

    def decode_state(self, level: Level, data: Json) -> State:
        return codec.decode_state(level, data)

    def _tools(self, level: Level) -> tuple[Board, Adviser]:
        if self._latest is None or self._latest[0].level is not level:
            board = Board(level)
            self._latest = board, Adviser(board)
        return self._latest
