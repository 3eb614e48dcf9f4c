"""What has come home since the player last looked."""

from collections.abc import Sequence
from dataclasses import dataclass

from scripts.rules.collection import Collection
from scripts.rules.home.exhibits import Exhibit, Stand, arrange
from scripts.rules.home.saving import add_names, read_names
from scripts.rules.home.spaces import SPACES, Space
from scripts.rules.profile.progress import Progress


@dataclass(frozen=True, slots=True)
class News:
    exhibits: tuple[Exhibit, ...] = ()
    spaces: tuple[Space, ...] = ()


def find_news(progress: Progress, collection: Collection, stands: Sequence[Stand]) -> News:
    seen = {*read_names(progress, "trophies"), *read_names(progress, "keepsakes")}
    restored = read_names(progress, "restored")
    finished = collection.finished_chapters
    return News(
        tuple(one for stand in stands for one in stand.exhibits if one.key not in seen),
        tuple(one for one in SPACES if 0 < one.chapters <= finished and one.id not in restored),
    )


def welcome(progress: Progress, collection: Collection) -> Progress:
    """Note the news, so that each thing keeps its place and each restored space stays so."""
    news = find_news(progress, collection, arrange(progress, collection))
    lists = {
        "shelves": tuple(shelf.id for shelf in collection.shelves if shelf.trophies),
        "trophies": tuple(one.key for one in news.exhibits if one.level),
        "keepsakes": tuple(one.key for one in news.exhibits if not one.level),
        "restored": tuple(space.id for space in news.spaces),
    }
    for key, names in lists.items():
        progress = add_names(progress, key, names)
    return progress
