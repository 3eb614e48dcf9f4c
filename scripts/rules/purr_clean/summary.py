"""What the hub's card says about Purr Clean."""

from scripts.rules.phrase import Phrase
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean.places import PLACES
from scripts.rules.purr_clean.visits import current_visit
from scripts.rules.text import translatable as _


def summary(progress: Progress) -> Phrase:
    visit = current_visit(progress)
    if visit.tour is None:
        return Phrase(visit.job.title)
    number = visit.tour.room + 1
    if number == len(PLACES):
        return Phrase(_("Purrmart"))
    return Phrase(_("Room {number}"), {"number": number})
