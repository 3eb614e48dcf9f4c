"""A puzzle game's section of the profile: stars, what has been paid, and the saved puzzles."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from scripts.rules.fields import Field
from scripts.rules.json_file import Json
from scripts.rules.profile.progress import Progress
from scripts.rules.puzzle.chapters import OPEN_LEVELS as OPEN_LEVELS
from scripts.rules.puzzle.chapters import WHOLE_CAMPAIGN, Campaign, Chapter
from scripts.rules.puzzle.code import Code
from scripts.rules.puzzle.pay import COINS_PER_ENDLESS_LEVEL as COINS_PER_ENDLESS_LEVEL
from scripts.rules.puzzle.pay import COINS_PER_STAR as COINS_PER_STAR
from scripts.rules.puzzle.pay import Tariff, back_pay, pay
from scripts.rules.puzzle.puzzle import MAX_SAVED_STEPS
from scripts.rules.puzzle.puzzle_id import LAST_NUMBER, Mode, PuzzleId
from scripts.rules.puzzle.rules import PuzzleRules
from scripts.rules.puzzle.versions import VersionedRules

# So many campaign wins move the start of endless play on by one level.
_WINS_PER_ENDLESS_LEVEL = 4
# So many unfinished puzzles of each mode are kept. Then the one played longest ago goes.
SAVES_PER_MODE = 8


@dataclass(frozen=True, slots=True)
class Record:
    """A view of the section. An entry that makes no sense counts as absent, and spoils no other."""

    progress: Progress
    name: str

    def stars(self, choice: PuzzleId) -> int:
        with suppress(ValueError):
            return Field(self._table("stars").get(str(choice))).integer(0, 3)
        return 0

    def campaign_stars(self, length: int) -> list[int]:
        table = self._table("stars")
        found = (table.get(f"{Mode.CAMPAIGN} {number + 1}") for number in range(length))
        return [int(stars) if stars in (1, 2, 3) else 0 for stars in found]

    def stars_of_mode(self, mode: Mode) -> dict[PuzzleId, int]:
        """The best result of each campaign level, or of each daily puzzle, that is won."""
        found = {}
        for name, stars in self._table("stars").items():
            if name.startswith(mode) and stars in (1, 2, 3):
                with suppress(ValueError):
                    found[PuzzleId.parse(name)] = int(stars)
        return found

    @property
    def unaided_wins(self) -> int:
        return len(self._table("unaided"))

    @property
    def endless_count(self) -> int:
        """How many endless levels are won. An older save, with no count, gives the highest."""
        with suppress(ValueError):
            return Field(self._section.get("endless_count")).integer(0, LAST_NUMBER)
        return self.endless_wins

    @property
    def endless_wins(self) -> int:
        """The number of the highest endless level that is won. A head start skips the first."""
        with suppress(ValueError):
            return Field(self._section.get("endless")).integer(0, LAST_NUMBER)
        return 0

    def campaign(self, length: int, chapters: Sequence[Chapter] = ()) -> Campaign:
        return Campaign(self.campaign_stars(length), chapters)

    def unsolved_open_levels(self, length: int) -> list[int]:
        """The first few unsolved levels, whatever their chapters."""
        return self.campaign(length).unsolved_open_levels(WHOLE_CAMPAIGN)

    def is_unaided(self, choice: PuzzleId) -> bool:
        """Whether it has ever been won without a hint."""
        return self._table("unaided").get(str(choice)) is True

    def next_endless(self, length: int) -> PuzzleId:
        """The half-played endless level, or else one that suits what the player has won."""
        for save in self._saves:
            with suppress(ValueError):
                saved = PuzzleId.parse(_name_of(save))
                if saved.mode is Mode.ENDLESS and saved.number > self.endless_wins:
                    return saved
        head_start = self.campaign(length).wins // _WINS_PER_ENDLESS_LEVEL
        return _endless_after(max(self.endless_wins, head_start))

    def saved(self, choice: PuzzleId) -> Json | None:
        """The unfinished puzzle of this name, if there is one."""
        return next((each for each in self._saves if _is_save_of(each, choice)), None)

    def code_of(
        self, choice: PuzzleId, game: int, rules: PuzzleRules[Any, Any, Any, Any, Any]
    ) -> Code | None:
        """The code that generates a puzzle, or None for a campaign level.

        A newer generator leaves alone past dailies and the endless levels that are half played.
        """
        version = rules.generator_version
        if choice.mode is Mode.DAILY and isinstance(rules, VersionedRules):
            version = rules.daily_generator(choice.day)
        if (saved := self.saved(choice)) is not None:
            with suppress(ValueError):
                version = Field(saved).member("generator", 1).integer(1, rules.generator_version)
        return choice.code(game, version)

    def to_continue(self, length: int, chapters: Sequence[Chapter] = ()) -> PuzzleId:
        """The puzzle that was last open, or after a win the one that follows it."""
        with suppress(ValueError):
            last = PuzzleId.parse(Field(self._section.get("playing")).text())
            if self._section.get("finished"):
                return self.after(last, length, chapters)
            if last.mode is not Mode.CAMPAIGN or last.number <= length:
                return last
        return self._first_unsolved(length)

    def level_to_continue(self, length: int, chapters: Sequence[Chapter] = ()) -> int | None:
        """The player's place in the campaign, even while another mode is being played."""
        for choice in (self.to_continue(length, chapters), self._first_unsolved(length)):
            if choice.mode is Mode.CAMPAIGN:
                return choice.number
        return None

    def after(self, choice: PuzzleId, length: int, chapters: Sequence[Chapter] = ()) -> PuzzleId:
        if choice.mode is Mode.ENDLESS:
            return _endless_after(max(choice.number, self.endless_wins))
        campaign = self.campaign(length, chapters)
        if choice.mode is Mode.CAMPAIGN and (level := campaign.level_after(choice.number)):
            return PuzzleId(Mode.CAMPAIGN, level)
        return self._first_unsolved(length)

    def opened(self, choice: PuzzleId) -> Progress:
        """A mere look at a daily or a code does not take the player's place in the levels."""
        if choice.mode in (Mode.DAILY, Mode.CODE) and self.saved(choice) is None:
            return self.progress
        return self._with_entries(playing=str(choice), finished=False)

    def played(
        self, choice: PuzzleId, puzzle: Mapping[str, Json], code: Code | None = None
    ) -> Progress:
        """Save an unfinished puzzle, with the code that generated it. A blank one is not kept."""
        others = self._saves_except(choice)
        if puzzle.get("steps") == []:
            return Record(self._with_entries(saved=others), self.name).opened(choice)
        save = {"name": str(choice), **puzzle}
        if code is not None:
            save["generator"] = code.version
        return self._with_entries(
            playing=str(choice), finished=False, saved=_within_slots([save, *others])
        )

    def won(
        self, choice: PuzzleId, stars: int, unaided: bool = False, tariff: Tariff | None = None
    ) -> Progress:
        """Note a win, and pay for whatever in it is new."""
        saved = self._saves_except(choice)
        changes: dict[str, Json] = {"playing": str(choice), "finished": True, "saved": saved}
        coins = 0
        if choice.mode is Mode.ENDLESS and choice.number > self.endless_wins:
            changes["endless"] = choice.number
            changes["endless_count"] = min(self.endless_count + 1, LAST_NUMBER)
            coins = pay(tariff, choice, stars)
        elif choice.mode in (Mode.CAMPAIGN, Mode.DAILY) and stars > self.stars(choice):
            changes["stars"] = {**self._table("stars"), str(choice): stars}
            coins = pay(tariff, choice, stars) - pay(tariff, choice, self.stars(choice))
        if unaided and choice.mode in (Mode.CAMPAIGN, Mode.DAILY):
            changes["unaided"] = {**self._table("unaided"), str(choice): True}
        record = self if tariff is None else Record(self.repriced(tariff), self.name)
        return record._with_entries(**changes).earn(coins)

    def repriced(self, tariff: Tariff) -> Progress:
        """Pay the difference for the wins that were paid at the flat rates. It happens once."""
        if self._section.get("repriced") is True:
            return self.progress
        stars = self.stars_of_mode(Mode.CAMPAIGN) | self.stars_of_mode(Mode.DAILY)
        return self._with_entries(repriced=True).earn(back_pay(tariff, stars, self.endless_wins))

    @property
    def _section(self) -> Mapping[str, Json]:
        return self.progress.section(self.name)

    @property
    def _saves(self) -> list[Json]:
        """The latest comes first."""
        saves = self._section.get("saved")
        listed = saves if isinstance(saves, list) else []
        return [Field(each).as_dict() for each in listed if isinstance(each, Mapping)]

    def _saves_except(self, choice: PuzzleId) -> list[Json]:
        return [each for each in self._saves if not _is_save_of(each, choice)]

    def _table(self, key: str) -> dict[str, Json]:
        with suppress(ValueError):
            return Field(self._section.get(key)).as_dict()
        return {}

    def _first_unsolved(self, length: int) -> PuzzleId:
        if levels := self.unsolved_open_levels(length):
            return PuzzleId(Mode.CAMPAIGN, levels[0])
        return self.next_endless(length)

    def _with_entries(self, **changes: Json) -> Progress:
        return self.progress.with_section(self.name, {**self._section, **changes})


def _name_of(save: Json) -> str:
    return str(save.get("name")).lower()


def _is_save_of(save: Json, choice: PuzzleId) -> bool:
    return _name_of(save) == str(choice).lower()


def _has_move(save: Json) -> bool:
    """False for a board that stands at its start, though undo or redo may bring moves back."""
    try:
        cursor = Field(save).member("cursor").integer(0, MAX_SAVED_STEPS)
        return cursor > 0 and "restart" not in save["steps"][cursor - 1]
    except (ValueError, LookupError, TypeError):
        return True


def _within_slots(saves: list[Json]) -> list[Json]:
    """The latest of each mode. Boards at their start are counted apart, to displace no other."""
    counts: Counter[tuple[str, bool]] = Counter()
    kept = []
    for save in saves:
        kind = (_name_of(save).partition(" ")[0], _has_move(save))
        counts[kind] += 1
        if counts[kind] <= SAVES_PER_MODE:
            kept.append(save)
    return kept


def _endless_after(number: int) -> PuzzleId:
    return PuzzleId(Mode.ENDLESS, min(number + 1, LAST_NUMBER))
