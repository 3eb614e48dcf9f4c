"""The home's own achievements, beside those of the games. None pays, and none can be missed."""

from collections.abc import Sequence

from scripts.rules.collection import Achievement, Collection
from scripts.rules.home.pieces import PIECES
from scripts.rules.home.saving import STARTERS, read_home
from scripts.rules.home.spaces import SPACES
from scripts.rules.home.visitors import read_visits
from scripts.rules.home.visitors_table import VISITORS
from scripts.rules.phrase import Phrase
from scripts.rules.profile.progress import Progress
from scripts.rules.shop import owns
from scripts.rules.shop_catalogue import CATS, VACUUMS
from scripts.rules.text import translatable as _

SECTION = "album"


def list_all(progress: Progress, collections: Sequence[Collection]) -> list[Achievement]:
    home = read_home(progress)
    pieces = len(home.owned.intersection(PIECES)) - len(STARTERS)
    restored = len(home.restored) - 1
    cats = sum(owns(progress.wallet, cat) for cat in CATS)
    vacuums = sum(owns(progress.wallet, vacuum) for vacuum in VACUUMS)
    trophies = sum(len(shelf.trophies) for each in collections for shelf in each.shelves)
    visits = read_visits(progress).values()
    friends = sum(visit.is_friend for visit in visits)
    rows = (
        ("🎀", _("Making a home"), _("Get a piece for the house"), pieces, 1),
        ("🧶", _("Snug"), _("Get {count} pieces for the house"), pieces, 25),
        ("🏡", _("Fully furnished"), _("Get every piece"), pieces, len(PIECES) - len(STARTERS)),
        ("🔨", _("Fixer-upper"), _("Restore a part of the house"), restored, 1),
        ("🌟", _("Good as new"), _("Restore the whole house"), restored, len(SPACES) - 1),
        ("🐈", _("Company"), _("Have a second cat move in"), cats, 2),
        ("💕", _("Full house"), _("Have every cat move in"), cats, len(CATS)),
        ("🌈", _("The whole garage"), _("Own every vacuum"), vacuums, len(VACUUMS)),
        ("🎁", _("Shelf life"), _("Bring home {count} trophies"), trophies, 100),
        ("🐱", _("Who is there?"), _("Place something that draws a visitor"), len(visits), 1),
        ("💜", _("Wish granted"), _("Open a visitor's gift"), friends, 1),
        ("🍪", _("Good neighbours"), _("Make friends with {count} visitors"), friends, 5),
        ("🎉", _("Street party"), _("Make friends with every visitor"), friends, len(VISITORS)),
    )
    own = [
        Achievement(icon, title, Phrase(clue, {"count": needed}), count, needed)
        for icon, title, clue, count, needed in rows
    ]
    return own + [achievement for each in collections for achievement in each.achievements]


def seen_count(progress: Progress) -> int:
    """How many were earned when the player last looked."""
    count = progress.section(SECTION).get("seen")
    return count if isinstance(count, int) else 0


def note_seen(progress: Progress, count: int) -> Progress:
    return progress.with_section(SECTION, {**progress.section(SECTION), "seen": count})
