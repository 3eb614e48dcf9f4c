"""Visitors come for a piece, wait for their wish as long as it takes, and leave a gift."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from sys import maxsize

from scripts.rules.fields import Field, FieldError
from scripts.rules.home.home import Home
from scripts.rules.home.saving import give, read_home
from scripts.rules.home.visitors_table import VISITORS, Visitor
from scripts.rules.profile.progress import Progress

SECTION = "visitors"

Deeds = Mapping[str, Mapping[str, int]]
"""Each game's counts, by the game's name."""

MOST_SHOWN = 6

_FRIENDS_AT_ONCE = 2


@dataclass(frozen=True, slots=True)
class Visit:
    visitor: Visitor
    since: int  # The count of the wished deed stood at this when it arrived.
    is_friend: bool = False  # Its wish came true, and it has given its gift.

    def done(self, deeds: Deeds) -> int:
        """How much of the wish has come true."""
        wanted = self.visitor.wish.count
        made = _count(self.visitor, deeds) - self.since
        return wanted if self.is_friend else max(0, min(made, wanted))

    def has_gift(self, deeds: Deeds) -> bool:
        return not self.is_friend and self.done(deeds) == self.visitor.wish.count


def read_visits(progress: Progress) -> dict[str, Visit]:
    """Every visitor that has ever come, by id. One with a damaged entry comes anew."""
    visits = {}
    entries = Field(progress.section(SECTION)).members()
    for visitor in (one for one in VISITORS.values() if one.id in entries):
        with suppress(FieldError):
            entry = entries[visitor.id]
            since = entry.member("since").integer(0, maxsize)
            visits[visitor.id] = Visit(visitor, since, entry.member("friend", False).boolean())
    return visits


def find_newcomers(progress: Progress, home: Home) -> list[Visitor]:
    placed = {one.piece.id for one in home.placed}
    known = read_visits(progress)
    return [one for one in VISITORS.values() if one.lure.id in placed and one.id not in known]


def let_in(progress: Progress, deeds: Deeds) -> Progress:
    """Whoever is drawn by a placed piece arrives. Only deeds from now on count for its wish."""
    for visitor in find_newcomers(progress, read_home(progress)):
        progress = _with_visit(progress, Visit(visitor, _count(visitor, deeds)))
    return progress


def accept_gift(progress: Progress, visitor: Visitor, deeds: Deeds) -> Progress:
    """Before the wish has come true, or a second time, nothing changes."""
    visit = read_visits(progress).get(visitor.id)
    if visit is None or not visit.has_gift(deeds):
        return progress
    gift = visitor.gift
    richer = progress.earn(gift) if isinstance(gift, int) else give(progress, gift)
    return _with_visit(richer, replace(visit, is_friend=True))


def find_present(progress: Progress, home: Home, deeds: Deeds) -> list[Visit]:
    """All who wait, and a few friends whose piece is out. Those take turns as the player plays."""
    visits = read_visits(progress).values()
    placed = {one.piece.id for one in home.placed}
    friends = [one for one in visits if one.is_friend and one.visitor.lure.id in placed]
    turn = sum(sum(counts.values()) for counts in deeds.values()) % max(len(friends), 1)
    dropping_by = (friends[turn:] + friends[:turn])[:_FRIENDS_AT_ONCE]
    return [one for one in visits if not one.is_friend] + dropping_by


def choose_shown(visits: Sequence[Visit], newcomers: Sequence[Visitor], deeds: Deeds) -> list[str]:
    """The ids of those that the house has room for. The others wait in the album."""
    ranked = sorted(visits, key=lambda x: (x.visitor not in newcomers, not x.has_gift(deeds)))
    return [visit.visitor.id for visit in ranked[:MOST_SHOWN]]


def _count(visitor: Visitor, deeds: Deeds) -> int:
    return deeds.get(visitor.wish.game, {}).get(visitor.wish.deed, 0)


def _with_visit(progress: Progress, visit: Visit) -> Progress:
    entry = {"since": visit.since, "friend": visit.is_friend}
    return progress.with_section(SECTION, {**progress.section(SECTION), visit.visitor.id: entry})
