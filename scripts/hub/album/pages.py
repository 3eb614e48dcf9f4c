"""What each page of the album holds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from scripts.hub.cats.visitor_sheet import describe_wish
from scripts.hub.winnings import collect_each, count_deeds, list_achievements
from scripts.puzzle.previews import PICTURES
from scripts.rules.home.characters import CHARACTERS, Character
from scripts.rules.home.pieces import PIECES
from scripts.rules.home.visitors import read_visits
from scripts.rules.home.visitors_table import VISITORS, Visitor
from scripts.rules.profile.progress import Progress
from scripts.rules.shop import owns
from scripts.rules.shop_catalogue import CATS

_UNKNOWN = "? ? ?"


@dataclass(frozen=True, slots=True)
class Entry:
    title: str
    note: str  # For a gap, this is the clue.
    is_won: bool
    portrait: str = ""  # It is the path of a resource. A gap shows its silhouette.
    photo: Path | None = None
    icon: str = "🐾"  # It stands in where there is no picture.
    visitor: Visitor | None = None  # A press on the card shows its wish.


class Pages:
    def __init__(self, progress: Progress, folder: Path, translate: Callable[[str], str]) -> None:
        self._progress = progress
        self._folder = folder
        self._tr = translate
        self._collections = collect_each(progress)

    def cats(self) -> list[Entry]:
        """The player's own come first, then the visitors that were met, and then the gaps."""
        return sorted((*self._own_cats(), *self._visitors()), key=lambda entry: not entry.is_won)

    def keepsakes(self) -> list[Entry]:
        return [
            Entry(
                self._tr(keepsake.title) if keepsake.is_found else _UNKNOWN,
                "" if keepsake.is_found else self._tr(keepsake.clue),
                keepsake.is_found,
                f"{PICTURES}/keepsakes/{keepsake.id}.webp",
            )
            for collection in self._collections
            for keepsake in collection.keepsakes
        ]

    def pictures(self) -> list[Entry]:
        memories = (one for each in self._collections for one in each.memories)
        return [
            Entry(
                self._tr(memory.title),
                "" if memory.is_earned else self._tr(memory.clue),
                memory.is_earned,
                photo=self._folder / memory.file if memory.is_earned else None,
                icon="📷",
            )
            for memory in sorted(memories, key=lambda one: not one.is_earned)
        ]

    def achievements(self) -> list[Entry]:
        """Those that are earned come first, and then those that are nearest."""
        listed, entries = list_achievements(self._progress), []
        for each in sorted(listed, key=lambda one: -min(one.count / one.needed, 1)):
            note = each.clue.render(self._tr)
            if not each.is_earned and each.needed > 1:
                note = f"{note} ({each.count}/{each.needed})"
            entries.append(Entry(self._tr(each.title), note, each.is_earned, icon=each.icon))
        return entries

    def _own_cats(self) -> Iterator[Entry]:
        for cat in CATS:
            is_home = owns(self._progress.wallet, cat)
            note = (
                self._describe(CHARACTERS[cat.id]) if is_home else self._tr("Waiting in the shop")
            )
            yield Entry(self._tr(cat.name), note, is_home, f"{PICTURES}/cats/{cat.id}.webp")

    def _visitors(self) -> Iterator[Entry]:
        visits, deeds = read_visits(self._progress), count_deeds(self._progress)
        for visitor in VISITORS.values():
            name, portrait = self._tr(visitor.name), f"{PICTURES}/cats/{visitor.id}.webp"
            if (visit := visits.get(visitor.id)) is None:
                yield Entry(_UNKNOWN, self._tr(visitor.clue), False, portrait)
            elif visit.is_friend:
                yield Entry(name, self._describe(visitor.character), True, portrait)
            else:
                task = describe_wish(visitor).render(self._tr)
                wish = f"{task} ({visit.done(deeds)}/{visitor.wish.count})"
                news = self._tr("Has a gift for you!") if visit.has_gift(deeds) else wish
                note = f"{self._tr(visitor.character.description)}\n⭐ {news}"
                yield Entry(name, note, True, portrait, visitor=visitor)

    def _describe(self, character: Character) -> str:
        favourites = " • ".join(self._tr(PIECES[name].name) for name in character.favourites)
        return f"{self._tr(character.description)}\n💕 {favourites}"
