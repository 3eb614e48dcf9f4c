"""What a puzzle pays. tests/rules/economy checks it against the time that each level takes."""

from collections.abc import Mapping
from dataclasses import dataclass

from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId

COINS_PER_STAR = 3
COINS_PER_ENDLESS_LEVEL = 1

_LAST_RISE = 25  # No endless level pays more than this one.


@dataclass(frozen=True, slots=True, eq=False)
class Tariff:
    """The coins for a win with three stars. Each star that is missed takes a sixth off."""

    levels: Mapping[int, int]  # By level, from level 1. Those between are interpolated.
    difficulties: tuple[int, ...]  # By a generated puzzle's difficulty, from 0 to 7.

    def worth(self, puzzle: PuzzleId) -> int:
        if (code := puzzle.code(game=0, version=2)) is not None:
            return self.difficulties[code.difficulty]
        before = max(level for level in self.levels if level <= puzzle.number)
        after = min((level for level in self.levels if level > before), default=None)
        if after is None:
            return self.levels[before]
        rise = self.levels[after] - self.levels[before]
        return self.levels[before] + rise * (puzzle.number - before) // (after - before)


def pay(tariff: Tariff | None, puzzle: PuzzleId, stars: int) -> int:
    """All that a puzzle has paid once these stars are won. No tariff means the flat rates."""
    if not stars or puzzle.mode is Mode.CODE:
        return 0
    if puzzle.mode is Mode.ENDLESS:
        return COINS_PER_ENDLESS_LEVEL if tariff is None else tariff.worth(puzzle)
    return COINS_PER_STAR * stars if tariff is None else tariff.worth(puzzle) * (3 + stars) // 6


def back_pay(tariff: Tariff, stars: Mapping[PuzzleId, int], endless_wins: int) -> int:
    """What these wins pay under the tariff, less what they paid at the flat rates."""

    def difference(puzzle: PuzzleId, count: int) -> int:
        return pay(tariff, puzzle, count) - pay(None, puzzle, count)

    def endless(number: int) -> int:
        return difference(PuzzleId(Mode.ENDLESS, number), 3)

    rising = sum(endless(number + 1) for number in range(min(endless_wins, _LAST_RISE)))
    level = max(0, endless_wins - _LAST_RISE) * endless(_LAST_RISE)
    return rising + level + sum(difference(puzzle, count) for puzzle, count in stars.items())
