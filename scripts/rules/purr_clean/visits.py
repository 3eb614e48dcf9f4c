"""What the player is cleaning now, a room of the lap or a job, as part of the saved progress.

As on the tour, each move names the visit that the player saw, and does nothing once that is over.
Every job keeps its own floor, so leaving one half done loses nothing.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean import album, tour
from scripts.rules.purr_clean.album import Star
from scripts.rules.purr_clean.floor_plan import FloorPlan, Point
from scripts.rules.purr_clean.job import Job
from scripts.rules.purr_clean.jobs.board import JOBS, find_job
from scripts.rules.purr_clean.jobs.daily import DAILY_PREFIX
from scripts.rules.purr_clean.places import PLACES
from scripts.rules.purr_clean.room_dirt import ROOMS
from scripts.rules.purr_clean.scatter import scatter_pieces
from scripts.rules.purr_clean.tour import Tour
from scripts.rules.text import translatable as _

LEVELS = len(PLACES) + len(JOBS)
SPOTLESS_COINS = 20
COINS_PER_STAR = 20

_SECTION = "purr_clean_visits"
_CURRENT = "current"
_TOUR = "tour"
_EXTRA = "extra jobs"


@dataclass(frozen=True, slots=True)
class Visit:
    job: Job
    number: int
    """Tells this visit from earlier ones to the same job, and seeds where its mess lies."""
    cleaned: frozenset[int] = frozenset()
    is_spotless: bool = False
    tour: Tour | None = None
    """The lap that this room belongs to. A job has none."""
    floor: Any = field(default=None, compare=False)
    """The last snapshot of its cleaning."""

    @property
    def is_tidy(self) -> bool:
        return len(self.cleaned) == len(self.job.mess)

    @property
    def exit_label(self) -> str:
        return _("Job board ➜") if self.tour is None else self.tour.place.exit_label

    def mess_spots(self, open_floor: FloorPlan) -> list[Point]:
        return scatter_pieces(open_floor, len(self.job.mess), seed=self.number)

    def is_same(self, other: "Visit") -> bool:
        return (self.job.id, self.number) == (other.job.id, other.number)


def current_visit(progress: Progress) -> Visit:
    job_id = progress.section(_SECTION).get(_CURRENT)
    job = find_job(job_id) if isinstance(job_id, str) else None
    return _tour_visit(progress) if job is None else _job_visit(progress, job)


def extra_jobs(progress: Progress) -> int:
    """How many daily jobs were tidied, and jobs of the board a second time."""
    count = progress.section(_SECTION).get(_EXTRA)
    return count if isinstance(count, int) and count > 0 else 0


def go_to_level(progress: Progress, level: int) -> Progress:
    """The lap's places count from 1, and the board's jobs follow them."""
    if not 1 <= level <= LEVELS:
        raise ValueError(f"the levels count from 1 to {LEVELS}, so there is no {level}")
    if level <= len(PLACES):
        return tour.visit(return_to_tour(progress), level - 1)
    return take_job(progress, JOBS[level - len(PLACES) - 1])


def return_to_tour(progress: Progress) -> Progress:
    return progress if current_visit(progress).tour else _with(progress, _CURRENT, "")


def take_job(progress: Progress, job: Job) -> Progress:
    """Resumes the job, or starts it afresh if it was finished."""
    if job.id.startswith(DAILY_PREFIX):
        kept = {
            key: entry
            for key, entry in progress.section(_SECTION).items()
            if key == job.id or not key.startswith(DAILY_PREFIX)
        }
        progress = progress.with_section(_SECTION, kept)
    earlier = _job_visit(progress, job)
    if earlier.is_spotless:
        progress = _with(progress, job.id, {"number": earlier.number + 1})
    return _with(progress, _CURRENT, job.id)


def collect(progress: Progress, seen: Visit, mess: int) -> Progress:
    visit = current_visit(progress)
    if not visit.is_same(seen) or mess in visit.cleaned or not 0 <= mess < len(visit.job.mess):
        return progress
    if visit.tour is not None:
        return tour.clean(progress, visit.tour, mess)
    progress = _amend(progress, visit, cleaned=sorted(visit.cleaned | {mess}))
    if current_visit(progress).is_tidy:
        if visit.job not in JOBS or Star.TIDY in album.stars(progress, visit.job.id):
            progress = _with(progress, _EXTRA, extra_jobs(progress) + 1)
        progress = _pay_for_stars(progress, visit, [Star.TIDY])
    return progress.earn(tour.COINS_PER_MESS)


def save_floor(progress: Progress, seen: Visit, snapshot: Mapping[str, Any]) -> Progress:
    visit = current_visit(progress)
    return _amend(progress, visit, floor=snapshot) if visit.is_same(seen) else progress


def finish(progress: Progress, seen: Visit, is_goal_met: bool) -> Progress:
    """Rewards a room whose mess and dirt are all gone, once for each visit."""
    visit = current_visit(progress)
    if not visit.is_same(seen) or visit.is_spotless or not visit.is_tidy:
        return progress
    won = [Star.TIDY, Star.SPOTLESS, Star.GOAL] if is_goal_met else [Star.TIDY, Star.SPOTLESS]
    progress = _pay_for_stars(_amend(progress, visit, spotless=True), visit, won)
    return progress.earn(SPOTLESS_COINS)


def _pay_for_stars(progress: Progress, visit: Visit, won: list[Star]) -> Progress:
    new = set(won) - album.stars(progress, visit.job.id)
    coins = 0 if visit.tour else COINS_PER_STAR * len(new)
    return album.award(progress, visit.job.id, won).earn(coins)


def _tour_visit(progress: Progress) -> Visit:
    lap = tour.current(progress)
    number = lap.lap * len(PLACES) + lap.room
    entry = _entry(progress, _TOUR)
    if entry.get("number") != number:
        entry = {}
    is_spotless = entry.get("spotless") is True
    return Visit(ROOMS[lap.room], number, lap.cleaned, is_spotless, lap, entry.get("floor"))


def _job_visit(progress: Progress, job: Job) -> Visit:
    entry = _entry(progress, job.id)
    number = entry.get("number")
    listed = entry.get("cleaned")
    pieces = range(len(job.mess)) if isinstance(listed, list) else ()
    return Visit(
        job,
        number if isinstance(number, int) else 0,
        frozenset(piece for piece in pieces if piece in entry["cleaned"]),
        entry.get("spotless") is True,
        floor=entry.get("floor"),
    )


def _entry(progress: Progress, key: str) -> Mapping[str, Any]:
    entry = progress.section(_SECTION).get(key)
    return entry if isinstance(entry, Mapping) else {}


def _amend(progress: Progress, visit: Visit, **changes: object) -> Progress:
    key = _TOUR if visit.tour else visit.job.id
    entry = _entry(progress, key)
    kept = entry if entry.get("number") == visit.number else {}
    return _with(progress, key, {**kept, "number": visit.number, **changes})


def _with(progress: Progress, key: str, value: object) -> Progress:
    return progress.with_section(_SECTION, {**progress.section(_SECTION), key: value})
