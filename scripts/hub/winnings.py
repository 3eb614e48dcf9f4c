"""What the games have given the home. Many parts ask, so the last answer is kept."""

from scripts.app.catalogue import GAMES
from scripts.rules.collection import Achievement, Collection
from scripts.rules.home import achievements, saving, visitors
from scripts.rules.home.exhibits import combine
from scripts.rules.profile.progress import Progress

_HOME_SECTIONS = (achievements.SECTION, saving.SECTION, visitors.SECTION)

_Answer = tuple[tuple[Collection, ...], Collection]
_last: tuple[object, _Answer] = None, ((), Collection())
_last_listed: tuple[object, list[Achievement]] = None, []


def collect_each(progress: Progress) -> tuple[Collection, ...]:
    """One collection for each game."""
    return _collect(progress)[0]


def collect_all(progress: Progress) -> Collection:
    """It stays the same object for as long as nothing is won."""
    return _collect(progress)[1]


def list_achievements(progress: Progress) -> list[Achievement]:
    global _last_listed
    if _last_listed[0] is not progress:
        _last_listed = progress, achievements.list_all(progress, collect_each(progress))
    return _last_listed[1]


def count_deeds(progress: Progress) -> visitors.Deeds:
    return {game.name: each.deeds for game, each in zip(GAMES, collect_each(progress), strict=True)}


def _collect(progress: Progress) -> _Answer:
    global _last
    sections = {name: one for name, one in progress.sections.items() if name not in _HOME_SECTIONS}
    question, answer = _last
    if question != sections:
        collections = tuple(game.collect(progress) for game in GAMES)
        answer = collections, combine(collections)
        _last = sections, answer
    return answer
