"""A campaign's chapters, and which of its levels the player may open."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

# So many unsolved levels of a chapter are open at a time, so that a hard one can be skipped.
OPEN_LEVELS = 3


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    idea: str  # One line on what the chapter brings.
    setting: str  # The id of its scenery, music and picture.
    first: int  # Its first level. It lasts until the next chapter begins.
    wins_needed: int  # It opens when so many levels are won, in any chapters.


WHOLE_CAMPAIGN = Chapter("", "", "", first=1, wins_needed=0)
"""The one chapter of a game that names none."""


@dataclass(frozen=True, slots=True)
class Campaign:
    """A game's levels as one player has left them."""

    stars: Sequence[int]  # The best result of each level, from level 1; 0 if it is not won.
    listed_chapters: Sequence[Chapter] = ()

    @property
    def chapters(self) -> list[Chapter]:
        """Those that have a level, in the order of their levels."""
        found = [each for each in self.listed_chapters if each.first <= len(self.stars)]
        return found or [WHOLE_CAMPAIGN]

    @property
    def wins(self) -> int:
        return sum(map(bool, self.stars))

    @property
    def is_complete(self) -> bool:
        return all(self.stars)

    def is_won(self, level: int) -> bool:
        return 1 <= level <= len(self.stars) and self.stars[level - 1] > 0

    def chapter_of(self, level: int) -> Chapter:
        return max((each for each in self.chapters if each.first <= level), key=_first_level)

    def levels_of(self, chapter: Chapter) -> range:
        later = (each.first for each in self.chapters if each.first > chapter.first)
        return range(chapter.first, min(later, default=len(self.stars) + 1))

    def wins_missing(self, chapter: Chapter) -> int:
        """How many more wins open a chapter. It is 0 for an open one."""
        # A player who has come to its door, or who is already inside, is never shut out.
        if any(map(self.is_won, [chapter.first - 1, *self.levels_of(chapter)])):
            return 0
        return max(0, chapter.wins_needed - self.wins)

    def open_chapters(self) -> list[Chapter]:
        return [each for each in self.chapters if not self.wins_missing(each)]

    def unsolved_open_levels(self, chapter: Chapter) -> list[int]:
        if self.wins_missing(chapter):
            return []
        unsolved = (level for level in self.levels_of(chapter) if not self.is_won(level))
        return list(islice(unsolved, OPEN_LEVELS))

    def level_after(self, level: int) -> int | None:
        """The next level. A chapter that was begun out of turn goes on where it was left."""
        following = level + 1
        if following > len(self.stars):
            return None
        if self.chapter_of(following).first != following:
            return following
        later = (each for each in self.chapters if each.first >= following)
        return next((n for each in later for n in self.unsolved_open_levels(each)), None)


def _first_level(chapter: Chapter) -> int:
    return chapter.first
