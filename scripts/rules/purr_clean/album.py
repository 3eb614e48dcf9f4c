"""What cleaning has won for the home: keepsakes, stars, and the names of pictures."""

from collections.abc import Iterable
from enum import StrEnum

from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean.jobs.board import JOBS
from scripts.rules.purr_clean.jobs.daily import DAILY_PREFIX
from scripts.rules.purr_clean.tour import current
from scripts.rules.text import translatable as _

_SECTION = "purr_clean_album"
_JOBS_OPEN_AT_FIRST = 3

KEEPSAKES = {
    "golden_bell": _("Golden bell"),
    "lost_remote": _("Lost remote"),
    "family_photo": _("Family photo"),
    "tiny_teapot": _("Tiny teapot"),
    "fish_magnet": _("Fish magnet"),
    "honey_spoon": _("Honey spoon"),
    "moon_charm": _("Moon charm"),
    "teddy_bear": _("Teddy bear"),
    "silk_ribbon": _("Silk ribbon"),
    "paper_crane": _("Paper crane"),
    "silver_thimble": _("Silver thimble"),
    "rainbow_button": _("Rainbow button"),
    "snow_globe": _("Snow globe"),
    "old_key": _("Old key"),
    "toy_boat": _("Toy boat"),
    "gold_star": _("Gold star"),
    "lucky_coupon": _("Lucky coupon"),
    "tuna_tin": _("Tuna tin"),
    "four_leaf_clover": _("Four-leaf clover"),
    "snail_shell": _("Snail shell"),
    "garden_gnome": _("Garden gnome"),
    "cupcake_candle": _("Cupcake candle"),
    "cookie_cutter": _("Cookie cutter"),
    "chef_hat": _("Chef's hat"),
    "pearl": _("Pearl"),
    "starfish": _("Starfish"),
    "message_bottle": _("Message in a bottle"),
}
"""Each id names a model in assets/models/purr_clean/keepsakes."""


class Star(StrEnum):
    TIDY = "tidy"
    SPOTLESS = "spotless"
    GOAL = "goal"


def keepsakes(progress: Progress) -> list[str]:
    """The ids of those found, in the order of finding."""
    return _words(progress, "keepsakes")


def keep(progress: Progress, keepsake: str) -> Progress:
    return _with_words(progress, "keepsakes", [keepsake])


def stars(progress: Progress, job_id: str) -> set[Star]:
    """The stars ever won in a job, or in the lap's room of this id."""
    words = _words(progress, f"stars_{job_id}")
    return {star for star in Star if star in words}


def award(progress: Progress, job_id: str, won: Iterable[Star]) -> Progress:
    return _with_words(progress, f"stars_{job_id}", [star.value for star in won])


def picture_file(job_id: str) -> str:
    """Where in the profile's folder the before-and-after picture of a spotless job is kept."""
    return f"pictures/{'daily' if job_id.startswith(DAILY_PREFIX) else job_id}.jpg"


def is_board_open(progress: Progress) -> bool:
    tour = current(progress)
    return tour.is_clean or (tour.lap, tour.room) != (0, 0)


def open_job_count(progress: Progress) -> int:
    """Each job that has been tidied opens another."""
    tidied = sum(Star.TIDY in stars(progress, job.id) for job in JOBS)
    return min(_JOBS_OPEN_AT_FIRST + tidied, len(JOBS))


def _words(progress: Progress, name: str) -> list[str]:
    """A damaged entry reads as empty, and leaves the others as they are."""
    value = progress.section(_SECTION).get(name)
    return [word for word in value if isinstance(word, str)] if isinstance(value, list) else []


def _with_words(progress: Progress, name: str, words: list[str]) -> Progress:
    known = _words(progress, name)
    if not (new := [word for word in words if word not in known]):
        return progress
    return progress.with_section(_SECTION, {**progress.section(_SECTION), name: known + new})
