"""Wood Bolts as the shared level flow sees it."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from datetime import date

from scripts.rules.history import History
from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.puzzle.rules import Hint, Json, NoHint
from scripts.rules.puzzle.versions import daily_generator
from scripts.rules.wood_bolts import codec, generator
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.hints import HintFinder
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.motion import Motion
from scripts.rules.wood_bolts.solver import Unsolved
from scripts.rules.wood_bolts.state import RULES_VERSION, Move, Reason, State


class WoodBoltsRules:
    version = RULES_VERSION
    generator_version = generator.GENERATOR_VERSION

    def __init__(self) -> None:
        self._latest: tuple[Board, HintFinder] | None = None

    def board(self, level: Level) -> Board:
        """The level's board. That of the latest level is kept, with its caches."""
        return self._board_and_finder(level)[0]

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
        return generator.generate(seed, difficulty, version)

    def daily_generator(self, day: date) -> int:
        return daily_generator(generator.GENERATORS, day)

    def version_of(self, level: Level) -> int:
        return self.board(level).rules_version

    def with_version(self, level: Level, version: int) -> Level:
        return replace(level, rules_version=version)

    def hint(
        self, level: Level, history: History[State, Move, Motion, Reason]
    ) -> Generator[None, None, Hint[Move] | NoHint]:
        finder = self._board_and_finder(level)[1]
        states = [history.start, *(step.state for step in history.steps[: history.cursor])]
        if states[-1].won:
            return NoHint(lost=False)
        advice = yield from finder.advise(states[-1])
        if states[-1].lost:
            # One undo may well be enough, so the position before the fall gets a search too.
            yield from finder.advise([state for state in states if not state.lost][-1])
        if isinstance(advice, Unsolved):
            return NoHint(advice.exhausted, finder.last_solvable(states))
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

    def _board_and_finder(self, level: Level) -> tuple[Board, HintFinder]:
        if self._latest is None or self._latest[0].level is not level:
            board = Board(level)
            self._latest = board, HintFinder(board)
        return self._latest
