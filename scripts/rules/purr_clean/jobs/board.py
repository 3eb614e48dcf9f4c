"""Finds a job by its id: one of the board's, or a day's."""

from dataclasses import replace
from datetime import date
from functools import lru_cache

from scripts.rules.prng import Prng
from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.job import Job
from scripts.rules.purr_clean.jobs import (
    busy_season,
    first_steps,
    grand_finale,
    odd_jobs,
    old_hands,
    regulars,
)
from scripts.rules.purr_clean.stains import Stain, splashes
from scripts.rules.text import translatable as _

JOBS = (
    *first_steps.JOBS,
    *odd_jobs.JOBS,
    *regulars.JOBS,
    *busy_season.JOBS,
    *old_hands.JOBS,
    *grand_finale.JOBS,
)
DAILY_PREFIX = "daily-"

_BY_ID = {job.id: job for job in JOBS}


def find_job(job_id: str) -> Job | None:
    if not job_id.startswith(DAILY_PREFIX):
        return _BY_ID.get(job_id)
    try:
        return daily_job(date.fromisoformat(job_id.removeprefix(DAILY_PREFIX)))
    except ValueError:
        return None


@lru_cache(maxsize=4)
def daily_job(day: date) -> Job:
    """The room and twist of one of the board's jobs, under dirt that is the day's own."""
    turn, index = divmod(day.toordinal(), len(JOBS))
    model = Prng(turn).shuffled(JOBS)[index]
    prng = Prng(day.toordinal())
    stains: list[Stain] = []
    for kind in prng.shuffled(list(Kind)[1:])[:4]:
        if kind is not Kind.PAW_PRINTS:  # Prints only make sense as a trail.
            stains += splashes(kind, 2, 1.4, seed=prng.bits())
    return replace(
        model,
        id=DAILY_PREFIX + day.isoformat(),
        title=_("Daily job"),
        story=_("An old customer has called again, with a brand-new mess."),
        icon="📅",
        stains=tuple(stains),
    )
