"""Names one puzzle of a game: a campaign level, an endless level, a day's puzzle or a code."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

from scripts.rules.prng import Prng
from scripts.rules.puzzle.code import SEEDS, Code, parse_code

LAST_NUMBER = 1 << 30

_WEEKDAY_DIFFICULTY = (2, 3, 3, 4, 4, 5, 5)
_HARDEST = 7
# From generator 2 on, the seed's top three bits add as many steps again to the hardest difficulty.
_SEEDS_PER_EXTRA_STEP = SEEDS // 8


class Mode(StrEnum):
    CAMPAIGN = auto()
    ENDLESS = auto()
    DAILY = auto()
    CODE = auto()


@dataclass(frozen=True, slots=True)
class PuzzleId:
    mode: Mode
    number: int  # A level from 1, a date's ordinal, or a code's number.

    @staticmethod
    def daily(day: date) -> "PuzzleId":
        return PuzzleId(Mode.DAILY, day.toordinal())

    @property
    def day(self) -> date:
        return date.fromordinal(self.number)

    def code(self, game: int, version: int) -> Code | None:
        """This puzzle's code under one generator. `Record.code_of` knows which one applies.

        Campaign levels are data, and have no code.
        """
        match self.mode:
            case Mode.CAMPAIGN:
                return None
            case Mode.CODE:
                return Code.from_number(self.number)
            case Mode.DAILY:
                difficulty = _WEEKDAY_DIFFICULTY[self.day.weekday()]
                return Code(game, version, difficulty, self._seed(game, mode_salt=1))
            case Mode.ENDLESS:
                return self._endless_code(game, version)

    def _endless_code(self, game: int, version: int) -> Code:
        seed = self._seed(game, mode_salt=2)
        step = 1 + (self.number - 1) // (3 if version == 1 else 4)
        if version > 1 and step >= _HARDEST:
            extra_steps = min(step - _HARDEST, _HARDEST)
            seed = extra_steps * _SEEDS_PER_EXTRA_STEP + seed % _SEEDS_PER_EXTRA_STEP
        return Code(game, version, min(step, _HARDEST), seed)

    def _seed(self, game: int, mode_salt: int) -> int:
        return Prng(mode_salt << 48 | game << 40 | self.number).below(SEEDS)

    def __str__(self) -> str:
        match self.mode:
            case Mode.DAILY:
                return f"{self.mode} {self.day.isoformat()}"
            case Mode.CODE:
                return f"{self.mode} {Code.from_number(self.number)}"
        return f"{self.mode} {self.number}"

    @staticmethod
    def parse(text: str) -> "PuzzleId":
        name, _, rest = text.strip().lower().partition(" ")
        mode = Mode(name)
        if mode is Mode.DAILY:
            return PuzzleId.daily(date.fromisoformat(rest))
        if mode is Mode.CODE and isinstance(code := parse_code(rest), Code):
            return PuzzleId(mode, code.number)
        if mode is Mode.CODE or not 0 < int(rest) <= LAST_NUMBER:
            raise ValueError(f"{text[:30]!r} names no puzzle")
        return PuzzleId(mode, int(rest))
