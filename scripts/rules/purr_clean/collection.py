"""What Purr Clean gives the home."""

from scripts.rules.collection import Achievement, Collection, Keepsake, Memory, Shelf, Trophy
from scripts.rules.phrase import Phrase
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean import album, tour, visits
from scripts.rules.purr_clean.album import Star
from scripts.rules.purr_clean.jobs.board import JOBS
from scripts.rules.purr_clean.places import PLACES
from scripts.rules.text import translatable as _

_JOBS_PER_SHELF = 12
_SHELF_TITLES = (_("Odd Jobs"), _("Big Jobs"))
# There is one for each place, whose three keepsakes stand together in `album.KEEPSAKES`.
_KEEPSAKE_CLUES = (
    _("Lost in the living room"),
    _("Lost in the kitchen"),
    _("Lost in the bedroom"),
    _("Lost in the craft room"),
    _("Lost in the attic"),
    _("Lost in the supermarket"),
    _("Lost on a job in the greenhouse"),
    _("Lost on a job in the bakery"),
    _("Lost on a job by the sea"),
)


def collect(progress: Progress) -> Collection:
    job_stars = [album.stars(progress, job.id) for job in JOBS]
    jobs = sum(Star.TIDY in stars for stars in job_stars)
    goals = sum(Star.GOAL in stars for stars in job_stars)
    lap = tour.current(progress)
    rooms = lap.lap * len(PLACES) + lap.room + lap.is_clean
    keepsakes = _keepsakes(progress)
    memories = _memories(progress)
    found = sum(each.is_found for each in keepsakes)
    spotless = sum(each.is_earned for each in memories)
    rows = (
        ("🧹", _("Tidy cat"), _("Tidy a room"), rooms, 1),
        ("🛒", _("The grand tour"), _("Tidy {count} rooms"), rooms, len(PLACES)),
        ("✨", _("Spotless"), _("Clean a floor to the last speck"), spotless, 1),
        ("📷", _("Before and after"), _("Leave {count} places spotless"), spotless, 15),
        ("🔔", _("Finders keepers"), _("Find a keepsake"), found, 1),
        ("💎", _("Treasure hunter"), _("Find every keepsake"), found, len(keepsakes)),
        ("📋", _("Hired"), _("Tidy a job from the board"), jobs, 1),
        ("🎯", _("Above and beyond"), _("Meet the goal of {count} jobs"), goals, 10),
        ("🏅", _("Cat of all trades"), _("Tidy every job"), jobs, len(JOBS)),
    )
    achievements = tuple(
        Achievement(icon, title, Phrase(clue, {"count": needed}), count, needed)
        for icon, title, clue, count, needed in rows
    )
    tidied = rooms + jobs + visits.extra_jobs(progress)
    deeds = {"rooms": tidied, "jobs": jobs, "spotless": spotless, "keepsakes": found}
    shelves = tuple(_shelf(index, job_stars) for index in range(len(_SHELF_TITLES)))
    return Collection(shelves, keepsakes, memories, achievements, deeds)


def _shelf(index: int, job_stars: list[set[Star]]) -> Shelf:
    """The last shelf also takes any jobs that are added to the board."""
    is_last = index == len(_SHELF_TITLES) - 1
    jobs = range(index * _JOBS_PER_SHELF, len(JOBS) if is_last else (index + 1) * _JOBS_PER_SHELF)
    trophies = tuple(
        Trophy(len(PLACES) + job + 1, Phrase(JOBS[job].title), place)
        for place, job in enumerate(jobs)
        if Star.TIDY in job_stars[job]
    )
    return Shelf(f"purr_clean_jobs_{index + 1}", _SHELF_TITLES[index], len(jobs), trophies)


def _keepsakes(progress: Progress) -> tuple[Keepsake, ...]:
    found = album.keepsakes(progress)
    return tuple(
        Keepsake(
            name,
            title,
            _KEEPSAKE_CLUES[index // 3],
            f"res://assets/models/purr_clean/keepsakes/{name}.glb",
            name in found,
        )
        for index, (name, title) in enumerate(album.KEEPSAKES.items())
    )


def _memories(progress: Progress) -> tuple[Memory, ...]:
    rooms = [(place.id, place.name, _("Leave this room spotless")) for place in PLACES]
    jobs = [(job.id, job.title, _("Leave this job spotless")) for job in JOBS]
    return tuple(
        Memory(title, clue, album.picture_file(name), Star.SPOTLESS in album.stars(progress, name))
        for name, title, clue in rooms + jobs
    )
