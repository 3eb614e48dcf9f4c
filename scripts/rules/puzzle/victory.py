"""What a win earns."""

from dataclasses import dataclass

from scripts.rules.puzzle.chapters import Chapter
from scripts.rules.puzzle.slot import Slot
from scripts.rules.puzzle.sources import CampaignSource, GeneratedSource


@dataclass(frozen=True, slots=True)
class Victory:
    stars: int
    coins: int  # Only what this win paid, which is nothing for stars that were already won.
    unaided: bool = False  # It took no hint.
    opened_chapter: Chapter | None = None
    ends_campaign: bool = False  # It is the last level, or the last that was unsolved.
    finished_chapter: Chapter | None = None  # This win was the last that it lacked.


def note_victory(slot: Slot, stars: int, unaided: bool) -> Victory:
    """Write a win to the profile, and say what it changed."""
    source = slot.source
    tariff = source.library.tariff if isinstance(source, CampaignSource | GeneratedSource) else None
    if not isinstance(source, CampaignSource):
        return Victory(stars, slot.note_win(stars, unaided, tariff), unaided)
    before = source.library.campaign(slot.record)
    coins = slot.note_win(stars, unaided, tariff)
    after = source.library.campaign(slot.record)
    level = source.puzzle_id.number
    elsewhere = (each for each in after.open_chapters() if each != after.chapter_of(level))
    opened = next((each for each in elsewhere if before.wins_missing(each)), None)
    ends = level == len(after.stars) or (after.is_complete and not before.is_complete)
    chapter = after.chapter_of(level)
    finishes = not before.is_won(level) and all(map(after.is_won, after.levels_of(chapter)))
    finished = chapter if finishes else None
    return Victory(stars, coins, unaided, None if ends else opened, ends, finished)
