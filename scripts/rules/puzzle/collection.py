"""What a puzzle game gives the home."""

from collections.abc import Sequence

from scripts.rules.collection import Achievement, Collection, Shelf, Trophy
from scripts.rules.phrase import Phrase
from scripts.rules.puzzle.chapters import Campaign, Chapter
from scripts.rules.puzzle.puzzle_id import Mode
from scripts.rules.puzzle.record import Record
from scripts.rules.text import translatable as _


def collect_puzzle(
    record: Record, title: str, length: int, chapters: Sequence[Chapter]
) -> Collection:
    campaign = record.campaign(length, chapters)
    shelves = tuple(_shelf(record.name, campaign, chapter) for chapter in campaign.chapters)
    dailies = record.stars_of_mode(Mode.DAILY)
    unaided = record.unaided_wins
    deeds = {
        "wins": campaign.wins + len(dailies) + record.endless_count,
        "stars": sum(campaign.stars) + sum(dailies.values()),
        "unaided": unaided,
        "dailies": len(dailies),
        "endless": record.endless_count,
    }
    furthest = record.endless_wins
    begun = sum(bool(shelf.trophies) for shelf in shelves)
    finished = sum(shelf.is_full for shelf in shelves)
    perfect = list(campaign.stars).count(3)
    rows = (
        ("🔩", _("A good start"), _("Win a level of {game}"), campaign.wins, 1),
        ("🧭", _("Explorer"), _("Win in every chapter of {game}"), begun, len(shelves)),
        ("📖", _("Page turner"), _("Finish a chapter of {game}"), finished, 1),
        ("⭐", _("Neat work"), _("Get three stars in {count} levels of {game}"), perfect, 20),
        ("🐾", _("All by myself"), _("Win {count} puzzles of {game} without a hint"), unaided, 25),
        ("📅", _("Regular"), _("Win {count} daily puzzles of {game}"), len(dailies), 7),
        ("🎢", _("And on and on"), _("Win endless level {count} of {game}"), furthest, 30),
        ("🏆", _("The whole story"), _("Win every level of {game}"), campaign.wins, length),
        ("👑", _("Perfectionist"), _("Get every star in {game}"), sum(campaign.stars), 3 * length),
    )
    achievements = tuple(
        Achievement(
            icon, name, Phrase(clue, {"game": Phrase(title), "count": needed}), count, needed
        )
        for icon, name, clue, count, needed in rows
    )
    return Collection(shelves, achievements=achievements, deeds=deeds)


def _shelf(section: str, campaign: Campaign, chapter: Chapter) -> Shelf:
    levels = campaign.levels_of(chapter)
    trophies = tuple(
        Trophy(level, Phrase(_("Level {number}"), {"number": level}), place)
        for place, level in enumerate(levels)
        if campaign.is_won(level)
    )
    return Shelf(f"{section}_{chapter.setting}", chapter.title, len(levels), trophies)
