"""Names one puzzle of a game: a campaign level, an endless level, a day's puzzle or a code."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

from scripts.rules.prng import Prng
from scripts.rules.puzzle.code import SEEDS, Code, parse_code

LAST_NUMBER = 1 << 30

_WEEKDAY_DIFFICULTY = (2, 3, 3, 4, 4, 5, 5)
_ENDLESS_LEVELS_PER_STEP = 3


class Mode(StrEnum):
    CAMPAIGN = auto()
    ENDLESS = auto()
    DAILY = auto()
    CODE = auto()


@dataclass(frozen=True, slots=True)
class Choice:
    mode: Mode
    number: int  # A level from 1, a date's ordinal, or a code's number.

    @staticmethod
    def daily(day: date) -> "Choice":
        return Choice(Mode.DAILY, day.toordinal())

    @property
    def day(self) -> date:
        return date.fromordinal(self.number)

    def code(self, game: int, version: int) -> Code | None:
        """What generates this puzzle. Campaign levels are data, and have no code."""
        match self.mode:
            case Mode.CAMPAIGN:
                return None
            case Mode.CODE:
                return Code.from_number(self.number)
            case Mode.DAILY:
                difficulty, stream = _WEEKDAY_DIFFICULTY[self.day.weekday()], 1
            case Mode.ENDLESS:
                difficulty, stream = min(7, 1 + (self.number - 1) // _ENDLESS_LEVELS_PER_STEP), 2
        seed = Prng(stream << 48 | game << 40 | self.number).below(SEEDS)
        return Code(game, version, difficulty, seed)

    def __str__(self) -> str:
        match self.mode:
            case Mode.DAILY:
                return f"{self.mode} {self.day.isoformat()}"
            case Mode.CODE:
                return f"{self.mode} {Code.from_number(self.number)}"
        return f"{self.mode} {self.number}"

    @staticmethod
    def parse(text: str) -> "Choice":
        name, _, rest = text.strip().lower().partition(" ")
        mode = Mode(name)
        if mode is Mode.DAILY:
            return Choice.daily(date.fromisoformat(rest))
        if mode is Mode.CODE and isinstance(code := parse_code(rest), Code):
            return Choice(mode, code.number)
        if mode is Mode.CODE or not 0 < int(rest) <= LAST_NUMBER:
            raise ValueError(f"{text[:30]!r} names no puzzle")
        return Choice(mode, int(rest))
