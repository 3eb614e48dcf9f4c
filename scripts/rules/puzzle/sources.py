"""Where a puzzle's level comes from, and which puzzle follows it."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from scripts.rules.phrase import Phrase
from scripts.rules.puzzle.chapters import Campaign, Chapter
from scripts.rules.puzzle.code import Code
from scripts.rules.puzzle.pay import Tariff
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.rules.puzzle.rules import LevelT, PuzzleRules
from scripts.rules.puzzle.titles import puzzle_title

LevelT_co = TypeVar("LevelT_co", covariant=True)


class NewerCodeError(ValueError):
    """The code names a generator that only a later release has."""


class LevelSource(Protocol[LevelT_co]):
    """One puzzle, before it is loaded. Sources that are equal yield the same level."""

    @property
    def puzzle_id(self) -> PuzzleId | None:
        """Its name in the profile. A puzzle without one is not saved, and pays nothing."""

    @property
    def code(self) -> Code | None:
        """Its share code, if a generator makes it."""

    @property
    def is_detour(self) -> bool:
        """Whether a win leads back to where the player was, and not on to a similar puzzle."""

    def title(self, today: date) -> Phrase: ...

    def load(self) -> Generator[None, None, LevelT_co]:
        """The level, as a job. Raises ValueError, with the cause, if it cannot be had."""

    def following(self, record: Record) -> "LevelSource[LevelT_co]": ...


@dataclass(frozen=True, slots=True, eq=False)
class LevelLibrary(Generic[LevelT]):
    """All the puzzles of one game: its campaign, and whatever its generator makes."""

    rules: PuzzleRules[LevelT, Any, Any, Any, Any]
    read_level: Callable[[int], LevelT]  # Takes a campaign level's number, from 1.
    campaign_length: int
    code_number: int
    chapters: tuple[Chapter, ...] = ()
    tariff: Tariff | None = None

    def campaign(self, record: Record) -> Campaign:
        return record.campaign(self.campaign_length, self.chapters)

    def chapter_of(self, source: LevelSource[LevelT], record: Record) -> Chapter:
        """A campaign level's chapter. Any other level gets one by its seed."""
        campaign = self.campaign(record)
        if isinstance(source, CampaignSource):
            return campaign.chapter_of(source.puzzle_id.number)
        seed = source.code.seed if source.code else 0
        return campaign.chapters[seed % len(campaign.chapters)]

    def source(self, puzzle_id: PuzzleId, record: Record) -> LevelSource[LevelT]:
        code = record.code_of(puzzle_id, self.code_number, self.rules)
        return (
            CampaignSource(self, puzzle_id)
            if code is None
            else GeneratedSource(self, puzzle_id, code)
        )

    def to_continue(self, record: Record) -> LevelSource[LevelT]:
        return self.source(record.to_continue(self.campaign_length, self.chapters), record)


MakeSource: TypeAlias = Callable[[LevelLibrary[Any]], LevelSource[Any]]
"""How a level from elsewhere is handed to a game whose library does not exist yet."""


@dataclass(frozen=True)
class _LibrarySource(Generic[LevelT]):
    library: LevelLibrary[LevelT]
    puzzle_id: PuzzleId

    @property
    def is_detour(self) -> bool:
        return self.puzzle_id.mode in (Mode.DAILY, Mode.CODE)

    def title(self, today: date) -> Phrase:
        return puzzle_title(self.puzzle_id, today)

    def following(self, record: Record) -> LevelSource[LevelT]:
        library = self.library
        puzzle_id = record.after(self.puzzle_id, library.campaign_length, library.chapters)
        return library.source(puzzle_id, record)


@dataclass(frozen=True)
class CampaignSource(_LibrarySource[LevelT]):
    """A level that is shipped as a file."""

    @property
    def code(self) -> None:
        return None

    def load(self) -> Generator[None, None, LevelT]:
        yield from ()  # Reading the file takes no longer than one slice.
        return self.library.read_level(self.puzzle_id.number)


@dataclass(frozen=True)
class GeneratedSource(_LibrarySource[LevelT]):
    """A daily puzzle, an endless level or a friend's code. A code says all about each of them."""

    code: Code

    def load(self) -> Generator[None, None, LevelT]:
        code, rules = self.code, self.library.rules
        if not 1 <= code.version <= rules.generator_version:
            raise NewerCodeError(f"{code} needs version {code.version} of the generator")
        return (yield from rules.generate(code.seed, code.difficulty, code.version))
