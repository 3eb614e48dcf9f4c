"""Finds a job by its id: one of the board's, or a day's."""

from datetime import date

from scripts.rules.purr_clean.job import Job
from scripts.rules.purr_clean.jobs import (
    busy_season,
    first_steps,
    grand_finale,
    odd_jobs,
    old_hands,
    regulars,
)
from scripts.rules.purr_clean.jobs.daily import DAILY_PREFIX, daily_job

JOBS = (
    *first_steps.JOBS,
    *odd_jobs.JOBS,
    *regulars.JOBS,
    *busy_season.JOBS,
    *old_hands.JOBS,
    *grand_finale.JOBS,
)

_BY_ID = {job.id: job for job in JOBS}


def find_job(job_id: str) -> Job | None:
    if not job_id.startswith(DAILY_PREFIX):
        return _BY_ID.get(job_id)
    try:
        return daily_job(date.fromisoformat(job_id.removeprefix(DAILY_PREFIX)))
    except ValueError:
        return None
