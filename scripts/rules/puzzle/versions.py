"""How a game keeps what players have shared and saved when its generator or its rules change."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Generic, Protocol, TypeVar, runtime_checkable

_LevelT = TypeVar("_LevelT")


@dataclass(frozen=True, slots=True)
class GeneratorVersion(Generic[_LevelT]):
    """A row in a game's table of generators. Once it is released, it never changes."""

    generate: Callable[[int, int], Generator[None, None, _LevelT]]
    """It takes a seed and a difficulty."""
    first_daily: date
    """It makes the daily puzzles from this day on, which must lie after its release."""


def daily_generator(generators: Mapping[int, GeneratorVersion[_LevelT]], day: date) -> int:
    return max(version for version, row in generators.items() if row.first_daily <= day)


@runtime_checkable
class VersionedRules(Protocol[_LevelT]):
    """What `PuzzleRules` may offer in addition, so that older versions stay in use."""

    def daily_generator(self, day: date, /) -> int:
        """The version of the generator that makes this day's puzzle."""

    def version_of(self, level: _LevelT, /) -> int:
        """The version of the rules under which this level is played."""

    def with_version(self, level: _LevelT, version: int, /) -> _LevelT:
        """The same level, to be played under this version of the rules."""
