"""The line that tells a player what the house needs next. It falls silent once that is known."""

from scripts.rules.collection import Collection
from scripts.rules.home.home import Home
from scripts.rules.home.prices import PRICES
from scripts.rules.home.saving import add_names, read_names
from scripts.rules.home.spaces import SPACES, Space
from scripts.rules.phrase import Phrase
from scripts.rules.profile.progress import Progress
from scripts.rules.text import translatable as _


def is_dusty(progress: Progress, collection: Collection) -> bool:
    """Whether the workshop still waits for a new player's first touch."""
    return "swept" not in read_names(progress, "lessons") and not any(collection.deeds.values())


def sweep(progress: Progress) -> Progress:
    return add_names(progress, "lessons", ("swept",))


def describe_house(home: Home) -> Phrase:
    if len(home.restored) == len(SPACES):
        return Phrase(_("Home, sweet home."))
    counts = {"count": len(home.restored), "all": len(SPACES)}
    return Phrase(_("Restored so far: {count} of {all}"), counts)


def advise(progress: Progress, collection: Collection, home: Home, space: Space) -> Phrase | None:
    if space not in home.restored:
        missing = space.chapters - collection.finished_chapters
        if missing <= 1:
            return Phrase(_("Finish a chapter of any game to restore this place."))
        return Phrase(_("Finish {count} more chapters to restore this place."), {"count": missing})
    if is_dusty(progress, collection):
        return Phrase(_("This old house is yours and Mochi's. Tap the dust!"))
    if not any(collection.deeds.values()):
        return Phrase(_("Much better! Now pick a toy. What you win comes home."))
    if space.chapters and not any(one.space is space for one in home.placed):
        return Phrase(_("Good as new! Now decorate it, and the cats will come."))
    if not read_names(progress, "owned") and progress.wallet.coins >= min(PRICES.values()):
        return Phrase(_("You have enough coins to decorate."))
    if len(home.restored) == 1:
        return Phrase(_("Finish a chapter of any game to restore the porch."))
    return None
